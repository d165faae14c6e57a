"""What the program has stored, read as the next launch would read it."""

from pasang import Game, PasangError
from pasang.play import history


def stored_games():
    """The newest first."""
    try:
        return [Game.load(path) for path in history.saved_games()]
    except PasangError:
        return stored_games()  # One was superseded while it was being read.


def stored_record():
    return history.record()
