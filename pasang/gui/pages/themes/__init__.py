"""Choosing, installing and making themes."""
