"""Reviewing a game: grades, reasons, hints, and the tree of variations. No Qt."""
