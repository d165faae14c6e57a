"""Measuring games, players and the game itself."""
