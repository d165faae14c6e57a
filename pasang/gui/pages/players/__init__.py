"""The profiles, and their progress."""
