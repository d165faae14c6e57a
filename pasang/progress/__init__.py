"""What a player has done, their ratings, and what they might do next."""
