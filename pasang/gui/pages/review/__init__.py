"""The computer's opinion of a game."""
