"""What the program teaches: lessons, puzzles and help, and the judging of answers."""
