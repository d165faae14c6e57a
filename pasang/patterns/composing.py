"""What the generator's two styles share: imposing a symmetry, and coming to 60 white tokens.

A board is held as an integer with a bit for each white token, so that thousands can be tried.
"""

import itertools
import random
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from pasang.patterns import symmetry
from pasang.patterns.pattern import WHITE_TOKENS
from pasang.patterns.symmetry import Symmetry
from pasang.rules import GADONG, POINTS, Point
from pasang.rules.geometry import offset

Board = int
# Says whether the token is white, so many steps right of and above the gadong.
Field = Callable[[int, int], bool]
# Ranks the points that a symmetry ties together. The highest decides the colour of the rest.
Precedence = Callable[[Point], tuple[int, ...]]

_MOST_FLIPS = 2


class TiedPoints(NamedTuple):
    """A leading point, at `x` and `y` from the gadong, and the points that a symmetry ties to it.

    Those in `alike`, which include the leader, take its colour. Those in `opposite` take the other.
    """

    x: int
    y: int
    alike: Board
    opposite: Board


def board_of(cells: str) -> Board:
    """The white tokens of a string of cells, as bits."""
    return int(cells[::-1].translate(str.maketrans("x+o", "001")), 2)


def cells_of(board: Board) -> str:
    """A board as a string of cells, with the gadong in its place."""
    tokens = f"{board:0{len(POINTS)}b}"[::-1].translate(str.maketrans("01", "xo"))
    return f"{tokens[: offset(GADONG)]}+{tokens[offset(GADONG) + 1 :]}"


def where(field: Field) -> Board:
    """The points at which a field is true, apart from the gadong."""
    return _bits(point for point in POINTS if point != GADONG and field(*_from_gadong(point)))


@cache
def square(radius: int) -> Board:
    """The square around the gadong that reaches so many steps from it."""
    return where(lambda x, y: max(abs(x), abs(y)) <= radius)


@cache
def lozenge(radius: int) -> Board:
    """The lozenge around the gadong whose corners are so many steps from it."""
    return where(lambda x, y: abs(x) + abs(y) <= radius)


def inlaid(inlay: Board, ground: Board, part: Board) -> Board:
    """A board that follows `inlay` on the points of `part`, and `ground` everywhere else."""
    return (inlay & part) | (ground & ~part)


@cache
def tied_points(kind: Symmetry, precedence: Precedence) -> list[TiedPoints]:
    """Divide the board into the groups of points that a symmetry ties together."""
    groups = []
    for orbit in symmetry.orbits(kind):
        leader = max(orbit, key=precedence)
        alike = _bits(point for point in orbit if orbit[point] == orbit[leader])
        groups.append(TiedPoints(*_from_gadong(leader), alike, _bits(orbit) ^ alike))
    return groups


def symmetrical(field: Field, groups: list[TiedPoints]) -> Board:
    """Colour the leading points from a field, and repeat them all round the board."""
    return sum(group.alike if field(group.x, group.y) else group.opposite for group in groups)


def nudged(board: Board, groups: list[TiedPoints], rng: random.Random) -> Board:
    """Bring a board nearer to 60 white tokens, if a flip or two of whole groups will do so.

    Only points on an axis or a diagonal are flipped, since a change there looks intended.
    """
    surplus = board.bit_count() - WHITE_TOKENS
    of_commoner_colour = board if surplus > 0 else ~board
    choices = [
        group.alike
        for group in groups
        if (group.x * group.y == 0 or abs(group.x) == abs(group.y))
        and group.alike & of_commoner_colour
    ]
    to_flip = abs(surplus)
    for points in rng.sample(choices, min(_MOST_FLIPS, len(choices))):
        if points.bit_count() <= to_flip:
            board ^= points
            to_flip -= points.bit_count()
    return board


def is_playable_as(board: Board, kind: Symmetry) -> bool:
    """Whether a board has 60 white tokens, and exactly this class of symmetry."""
    return board.bit_count() == WHITE_TOKENS and symmetry.classify(cells_of(board)) is kind


def is_fit_to_offer(board: Board, kind: Symmetry) -> bool:
    """Whether a board is playable, of this class, and free of hooked crosses."""
    return is_playable_as(board, kind) and not has_hooked_cross(board, kind)


def has_hooked_cross(board: Board, kind: Symmetry) -> bool:
    """Whether quarter turns have made a swastika by chance, which no pupil should be handed."""
    if kind not in (Symmetry.FOUR_FOLD, Symmetry.NIGHT_AND_DAY):
        return False
    return any(
        board & (arm | under_hook) in (arm, under_hook) for arm, under_hook in _hooked_arms()
    )


@cache
def _hooked_arms() -> list[tuple[Board, Board]]:
    """Each arm with a hook that fits on the board, and the points that the hook lies over."""

    def on_board(places: list[complex]) -> Board:
        points = (Point(GADONG.file + int(z.real), GADONG.rank + int(z.imag)) for z in places)
        return _bits(point for point in points if point in POINTS)

    arms = []
    # Places are complex numbers, so that multiplying by `bend` turns a step by a right angle.
    for step, length, bend in itertools.product((1j, 1 + 1j), range(2, 6), (1j, -1j)):
        elbow = length * step
        aside = step * bend
        hook = [elbow + aside, elbow + 2 * aside]
        arm = [n * step for n in range(1, length + 1)] + hook
        if on_board(arm).bit_count() == len(arm):
            arms.append((on_board(arm), on_board([place - step for place in hook])))
    return arms


def _bits(points: Iterable[Point]) -> Board:
    return sum(1 << offset(point) for point in points)


def _from_gadong(point: Point) -> tuple[int, int]:
    return point.file - GADONG.file, point.rank - GADONG.rank
