"""The rules of pasang, as immutable types."""

from pasang.rules.game import Game
from pasang.rules.geometry import GADONG, POINTS, SIZE, Point
from pasang.rules.position import Position
from pasang.rules.terms import Cell, Ending, Move, Outcome, RuleSet, Side, Stage

__all__ = [
    "GADONG",
    "POINTS",
    "SIZE",
    "Cell",
    "Ending",
    "Game",
    "Move",
    "Outcome",
    "Point",
    "Position",
    "RuleSet",
    "Side",
    "Stage",
]
