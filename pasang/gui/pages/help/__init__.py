"""The rules, the keys, and where the game comes from."""
