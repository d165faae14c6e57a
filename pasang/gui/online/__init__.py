"""Playing someone on another computer."""
