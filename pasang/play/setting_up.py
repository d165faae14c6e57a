"""A position being set up, which may not yet be one that can be played."""

from typing import NamedTuple

from pasang.rules import GADONG, POINTS, Cell, Point, Position, RuleSet, Side, position_text
from pasang.rules.geometry import offset
from pasang.rules.moves import with_cell
from pasang.rules.terms import KAS, side_name
from pasang.system.errors import PositionError
from pasang.system.i18n import tr

EMPTY_BOARD = "".join(Cell.GADONG if point == GADONG else Cell.EMPTY for point in POINTS)


class Setup(NamedTuple):
    """The parts of a position."""

    cells: str
    turn: Side
    blue_score: int
    red_score: int
    rules: RuleSet

    @classmethod
    def of(cls, position: Position) -> "Setup":
        """A set-up that begins as a position is."""
        scores = position.blue_score, position.red_score
        return cls(position.cells, position.turn, *scores, position.rules)

    def with_piece(self, point: Point, cell: str) -> "Setup":
        """A side has one kas, so placing it moves it."""
        if point == GADONG or self.cells[offset(point)] == cell:
            return self
        cells = self.cells.replace(cell, Cell.EMPTY) if cell in KAS.values() else self.cells
        return self._replace(cells=with_cell(cells, point, cell))

    def position(self) -> Position:
        """Or a `PositionError` that says what to change."""
        position = Position(*self)
        if not position.tokens_left:
            raise PositionError(tr("There is nothing to capture. Put some tokens on the board."))
        try:
            position_text.check(self.cells, self.turn, self.blue_score + self.red_score)
        except PositionError as error:
            raise PositionError(self._without_kas() or _as_sentence(str(error))) from error
        if position.outcome:
            raise PositionError(
                tr(
                    "{side} is to move but has no capture, and so is already suntuk.",
                    side=side_name(self.turn),
                )
            )
        return position

    def _without_kas(self) -> str:
        """Past the opening, a missing kas is the likely fault, whatever else is wrong."""
        missing = [side for side in Side if KAS[side] not in self.cells]
        in_opening = self.cells.count(Cell.EMPTY) <= _MOST_EMPTY_IN_OPENING
        if not missing or (in_opening and Cell.RED_KAS not in self.cells):
            return ""
        return tr("{side} needs a kas. Put one on the board.", side=side_name(missing[0]))


_MOST_EMPTY_IN_OPENING = 19  # Two passages, and the longest first capture.


def _as_sentence(cause: str) -> str:
    return f"{cause[:1].upper()}{cause[1:]}."
