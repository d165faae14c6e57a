"""The puzzles that are shipped, which `./run tool puzzles mine` makes."""

import datetime
from functools import cache
from pathlib import Path

from pasang.training.puzzles.puzzle import Puzzle

PATH = Path(__file__).with_name("puzzles.tsv")

_DAILY_RATINGS = range(550, 1000)  # Within reach of most of a class.


@cache
def shipped() -> tuple[Puzzle, ...]:
    """The easiest first."""
    return tuple(map(Puzzle.parse, PATH.read_text("ascii").splitlines()))


def daily(day: datetime.date) -> Puzzle:
    """The same on every computer, and none comes again until all have had their day."""
    pool = sorted((p for p in shipped() if p.rating in _DAILY_RATINGS), key=lambda p: p.id)
    return pool[day.toordinal() % len(pool)]
