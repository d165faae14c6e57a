"""The library of every game."""
