"""What a player has done, and the ratings, streaks and record that follow from it."""

import datetime
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile
from typing import Literal, NamedTuple

from pasang.ai import ladder
from pasang.ai.ladder import Opponent
from pasang.play.rating import ratings_after
from pasang.puzzles.puzzle import Puzzle

# "solved" is without a slip. "finished" follows a "missed", when the player gets there after all.
PuzzleResult = Literal["solved", "missed", "finished"]
Record = Counter[tuple[str, str]]

_SCORES = {"win": 1, "draw": 0.5, "loss": 0}
_PUZZLE_PACE = 0.6  # A puzzle says less about a player than a game does.
_ONE_DAY = datetime.timedelta(days=1)


class GameResult(NamedTuple):
    """How one game against the computer ended for the player."""

    game: str
    at: int  # Milliseconds.
    opponent: str
    result: str
    helped: bool


class Attempt(NamedTuple):
    """One try at a puzzle."""

    at: int  # Milliseconds.
    puzzle: str
    day: datetime.date
    rating: int  # The puzzle's, or 0 if the attempt is not rated.
    result: PuzzleResult


@dataclass(frozen=True)
class History:
    """Ratings are worked out from it afresh, so that two computers' histories can be merged."""

    results: tuple[GameResult, ...] = ()
    attempts: tuple[Attempt, ...] = ()
    own_puzzles: tuple[Puzzle, ...] = ()
    earlier: Record = field(default_factory=Counter)  # From versions that did not record help.

    @cached_property
    def rated(self) -> list[GameResult]:
        return [result for result in self.results if not result.helped]

    @cached_property
    def ratings(self) -> list[int]:
        """From the first, and after each rated game."""
        return ratings_after(
            (ladder.OPPONENTS[r.opponent].rating, _SCORES[r.result]) for r in self.rated
        )

    @cached_property
    def puzzle_ratings(self) -> list[int]:
        scores = ((a.rating, a.result == "solved") for a in self.attempts if a.rating)
        return ratings_after(scores, _PUZZLE_PACE)

    @property
    def even_opponent(self) -> Opponent:
        return ladder.nearest(self.ratings[-1])

    @cached_property
    def record(self) -> Record:
        """By opponent: how many games were a "win", a "draw", a "loss" and "helped"."""
        now = Counter((r.opponent, "helped" if r.helped else r.result) for r in self.results)
        return now + self.earlier

    @property
    def best_win(self) -> Opponent | None:
        return next((o for o in reversed(ladder.LADDER) if self.record[o.key, "win"]), None)

    @cached_property
    def done_puzzles(self) -> set[str]:
        """Those that were brought to their end, with or without a slip."""
        return {attempt.puzzle for attempt in self.attempts if attempt.result != "missed"}

    @cached_property
    def tried_puzzles(self) -> set[str]:
        return {attempt.puzzle for attempt in self.attempts}

    @property
    def run(self) -> int:
        """Puzzles solved in a row."""
        return len(list(takewhile(lambda a: a.result == "solved", reversed(self.attempts))))

    def streak(self, today: datetime.date) -> int:
        """Days in a row with a puzzle done. It lasts until today is over."""
        days = {attempt.day for attempt in self.attempts if attempt.result != "missed"}
        day, count = today if today in days else today - _ONE_DAY, 0
        while day in days and day > datetime.date.min:
            day, count = day - _ONE_DAY, count + 1
        return count

    def rating_change(self, game: str) -> tuple[int, int] | None:
        """The ratings before and after a game, if it was rated."""
        games = [result.game for result in self.rated]
        if game not in games:
            return None
        place = games.index(game)
        return self.ratings[place], self.ratings[place + 1]

    def with_attempt(
        self, puzzle: Puzzle, result: PuzzleResult, now: datetime.datetime
    ) -> "History":
        """Only the first try at a shipped puzzle is rated."""
        is_rated = puzzle.id not in self.tried_puzzles and puzzle not in self.own_puzzles
        at = max([int(1000 * now.timestamp()), *(last.at + 1 for last in self.attempts[-1:])])
        attempt = Attempt(at, puzzle.id, now.date(), puzzle.rating * is_rated, result)
        return replace(self, attempts=(*self.attempts, attempt))
