"""Whose a game is: its identity, its origin and its players."""
