"""Choosing themes, and making them."""
