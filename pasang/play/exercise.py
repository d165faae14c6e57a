"""One position to solve: posing it, judging a try, and revealing an answer."""

from collections.abc import Collection
from enum import Enum, auto

from pasang.rules import Move, Position


class Standing(Enum):
    """How far an exercise has got."""

    POSED = auto()
    CHECKING = auto()  # The try is not on either list, so someone else has to judge it.
    SOLVED = auto()
    FAILED = auto()


class Exercise:
    """A position and its answers. A review's Try again is made of these."""

    def __init__(
        self, start: Position, answers: tuple[Move, ...], wrong: Collection[Move] | None = None
    ) -> None:
        """Without a list of `wrong` moves, every move that is not an answer is wrong."""
        self.start = start
        self._answers = answers
        self._wrong = wrong
        self.pose()

    @property
    def position(self) -> Position:
        """What the board should show."""
        return self.start.play(self.tried) if self.tried else self.start

    def pose(self) -> None:
        self.standing = Standing.POSED
        self.tried: Move | None = None
        self.revealed: Move | None = None

    def reveal(self) -> None:
        self.pose()
        self.revealed = self._answers[0]

    def attempt(self, move: Move) -> None:
        self.tried = move
        self.revealed = None
        if move in self._answers:
            self.standing = Standing.SOLVED
        elif self._wrong is None or move in self._wrong:
            self.standing = Standing.FAILED
        else:
            self.standing = Standing.CHECKING

    def judge(self, move: Move, *, good: bool) -> None:
        """The verdict on a try that was being checked. A late one is dropped."""
        if self.standing is Standing.CHECKING and move == self.tried:
            self.standing = Standing.SOLVED if good else Standing.FAILED
