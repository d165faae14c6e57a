"""The woven style of generated pattern: a ground, with perhaps a medallion or a border.

Only the boards that come to 60 white by themselves are kept: nothing is patched.
"""

import itertools
import random
from functools import cache

from pasang.patterns import composing, motifs
from pasang.patterns.composing import Board, inlaid, lozenge, square
from pasang.patterns.symmetry import Symmetry
from pasang.rules import GADONG, SIZE, Point

# The most orderly of a few candidates is kept. A class with no mirror needs more of them.
_CANDIDATES = {Symmetry.NIGHT_AND_DAY: 7, Symmetry.FOUR_FOLD: 4}
_USUAL_CANDIDATES = 3
_PLANS = ("ground", "corners", "medallion", "border", "border")
_NOTHING = 0
_EVERYTHING = square(5)


def best_board(kind: Symmetry, seed: int) -> Board:
    """The most orderly of a few playable boards of this class."""
    rng = random.Random(f"woven {kind} {seed}")
    boards = (compose(kind, rng) for _ in itertools.count())
    fit = (board for board in boards if composing.is_fit_to_offer(board, kind))
    return min(itertools.islice(fit, _CANDIDATES.get(kind, _USUAL_CANDIDATES)), key=disorder)


def compose(kind: Symmetry, rng: random.Random) -> Board:
    """A board with at least this symmetry, and with any number of white tokens."""
    ground = _ground(kind, rng)
    if kind is Symmetry.NIGHT_AND_DAY:  # Every part must swap its colours in a mirror.
        part = rng.choice((_NOTHING, *map(square, range(2, 5)), *map(lozenge, range(3, 9))))
        inlay = rng.choice((_ground(kind, rng), ground ^ _EVERYTHING))
        return inlaid(inlay, ground, part)
    plain = rng.choice((_NOTHING, _EVERYTHING))
    # A quarter turn alone is hard to see, so it is set off by a part that has every mirror.
    plans = ("medallion", "medallion", "border") if kind is Symmetry.FOUR_FOLD else _PLANS
    match rng.choice(plans):
        case "medallion":
            shape, radius = rng.choice(((lozenge, 2), (lozenge, 3), (square, 1)))
            ground = inlaid(plain, ground, shape(radius + 1))
            return inlaid(_ground(Symmetry.SQUARE, rng), ground, shape(radius))
        case "border":
            shape, radius = rng.choice(((lozenge, 6), (lozenge, 7), (square, 3), (square, 4)))
            border = inlaid(plain, _ground(Symmetry.SQUARE, rng), shape(radius + 1))
            return inlaid(ground, border, shape(radius))
        case "corners":
            return inlaid(ground, plain, lozenge(rng.choice((7, 8, 9))))
    centre = _ground(Symmetry.SQUARE, rng)
    return inlaid(centre, ground, rng.choice((_NOTHING, square(1), lozenge(2))))


def disorder(board: Board) -> float:
    """How unlike cloth a board is. Cloth repeats a few 3 × 3 shapes, and has no blank patches."""
    window = 0b111 | (0b111 << SIZE) | (0b111 << 2 * SIZE)
    corners = (rank * SIZE + file for rank in range(SIZE - 2) for file in range(SIZE - 2))
    shapes = [(board >> corner) & window for corner in corners]
    blank_patches = shapes.count(0) + shapes.count(window)
    return len(set(shapes)) + 1.5 * blank_patches


def _ground(kind: Symmetry, rng: random.Random) -> Board:
    """A ground that suits the class, in its own colours or with them swapped."""
    family = rng.choice(_grounds(kind))
    return rng.choice(family) ^ rng.choice((_NOTHING, _EVERYTHING))


@cache
def _grounds(kind: Symmetry) -> list[list[Board]]:
    """Each family of fields, as whole boards."""
    groups = composing.tied_points(kind, _upper_right_first)
    return [
        [composing.symmetrical(field, groups) for field in family]
        for family in motifs.families(kind)
    ]


def _upper_right_first(point: Point) -> tuple[bool, bool, int, int]:
    return point.rank > GADONG.rank, point.file >= GADONG.file, point.rank, point.file
