"""What the program teaches: lessons to play, and help to read."""
