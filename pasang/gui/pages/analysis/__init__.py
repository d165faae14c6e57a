"""A game with the computer's opinion of it, and the lines that might have been."""
