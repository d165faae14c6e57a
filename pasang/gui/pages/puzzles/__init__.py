"""Puzzles, and worksheets of them."""
