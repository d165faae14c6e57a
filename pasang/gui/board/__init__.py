"""The board widget. It is given the legal moves, and knows no rules."""
