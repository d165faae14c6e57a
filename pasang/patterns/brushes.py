"""Painting a pattern: which points a brush ties together, and lines, fills and shifts."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from pasang.patterns import symmetry
from pasang.patterns.symmetry import (
    Orbit,
    Symmetry,
    Transform,
    half_turn,
    left_right,
    quarter_turn,
    top_bottom,
)
from pasang.rules import GADONG, POINTS, SIZE, Point
from pasang.rules.geometry import offset
from pasang.system.i18n import mark

_HALF = SIZE // 2
# The tile that is drawn is the top left one. It shares its last row and column with its neighbours.
TILE = tuple(point for point in POINTS if point.file <= _HALF <= point.rank)


class Mirror(StrEnum):
    """A brush with a single mirror."""

    LEFT_RIGHT = "left-right"
    TOP_BOTTOM = "top-bottom"


class Tiling(NamedTuple):
    """A brush of four 6 × 6 tiles: a key of `ARRANGEMENTS`, and one of `TILE_SYMMETRIES`."""

    arrangement: str = "mirrored"
    own_symmetry: str = "none"


Brush = Symmetry | Mirror | Tiling

MIRRORS = {Mirror.LEFT_RIGHT: mark("Left and right"), Mirror.TOP_BOTTOM: mark("Top and bottom")}


def _moved(across: int, up: int) -> Transform:
    return lambda point: Point(point.file + across, point.rank + up)


def _in_tile(transform: Transform) -> Transform:
    """What a symmetry does to the board, done to the tile: the board at half the scale."""

    def within(point: Point) -> Point:
        image = transform(Point(2 * point.file, 2 * (point.rank - _HALF)))
        return Point(image.file // 2, image.rank // 2 + _HALF)

    return within


_RIGHT = _moved(_HALF, 0)
_DOWN = _moved(0, -_HALF)
# Each has its name, and the ways from the first tile to the other three.
ARRANGEMENTS: dict[str, tuple[str, tuple[Transform, ...]]] = {
    "mirrored": (mark("Mirrored"), (left_right, top_bottom, half_turn)),
    "turned": (mark("Turned"), (quarter_turn, half_turn, lambda p: half_turn(quarter_turn(p)))),
    "repeated": (mark("Repeated"), (_RIGHT, _DOWN, _moved(_HALF, -_HALF))),
    "paired": (mark("In pairs"), (_RIGHT, half_turn, lambda p: half_turn(_RIGHT(p)))),
}
TILE_SYMMETRIES: dict[str, tuple[str, tuple[Transform, ...]]] = {
    "none": (mark("None"), ()),
    "mirror": (mark("One mirror"), (left_right,)),
    "diagonal": (mark("Diagonal"), (lambda p: half_turn(symmetry.diagonal(p)),)),
    "two-fold": (mark("Two-fold"), (half_turn,)),
    "four-fold": (mark("Four-fold"), (quarter_turn,)),
    "square": (mark("Square"), (quarter_turn, left_right)),
}


def suiting(cells: str) -> Brush:
    """The brush that keeps all the symmetry that a pattern has."""
    found = symmetry.classify(cells)
    mirror = symmetry.mirror_of(cells)
    if found is Symmetry.NONE and mirror in (left_right, top_bottom):
        return Mirror.LEFT_RIGHT if mirror is left_right else Mirror.TOP_BOTTOM
    return found


def tied(point: Point, brush: Brush) -> Orbit:
    """The points that are painted with one, and whether each takes the opposite colour."""
    if point == GADONG:
        return {}
    if isinstance(brush, Symmetry):
        return symmetry.orbit(point, brush)
    if isinstance(brush, Mirror):
        mirror = left_right if brush is Mirror.LEFT_RIGHT else top_bottom
        return dict.fromkeys((point, mirror(point)), False)
    return dict.fromkeys(_tile_groups(brush)[point] - {GADONG}, False)


def painted(cells: str, points: Iterable[Point], colour: str, brush: Brush) -> str:
    """The cells, with some points and all that the brush ties to them painted."""
    result = list(cells)
    for point in points:
        for image, is_opposite in tied(point, brush).items():
            result[offset(image)] = symmetry.swapped(colour) if is_opposite else colour
    return "".join(result)


def tiled(cells: str, tiling: Tiling) -> str:
    """The top left tile, laid out four times. Where tied points differ, the first one wins."""
    source = cells
    for point in sorted(TILE, key=lambda p: (p.rank, -p.file)):
        cells = painted(cells, [point], source[offset(point)], tiling)
    return cells


def line(start: Point, end: Point) -> list[Point]:
    """The points nearest to a straight line, with both its ends."""
    steps = max(abs(end.file - start.file), abs(end.rank - start.rank), 1)
    return [
        Point(*(a + round((b - a) * n / steps) for a, b in zip(start, end, strict=True)))
        for n in range(steps + 1)
    ]


def beside(point: Point) -> list[Point]:
    """The points of the board that are one step away, across or up."""
    steps = ((1, 0), (-1, 0), (0, 1), (0, -1))
    near = (Point(point.file + across, point.rank + up) for across, up in steps)
    return [other for other in near if min(other) >= 0 and max(other) < SIZE]


def region(cells: str, starts: list[Point]) -> set[Point]:
    """All that can be reached from some points without leaving their colour."""
    found = set(starts)
    pending = list(starts)
    while pending:
        point = pending.pop()
        alike = [p for p in beside(point) if cells[offset(p)] == cells[offset(point)]]
        pending += [p for p in alike if p not in found]
        found.update(alike)
    return found


def shifted(cells: str, across: int, up: int) -> str:
    """One step, round the edges. A token steps over the gadong, so none is lost."""

    def next_to(point: Point) -> Point:
        moved = Point((point.file + across) % SIZE, (point.rank + up) % SIZE)
        return next_to(moved) if moved == GADONG else moved

    return symmetry.transformed(cells, lambda point: point if point == GADONG else next_to(point))


@cache
def _tile_groups(tiling: Tiling) -> dict[Point, frozenset[Point]]:
    _, own_symmetry = TILE_SYMMETRIES[tiling.own_symmetry]
    _, to_other_tiles = ARRANGEMENTS[tiling.arrangement]
    groups = {point: frozenset([point]) for point in POINTS}
    for transform in (*to_other_tiles, *map(_in_tile, own_symmetry)):
        for point in TILE:
            joined = groups[point] | groups[transform(point)]
            groups |= dict.fromkeys(joined, joined)
    return groups
