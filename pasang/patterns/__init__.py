"""Opening patterns: their files, their symmetries and the making of new ones."""
