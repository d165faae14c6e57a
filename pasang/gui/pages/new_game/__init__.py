"""Choosing the opponent, the pattern and the rules."""
