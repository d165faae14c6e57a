"""Themes: reading, checking and drawing them to image data, without Qt."""
