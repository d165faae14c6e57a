"""Slow work, done in another process so that it can neither stall nor crash the window."""
