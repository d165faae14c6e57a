"""Widgets that know the game, and that several pages share."""
