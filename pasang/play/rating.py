"""Elo ratings, which move quickly for a new player and then settle."""

from collections.abc import Iterable

FIRST_RATING = 400  # That of the easiest opponent, and of the easiest puzzles.
LOWEST_RATING = 100

_FIRST_STEP, _LAST_STEP, _STEP_FALL = 120, 32, 6


def expected_score(rating: float, other: float) -> float:
    return float(1 / (1 + 10 ** ((other - rating) / 400)))


def ratings_after(scores: Iterable[tuple[int, float]], pace: float = 1) -> list[int]:
    """The first rating, and then one after each pair of an opponent's rating and a score."""
    rating, ratings = float(FIRST_RATING), [FIRST_RATING]
    for count, (other, score) in enumerate(scores):
        step = pace * max(_LAST_STEP, _FIRST_STEP - _STEP_FALL * count)
        rating = max(LOWEST_RATING, rating + step * (score - expected_score(rating, other)))
        ratings.append(round(rating))
    return ratings


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−")
