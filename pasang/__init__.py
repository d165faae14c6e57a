"""Pasang, the traditional board game of Brunei.

The names in `__all__` are the public API, as docs/reference.md describes it.
Every submodule is private.
"""

from pasang.patterns.pattern import Pattern
from pasang.rules import Cell, Ending, Game, Move, Outcome, Point, Position, RuleSet, Side, Stage
from pasang.system.errors import (
    AmbiguousMoveError,
    FileError,
    IllegalMoveError,
    MalformedMoveError,
    MoveError,
    PasangError,
    PositionError,
)

__all__ = [
    "AmbiguousMoveError",
    "Cell",
    "Ending",
    "FileError",
    "Game",
    "IllegalMoveError",
    "MalformedMoveError",
    "Move",
    "MoveError",
    "Outcome",
    "PasangError",
    "Pattern",
    "Point",
    "Position",
    "PositionError",
    "RuleSet",
    "Side",
    "Stage",
    "best_move",
]


def best_move(position: Position, *, level: int = 8, seed: int | None = None) -> Move | None:
    """The computer's move at a level from 1 to 8, or None if the game is over.

    Levels 1 to 7 repeat exactly from a seed. Level 8 thinks for about three seconds.
    """
    from pasang.ai.player import choose_move  # Here, so that the rules import without numpy.

    return choose_move(position, level, seed)
