"""The symmetries of a pattern, and what painting and balancing must do to keep one."""

from collections.abc import Callable
from enum import StrEnum
from functools import cache

from pasang.rules import GADONG, POINTS, SIZE, Point
from pasang.rules.geometry import offset
from pasang.system.i18n import mark, tr

Transform = Callable[[Point], Point]
Orbit = dict[Point, bool]  # The points tied to one, and whether each takes the opposite colour.

_LAST = SIZE - 1
_SWAP = str.maketrans("xo", "ox")


def quarter_turn(point: Point) -> Point:
    """Where a point goes when the board is turned clockwise by a right angle."""
    return Point(point.rank, _LAST - point.file)


def half_turn(point: Point) -> Point:
    """Where a point goes when the board is turned upside down."""
    return Point(_LAST - point.file, _LAST - point.rank)


def left_right(point: Point) -> Point:
    """A point's image in a mirror down the middle file."""
    return Point(_LAST - point.file, point.rank)


def top_bottom(point: Point) -> Point:
    """A point's image in a mirror along the middle rank."""
    return Point(point.file, _LAST - point.rank)


def diagonal(point: Point) -> Point:
    """A point's image in a mirror from a1 to k11."""
    return Point(point.rank, point.file)


class Symmetry(StrEnum):
    """From the most symmetrical down. A pattern's class is the first that it has."""

    SQUARE = "square"
    NIGHT_AND_DAY = "night-and-day"
    FOUR_FOLD = "four-fold"
    HORIZONTAL_VERTICAL = "horizontal-vertical"
    DIAGONAL = "diagonal"
    TWO_FOLD = "two-fold"
    NONE = "none"

    @property
    def label(self) -> str:
        """Its name in the player's language."""
        return tr(_TITLES[self])


CLASSES = tuple(Symmetry)[:-1]

_TITLES = {
    Symmetry.SQUARE: mark("Square"),
    Symmetry.NIGHT_AND_DAY: mark("Night and day"),
    Symmetry.FOUR_FOLD: mark("Four-fold"),
    Symmetry.HORIZONTAL_VERTICAL: mark("Two mirrors"),
    Symmetry.DIAGONAL: mark("Diagonal"),
    Symmetry.TWO_FOLD: mark("Two-fold"),
    Symmetry.NONE: mark("None"),
}
_GENERATORS: dict[Symmetry, tuple[Transform, ...]] = {
    Symmetry.SQUARE: (quarter_turn, left_right),
    Symmetry.NIGHT_AND_DAY: (quarter_turn,),
    Symmetry.FOUR_FOLD: (quarter_turn,),
    Symmetry.HORIZONTAL_VERTICAL: (left_right, top_bottom),
    Symmetry.DIAGONAL: (diagonal, half_turn),
    Symmetry.TWO_FOLD: (half_turn,),
    Symmetry.NONE: (),
}


def transformed(cells: str, transform: Transform) -> str:
    """The cells, with each moved to where its point goes."""
    moved = {transform(point): cell for point, cell in zip(POINTS, cells, strict=True)}
    return "".join(moved[point] for point in POINTS)


def swapped(cells: str) -> str:
    """The cells, with black and white exchanged."""
    return cells.translate(_SWAP)


@cache
def orbit(point: Point, symmetry: Symmetry) -> Orbit:
    """The points that a symmetry ties to one, itself among them."""
    images = [point]
    for image in images:
        images += [new for t in _GENERATORS[symmetry] if (new := t(image)) not in images]
    tied = dict.fromkeys(images, False)
    if symmetry is Symmetry.NIGHT_AND_DAY and left_right(point) not in tied:
        tied |= dict.fromkeys(map(left_right, images), True)
    return tied


@cache
def orbits(symmetry: Symmetry) -> tuple[Orbit, ...]:
    """All the tokens' points, divided into the groups that a symmetry ties together."""
    leaders = sorted({min(orbit(point, symmetry)) for point in POINTS} - {GADONG})
    return tuple(orbit(leader, symmetry) for leader in leaders)


@cache
def _ties(symmetry: Symmetry) -> list[tuple[int, int, bool]]:
    return [
        (offset(min(tied)), offset(point), opposite)
        for tied in orbits(symmetry)
        for point, opposite in tied.items()
    ]


def has(cells: str, symmetry: Symmetry) -> bool:
    """Whether the cells have at least this symmetry."""
    return all((cells[a] != cells[b]) == opposite for a, b, opposite in _ties(symmetry))


def classify(cells: str) -> Symmetry:
    """The highest class of symmetry that the cells have."""
    return next(symmetry for symmetry in Symmetry if has(cells, symmetry))


def describe(cells: str) -> str:
    """The class, or "one-mirror" for the one symmetry that belongs to no class."""
    found = classify(cells)
    return "one-mirror" if found is Symmetry.NONE and mirror_of(cells) else found.value


def mirror_of(cells: str) -> Transform | None:
    """A mirror that leaves the cells as they are, if there is one."""
    mirrors: tuple[Transform, ...] = (
        left_right,
        top_bottom,
        diagonal,
        lambda p: half_turn(diagonal(p)),
    )
    return next((mirror for mirror in mirrors if transformed(cells, mirror) == cells), None)
