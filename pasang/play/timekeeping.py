"""The clock of the game on the board, and how long the computer may think on it."""

import math
import re
import time
from collections.abc import Callable

from pasang.rules import Game, Position, Side
from pasang.rules.clock import Clock, TimeControl, has_begun

_TAG = "Clocks"  # The seconds that Blue and Red had left after the last move.
_TOKENS_A_ROUND = 4  # About what a move and its reply take.
_DELAY_SECONDS = 0.05  # Between the end of a search and the move.


class Timekeeper:
    """Runs a local game's clock. For an online game, it only follows what the server says."""

    def __init__(self) -> None:
        self.now: Callable[[], float] = time.monotonic
        self.clock: Clock | None = None
        self._is_remote = False
        self._is_awake = False  # A game that is resumed costs no time until its next move.

    def begin(self, game: Game, *, is_remote: bool) -> None:
        control = TimeControl.of(game)
        stored = re.fullmatch(r"(\d{1,9}(?:\.\d+)?) (\d{1,9}(?:\.\d+)?)", game.tags.get(_TAG, ""))
        is_known = is_remote or not game.outcome  # An online game is stored without its times.
        self.clock = Clock.full(control) if control and is_known else None
        if control and stored:
            self.clock = Clock(control, float(stored[1]), float(stored[2]))
        self._is_remote = is_remote
        self._is_awake = False

    def left(self, side: Side) -> float | None:
        return self.clock.left(side, self.now()) if self.clock else None

    def is_low(self, side: Side) -> bool:
        """In the last sixth of the time, but for 10 to 30 seconds."""
        if self.clock is None:
            return False
        seconds = self.clock.control.seconds
        return self.clock.left(side, self.now()) < min(max(10, seconds / 6), 30, seconds)

    @property
    def out_of_time(self) -> Side | None:
        return self.clock.out_of_time(self.now()) if self.clock and not self._is_remote else None

    def press(self, before: Game) -> None:
        """The side that was to move has done so."""
        self._is_awake = True
        if self.clock and not self._is_remote and has_begun(before):
            self.clock = self.clock.run(None, self.now()).with_increment(before.position.turn)

    def stamped(self, game: Game) -> Game:
        """With the times, so that it can be resumed."""
        if self.clock is None or self._is_remote:
            return game
        return game.with_tags(**{_TAG: " ".join(f"{self.left(side):.1f}" for side in Side)})

    def follow(self, game: Game, *, is_over: bool, is_waiting: bool) -> None:
        """Run the time of the side to move, unless the game is waiting for something else."""
        if TimeControl.of(game) != (self.clock and self.clock.control):
            self.begin(game, is_remote=self._is_remote)
        if self.clock and (is_over or not self._is_remote):
            runs = self._is_awake and has_begun(game) and not (is_over or is_waiting)
            self.clock = self.clock.run(game.position.turn if runs else None, self.now())

    def set(self, blue: float, red: float, running: Side | None) -> None:
        if self.clock:
            self.clock = Clock(self.clock.control, blue, red, running, self.now())

    def thinking_seconds(self, position: Position) -> float | None:
        """An even share for each move that is likely to come, and most of the increment."""
        if self.clock is None:
            return None
        left = self.clock.left(position.turn, self.now())
        share = left / (position.tokens_left / _TOKENS_A_ROUND + 3)
        return max(
            0.005, min(share + 0.7 * self.clock.control.increment, left / 4) - _DELAY_SECONDS
        )


def untimed(game: Game) -> Game:
    return game.with_tags(TimeControl=None, **{_TAG: None})


def clock_face(seconds: float, *, tenths: bool = False) -> str:
    """Rounded up, so that it shows zero only when the time is up."""
    if tenths and seconds <= 9.9:
        return f"0:{math.ceil(seconds * 10) / 10:04.1f}"
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes}:{rest:02}"
