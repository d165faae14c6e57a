"""Sheets to print, as A4 pages of SVG in black and white, and writing them as a PDF."""
