"""Measuring players, patterns and the game itself, by playing many games."""
