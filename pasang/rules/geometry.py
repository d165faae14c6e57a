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
    across, up = step
    points = (Point(start.file + across * n, start.rank + up * n) for n in range(1, SIZE))
    return tuple(point for point in points if 0 <= point.file < SIZE and 0 <= point.rank < SIZE)


def ranks_of(cells: str) -> list[str]:
    """Split a string of cells into ranks 11 to 1, as they are written."""
    return [cells[start : start + SIZE] for start in reversed(range(0, SIZE * SIZE, SIZE))]


def cells_of(ranks: list[str]) -> str:
    """Join ranks 11 to 1, as they are written, into a string of cells in the order of POINTS."""
    return "".join(reversed(ranks))
