"""Mining the shipped puzzles, and checking them."""
