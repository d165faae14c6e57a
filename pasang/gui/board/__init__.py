"""The board, and what stands beside it on more than one page."""
