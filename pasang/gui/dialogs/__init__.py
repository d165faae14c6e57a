"""The only windows besides the main one: questions and file choosers. Neither blocks."""
