"""The parts of a position that `notation` and `refusals` read. `position` imports those two."""

from typing import Protocol

from pasang.rules.geometry import Point
from pasang.rules.terms import Cell, Move, Outcome, RuleSet, Side, Stage


class PositionView(Protocol):
    """A `Position`, to look at and not to play on. Its members are described there."""

    @property
    def cells(self) -> str: ...

    @property
    def turn(self) -> Side: ...

    @property
    def rules(self) -> RuleSet: ...

    @property
    def stage(self) -> Stage: ...

    @property
    def legal_moves(self) -> tuple[Move, ...]: ...

    @property
    def outcome(self) -> Outcome | None: ...

    def kas(self, side: Side) -> Point | None: ...

    def __getitem__(self, point: Point) -> Cell: ...
