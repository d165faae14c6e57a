"""Playing people at other computers."""
