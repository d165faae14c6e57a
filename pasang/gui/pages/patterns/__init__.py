"""Making, keeping and printing opening patterns."""
