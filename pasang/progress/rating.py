"""Elo ratings, which move quickly for a new player and then settle."""

from pasang.records.identity import KnownGame

FIRST_RATING = 400  # That of the easiest opponent, and of the easiest puzzles.
LOWEST_RATING = 100
MOVES_TO_COMMIT = 3  # After so many moves of their own, a player who leaves a rated game loses it.

_FIRST_STEP = 120
_LAST_STEP = 32
_STEP_FALL = 6


class Rating:
    """A rating as it has changed. `values` has the first, and then one after each score."""

    def __init__(self, pace: float = 1) -> None:
        self.values = [FIRST_RATING]
        self._exact = float(FIRST_RATING)
        self._pace = pace

    def add(self, other: int, score: float) -> None:
        """Take a score from 0 to 1 against someone of another rating."""
        earlier_scores = len(self.values) - 1
        step = self._pace * max(_LAST_STEP, _FIRST_STEP - _STEP_FALL * earlier_scores)
        change = step * (score - expected_score(self._exact, other))
        self._exact = max(LOWEST_RATING, self._exact + change)
        self.values.append(round(self._exact))


def expected_score(rating: float, other: float) -> float:
    """From 0 to 1."""
    return float(1 / (1 + 10 ** ((other - rating) / 400)))


def is_committed(known: KnownGame) -> bool:
    """Whether the player has gone too far in a rated game to leave it without losing."""
    game = known.game
    own_moves = [each for each in game.positions[:-1] if each.turn is known.identity.own_side]
    return known.is_rated_in_play and len(own_moves) >= MOVES_TO_COMMIT


def signed(change: int) -> str:
    """A change of rating, such as +12 or −7."""
    return f"{change:+}".replace("-", "−")
