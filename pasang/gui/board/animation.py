"""A move in motion. The game has already moved on; this only shows how it got there."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from PySide6.QtCore import QPointF

from pasang.gui.board.layout import BoardLayout
from pasang.gui.board.scene import Scene, Sprite
from pasang.rules import Move, Position
from pasang.rules.geometry import offset
from pasang.rules.moves import with_cell
from pasang.rules.terms import KAS

# As shares of the whole: the kas lands, the first token takes off, and one token's flight.
_LANDS = 0.32
_TAKES_OFF = 0.48
_FLIGHT = 0.32
_STAGGER = 0.07  # Between one token and the next.
_LEAD_IN = 0.6  # How long a slow move is shown as a plan, before anything moves.
_SLOWER = 1.25


class Pace(Enum):
    """How much of a move there is to show."""

    DROPPED = auto()  # The kas was dragged to its landing, and need not glide there.
    USUAL = auto()
    SLOW = auto()  # Someone else's move, which the player has yet to see.


def _eased(progress: float) -> float:
    progress = min(1, max(0, progress))
    return progress * progress * (3 - 2 * progress)


@dataclass(frozen=True)
class MoveAnimation:
    """Gives the scene at any moment: the kas glides, and its tokens fly to the `captor`."""

    before: Position
    move: Move
    captor: QPointF
    seconds: float
    pace: Pace
    began: float

    def in_flight(self, now: float) -> int:
        """How many tokens have yet to reach their pile."""
        return sum(self._flown(n, now) < 1 for n in range(len(self.move.captured)))

    def scene(self, layout: BoardLayout, now: float) -> Scene:
        """What the board shows at a moment."""
        progress = self._progress(now)
        move = self.move
        if progress < (0 if move.origin else _LANDS):
            ringed = frozenset([move.origin] if move.origin else [])
            ghost = KAS[self.before.turn]
            return Scene(self.before.cells, ringed=ringed, previews=(move,), ghost=ghost)
        cells = self._after
        sprites = []
        lift = _eased((progress - _LANDS) / (_TAKES_OFF - _LANDS))
        for n, point in enumerate(move.captured):
            flown = _eased(self._flown(n, now))
            centre = layout.centres[point] + (self.captor - layout.centres[point]) * flown
            centre -= QPointF(0, layout.step * 0.7 * math.sin(math.pi * flown))
            size = 1 + 0.2 * lift - 0.65 * flown
            sprites.append(Sprite(self.before[point], centre, size, 1 - flown**5))
        if move.origin and move.target and progress < _LANDS:
            glided = _eased(progress / _LANDS)
            origin = layout.centres[move.origin]
            target = layout.centres[move.target]
            size = 1 + 0.14 * math.sin(math.pi * glided)
            kas = cells[offset(move.target)]
            sprites.append(Sprite(kas, origin + (target - origin) * glided, size))
            cells = with_cell(cells, move.target, ".")
        line_shows_from = 0 if self.pace is Pace.SLOW else _LANDS * 0.6
        line = (move,) if line_shows_from <= progress < _TAKES_OFF + _FLIGHT / 2 else ()
        return Scene(cells, previews=line, sprites=tuple(sprites))

    @cached_property
    def _after(self) -> str:
        return self.before.play(self.move).cells

    def _progress(self, now: float) -> float:
        start = _LANDS if self.pace is Pace.DROPPED or not self.move.origin else 0
        if self.pace is Pace.SLOW:
            return start - _LEAD_IN + (now - self.began) / (self.seconds * _SLOWER)
        return start + (now - self.began) / self.seconds

    def _flown(self, token: int, now: float) -> float:
        return (self._progress(now) - _TAKES_OFF - _STAGGER * token) / _FLIGHT
