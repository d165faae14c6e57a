"""The clock of the game on the board, and how long the computer may think on it."""

import math
import re
import time
from collections.abc import Callable
from dataclasses import replace

from pasang.rules import Game, Position, Side
from pasang.rules.clock import Clock, TimeControl, has_begun

_TAG = "Clocks"  # The seconds that Blue and Red had left after the last move.
_TOKENS_A_ROUND = 4  # About what a move and its reply take.
_DELAY_SECONDS = 0.05  # Between the end of a search and the move.
# A running clock is looked at many times a second. A longer gap is a computer that was asleep.
LONGEST_GAP_SECONDS = 5


class Timekeeper:
    """Runs a local game's clock. For an online game, it only follows what the server says."""

    def __init__(self) -> None:
        self.now: Callable[[], float] = time.monotonic
        self.clock: Clock | None = None
        self._is_remote = False
        self._is_awake = False  # A game that is resumed costs no time until its next move.
        self._last_seen: float | None = None
        self._clock_at_ply: dict[int, Clock] = {}  # As each turn began, for undo.

    def begin(self, game: Game, *, is_remote: bool) -> None:
        """Take up another game's clock."""
        self._is_remote = is_remote
        self._clock_at_ply = {}
        self.resume(game)

    def resume(self, game: Game) -> None:
        """Show the times that a game has recorded, and wait for its next move."""
        control = TimeControl.of(game)
        stored = re.fullmatch(r"(\d{1,9}(?:\.\d+)?) (\d{1,9}(?:\.\d+)?)", game.tags.get(_TAG, ""))
        is_known = self._is_remote or not game.outcome  # An online game is stored without times.
        self.clock = Clock.full(control) if control and is_known else None
        if control and stored:
            blue, red = map(float, stored.groups())
            self.clock = Clock(control, blue, red)
        self._is_awake = False

    def turned_back(self, game: Game, ply: int) -> Game:
        """Put the clock back to an earlier ply of a game, and give the game as it then stood."""
        if self.clock:
            self.clock = self._clock_at_ply.get(ply) or self._without_increments(
                self.clock, game, ply
            )
        self._is_awake = False
        return self.stamped(game.until(ply))

    def left(self, side: Side) -> float | None:
        """The seconds that a side has left, in a timed game."""
        now = self._look()
        return self.clock.left(side, now) if self.clock else None

    def is_low(self, side: Side) -> bool:
        """In the last sixth of the time, but for 10 to 30 seconds."""
        now = self._look()
        if self.clock is None:
            return False
        seconds = self.clock.control.seconds
        return self.clock.left(side, now) < min(max(10, seconds / 6), 30, seconds)

    @property
    def out_of_time(self) -> Side | None:
        """The side that has lost a local game on time, if either has."""
        now = self._look()
        return self.clock.out_of_time(now) if self.clock and not self._is_remote else None

    def press(self, before: Game) -> None:
        """The side that was to move has done so."""
        self._is_awake = True
        now = self._look()
        if self.clock is None or self._is_remote:
            return
        # A running clock still holds what each side had when it was last started.
        self._clock_at_ply.setdefault(len(before.moves), replace(self.clock, running=None))
        if has_begun(before):
            self.clock = self.clock.run(None, now).with_increment(before.position.turn)
        self._clock_at_ply[len(before.moves) + 1] = replace(self.clock, running=None)

    def stamped(self, game: Game) -> Game:
        """With the times, so that it can be resumed."""
        if self.clock is None or self._is_remote:
            return game
        return game.with_tags(**{_TAG: " ".join(f"{self.left(side):.1f}" for side in Side)})

    def follow(self, game: Game, *, is_over: bool, is_waiting: bool) -> None:
        """Run the time of the side to move, unless the game is waiting for something else."""
        now = self._look()
        if TimeControl.of(game) != (self.clock and self.clock.control):
            self.begin(game, is_remote=self._is_remote)
        if self.clock and (is_over or not self._is_remote):
            runs = self._is_awake and has_begun(game) and not (is_over or is_waiting)
            self.clock = self.clock.run(game.position.turn if runs else None, now)

    def set(self, blue: float, red: float, running: Side | None) -> None:
        """Take the times that a server has sent, in seconds."""
        if self.clock:
            self.clock = Clock(self.clock.control, blue, red, running, self.now())

    def thinking_seconds(self, position: Position) -> float | None:
        """An even share for each move that is likely to come, and most of the increment."""
        now = self._look()
        if self.clock is None:
            return None
        left = self.clock.left(position.turn, now)
        share = left / (position.tokens_left / _TOKENS_A_ROUND + 3)
        return max(
            0.005, min(share + 0.7 * self.clock.control.increment, left / 4) - _DELAY_SECONDS
        )

    def _look(self) -> float:
        """The present moment. Time in which the computer slept is given back first."""
        now = self.now()
        gap = 0 if self._last_seen is None else now - self._last_seen
        self._last_seen = now
        if self.clock and not self._is_remote and gap > LONGEST_GAP_SECONDS:
            self.clock = replace(self.clock, since=self.clock.since + gap)
        return now

    @staticmethod
    def _without_increments(clock: Clock, game: Game, ply: int) -> Clock:
        """For moves made before the game was resumed, whose times are not known."""
        left = {Side.BLUE: clock.blue, Side.RED: clock.red}
        increment = clock.control.increment
        for position in game.positions[max(ply, len(Side)) : -1]:
            if left[position.turn] > increment:
                left[position.turn] -= increment
        return Clock(clock.control, left[Side.BLUE], left[Side.RED])


def untimed(game: Game) -> Game:
    """The game without its clock."""
    return game.with_tags(TimeControl=None, **{_TAG: None})


def clock_face(seconds: float, *, tenths: bool = False) -> str:
    """Rounded up, so that it shows zero only when the time is up."""
    if tenths and seconds <= 9.9:
        return f"0:{math.ceil(seconds * 10) / 10:04.1f}"
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes}:{rest:02}"
