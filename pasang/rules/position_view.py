"""The parts of a position that `notation` and `refusals` read. `position` imports those two."""

from typing import Protocol

from pasang.rules.geometry import Point
from pasang.rules.terms import Cell, Move, Outcome, RuleSet, Side, Stage


class PositionView(Protocol):
    """A `Position`, to look at and not to play on. Its members are described there."""

    @property
    def cells(self) -> str:
        """What lies on each point, as one letter each."""

    @property
    def turn(self) -> Side:
        """The side to move."""

    @property
    def rules(self) -> RuleSet:
        """The rules that are played by."""

    @property
    def stage(self) -> Stage:
        """How far the game has got."""

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """Every move that the side to move can make."""

    @property
    def outcome(self) -> Outcome | None:
        """How the game has ended, if it has."""

    def kas(self, side: Side) -> Point | None:
        """Where a side's kas is, once it has one."""

    def __getitem__(self, point: Point) -> Cell: ...
