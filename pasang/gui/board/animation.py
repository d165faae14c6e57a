"""A move in motion. The game has already moved on; this only shows how it got there."""

import math
import time
from dataclasses import dataclass, field

from PySide6.QtCore import QPointF

from pasang.gui.board.easel import Easel
from pasang.gui.board.scene import Scene, Sprite
from pasang.rules import Move
from pasang.rules.geometry import offset
from pasang.rules.moves import with_cell

_LANDS, _TAKES_OFF, _STAGGER = 0.34, 0.52, 0.14  # As shares of the whole.


def _eased(progress: float) -> float:
    progress = min(1, max(0, progress))
    return progress * progress * (3 - 2 * progress)


@dataclass(frozen=True)
class Flight:
    move: Move
    before: str
    after: str
    seconds: float
    captor: QPointF
    carried: bool  # The kas was dragged to its landing, and need not glide there.
    began: float = field(default_factory=time.monotonic)

    @property
    def progress(self) -> float:
        head_start = _LANDS if self.carried or not self.move.origin else 0
        return head_start + (time.monotonic() - self.began) / self.seconds

    def scene(self, easel: Easel) -> Scene:
        progress, move, cells, sprites = self.progress, self.move, self.after, []
        for n, point in enumerate(move.captured):
            start = _TAKES_OFF + _STAGGER * n / len(move.captured)
            flown = _eased((progress - start) / (1 - _TAKES_OFF - _STAGGER))
            lift = _eased((progress - _LANDS) / (_TAKES_OFF - _LANDS))
            centre = easel.centres[point] + (self.captor - easel.centres[point]) * flown
            centre -= QPointF(0, easel.step * 0.7 * math.sin(math.pi * flown))
            size = 1 + 0.2 * lift - 0.65 * flown
            sprites.append(Sprite(self.before[offset(point)], centre, size, 1 - flown**5))
        if move.origin and move.target and progress < _LANDS:
            glided = _eased(progress / _LANDS)
            origin, target = easel.centres[move.origin], easel.centres[move.target]
            size = 1 + 0.14 * math.sin(math.pi * glided)
            sprites.append(
                Sprite(cells[offset(move.target)], origin + (target - origin) * glided, size)
            )
            cells = with_cell(cells, move.target, ".")
        line = (move,) if _LANDS * 0.6 < progress < _TAKES_OFF + _STAGGER else ()
        return Scene(cells, previews=line, sprites=tuple(sprites))
