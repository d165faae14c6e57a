"""Puzzles: their goals, the search that proves them, and the collection that is shipped."""
