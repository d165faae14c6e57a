"""What a player has done, and the ratings, streaks and record that follow from it."""

import datetime
from collections import Counter
from typing import Literal, NamedTuple

from pasang.ai import ladder
from pasang.ai.ladder import Opponent
from pasang.progress.rating import Rating
from pasang.training.puzzles.puzzle import Puzzle

# "solved" is without a slip. "finished" follows a "missed", when the player gets there after all.
PuzzleResult = Literal["solved", "missed", "finished"]

_SCORES = {"win": 1, "draw": 0.5, "loss": 0}
_PUZZLE_PACE = 0.6  # A puzzle says less about a player than a game does.
_ONE_DAY = datetime.timedelta(days=1)


class GameResult(NamedTuple):
    """How one game against the computer ended for the player."""

    game: str
    at: int  # Milliseconds.
    opponent: str
    opponent_rating: int  # As it was on that day.
    result: str
    is_rated: bool


class Attempt(NamedTuple):
    """One try at a puzzle."""

    at: int  # Milliseconds.
    puzzle: str
    day: datetime.date
    rating: int  # The puzzle's, or 0 if the attempt is not rated.
    result: PuzzleResult


class History:
    """Results and attempts are added in the order of time, and each costs the same to add.

    No rating is stored. They are worked out here, so that two computers' histories can be merged.
    """

    def __init__(self) -> None:
        self.results: list[GameResult] = []
        self.attempts: list[Attempt] = []
        self.own_puzzles: list[Puzzle] = []
        self.lessons: set[str] = set()
        # By opponent: how many games were a "win", a "draw", a "loss" and "practice".
        self.record = Counter[tuple[str, str]]()
        self.tried_puzzles: set[str] = set()
        self.done_puzzles: set[str] = set()  # Brought to their end, with or without a slip.
        self.run = 0  # Puzzles solved in a row.
        self._rating = Rating()
        self._puzzle_rating = Rating(_PUZZLE_PACE)
        self._places: dict[str, int | None] = {}  # Each result's place among the ratings.
        self._puzzle_days: set[datetime.date] = set()

    @property
    def ratings(self) -> list[int]:
        """From the first, and after each rated game."""
        return self._rating.values

    @property
    def puzzle_ratings(self) -> list[int]:
        """From the first, and after each rated attempt."""
        return self._puzzle_rating.values

    @property
    def has_rating(self) -> bool:
        """Whether a rated game has been played."""
        return len(self.ratings) > 1

    @property
    def even_opponent(self) -> Opponent:
        """The one nearest to the player's rating."""
        return ladder.nearest(self.ratings[-1])

    @property
    def best_win(self) -> Opponent | None:
        """The strongest opponent beaten in a rated game."""
        beaten = (each for each in reversed(ladder.LADDER) if self.record[each.key, "win"])
        return next(beaten, None)

    def streak(self, today: datetime.date) -> int:
        """Days in a row with a puzzle done. It lasts until today is over."""
        day = today if today in self._puzzle_days else today - _ONE_DAY
        count = 0
        while day in self._puzzle_days and day > datetime.date.min:
            day -= _ONE_DAY
            count += 1
        return count

    def rating_change(self, game: str) -> tuple[int, int] | None:
        """The ratings before and after a game, if it was rated."""
        place = self._places.get(game)
        if place is None:
            return None
        return self.ratings[place - 1], self.ratings[place]

    def add_result(self, result: GameResult) -> None:
        """A game that already has a result keeps it."""
        if result.game in self._places:
            return
        self.results.append(result)
        if result.is_rated:
            self._places[result.game] = len(self.ratings)
            self._rating.add(result.opponent_rating, _SCORES[result.result])
            self.record[result.opponent, result.result] += 1
        else:
            self._places[result.game] = None
            self.record[result.opponent, "practice"] += 1

    def add_attempt(self, attempt: Attempt) -> None:
        """Count a try at a puzzle."""
        is_solved = attempt.result == "solved"
        self.attempts.append(attempt)
        self.tried_puzzles.add(attempt.puzzle)
        self.run = self.run + 1 if is_solved else 0
        if attempt.result != "missed":
            self.done_puzzles.add(attempt.puzzle)
            self._puzzle_days.add(attempt.day)
        if attempt.rating:
            self._puzzle_rating.add(attempt.rating, 1 if is_solved else 0)

    def add_own_puzzles(self, puzzles: list[Puzzle]) -> None:
        """One that is here already is passed over."""
        known = {puzzle.id for puzzle in self.own_puzzles}
        self.own_puzzles += {each.id: each for each in puzzles if each.id not in known}.values()

    def attempt(self, puzzle: Puzzle, result: PuzzleResult, now: datetime.datetime) -> Attempt:
        """Add a try that has just been made. Only the first at a shipped puzzle is rated."""
        is_rated = puzzle.id not in self.tried_puzzles and puzzle not in self.own_puzzles
        at = int(1000 * now.timestamp())
        if self.attempts:
            at = max(at, self.attempts[-1].at + 1)  # The laptop's clock may have been set back.
        attempt = Attempt(at, puzzle.id, now.date(), puzzle.rating if is_rated else 0, result)
        self.add_attempt(attempt)
        return attempt
