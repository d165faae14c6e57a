"""A game in progress, on this computer or in a room. No Qt."""
