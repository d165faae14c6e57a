"""The pages of the window. None imports another; they meet only through the navigator."""
