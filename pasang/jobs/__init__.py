"""Slow work, done in another process so that it can neither stall nor crash the window.

Each task imports what it needs itself, so the window can name it without loading numpy.
"""
