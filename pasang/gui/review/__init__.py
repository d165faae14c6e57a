"""Going over a game with the computer."""
