"""Draws the built-in themes: python -m tools.art"""
