"""The 11 × 11 points of the board."""

from functools import cache
from typing import NamedTuple

SIZE = 11
FILES = "abcdefghijk"

Step = tuple[int, int]
Axis = tuple[Step, Step]
ALONG_RANK: Axis = ((-1, 0), (1, 0))
ALONG_FILE: Axis = ((0, -1), (0, 1))


class Point(NamedTuple):
    """A point of the grid. Both numbers count from 0, so a1 is Point(0, 0)."""

    file: int
    rank: int

    def __str__(self) -> str:
        return f"{FILES[self.file]}{self.rank + 1}"


GADONG = Point(5, 5)
POINTS = tuple(Point(file, rank) for rank in range(SIZE) for file in range(SIZE))
NAMED_POINTS = {str(point): point for point in POINTS}


def offset(point: Point) -> int:
    """Where a point comes in POINTS, and in a string of cells."""
    return point.rank * SIZE + point.file


@cache
def ray(start: Point, step: Step) -> tuple[Point, ...]:
    """The points from beside `start` to the edge."""
    points = (Point(start.file + step[0] * n, start.rank + step[1] * n) for n in range(1, SIZE))
    return tuple(p for p in points if 0 <= p.file < SIZE and 0 <= p.rank < SIZE)


def ranks_of(cells: str) -> list[str]:
    """Ranks 11 to 1, as they are written."""
    return [cells[start : start + SIZE] for start in reversed(range(0, SIZE * SIZE, SIZE))]


def cells_of(ranks: list[str]) -> str:
    return "".join(reversed(ranks))
