"""The tiled style of generated pattern: tiles, quadrants, bands and motifs, repeated all round.

A composer lays out a whole board from a few choices. The class's symmetry is then imposed on it,
and a flip or two may bring it to 60 white. Of a handful of such boards, the smoothest is kept.
"""

import itertools
import random
from collections import Counter
from collections.abc import Callable

from pasang.patterns import composing
from pasang.patterns.composing import Board, Field
from pasang.patterns.symmetry import Symmetry
from pasang.rules import SIZE, Point

_CANDIDATES = 5

_MOTIFS = (
    ("o...o", ".o.o.", "..o.."),  # v
    ("o...o", "oo.oo", ".ooo.", "..o.."),  # A thick v
    ("o.o.o", "o.o.o", ".o.o."),  # w
    (".o.", "ooo", ".o."),  # Plus
    ("o.o", ".o.", "o.o"),  # Cross
    ("..o..", ".o.o.", "o.o.o", ".o.o.", "..o.."),  # Lozenge
    ("ooo", "o..", "o.o"),  # Hook
    ("oo..", ".oo.", "..oo"),  # Steps
)


def best_board(kind: Symmetry, seed: int) -> Board:
    """The smoothest of a few playable boards of this class."""
    rng = random.Random(f"{kind} {seed}")
    boards = (compose(kind, rng) for _ in itertools.count())
    playable = (board for board in boards if composing.is_playable_as(board, kind))
    while True:
        candidates = itertools.islice(playable, _CANDIDATES)
        best = min(candidates, key=lambda board: _roughness(board, kind))
        if not composing.has_hooked_cross(best, kind):
            return best


def compose(kind: Symmetry, rng: random.Random) -> Board:
    """A board with at least this symmetry, which may still lack 60 white tokens."""
    field = rng.choice(_COMPOSERS)(rng)
    if rng.random() < 0.3:
        field = _framed(field, rng.choice(_COMPOSERS)(rng), rng)
    if kind is not Symmetry.SQUARE and rng.random() < 0.25:
        field = _broken_at_centre(field, rng)
    groups = composing.tied_points(kind, _quadrant_first if rng.random() < 0.5 else _wedge_first)
    return composing.nudged(composing.symmetrical(field, groups), groups, rng)


def _quadrant_first(point: Point) -> tuple[int, int]:
    """The top right quadrant is the part that is repeated."""
    return point.rank + point.file, point.rank


def _wedge_first(point: Point) -> tuple[int, int]:
    """The wedge above the gadong is the part that is repeated."""
    return point.rank, point.file


def _stripes(rng: random.Random) -> Callable[[int], bool]:
    """Bands one or two wide: the rhythm of a twill."""
    rhythm = rng.choice(("oo..", "oo..", "oo..", "o.", "oo.o..", "ooo...", "oo.", "o.."))
    shift = rng.randrange(len(rhythm))
    return lambda n: rhythm[(n + shift) % len(rhythm)] == "o"


def _twill(rng: random.Random) -> Field:
    """Diagonal bands, folded into chevrons and lozenges. Figure and ground are one shape."""
    band = _stripes(rng)
    fold_x = rng.randint(-1, 5)
    fold_y = rng.randint(-1, 5)
    way = rng.choice((1, -1))
    return lambda x, y: band(abs(x - fold_x) + way * abs(y - fold_y))


def _nested(rng: random.Random) -> Field:
    """Squares within squares, about a point of the quadrant."""
    band = _stripes(rng)
    centre = rng.randint(0, 5)
    distance = rng.choice((max, min))
    return lambda x, y: band(distance(abs(abs(x) - centre), abs(abs(y) - centre)))


def _tile(rng: random.Random, side: int) -> Field:
    """A square tile with a symmetry of its own."""
    last = side - 1
    folds: list[Callable[[int, int], tuple[int, int]]] = [
        lambda x, y: (min(x, y), max(x, y)),
        lambda x, y: (min(x, last - x), min(y, last - y)),
        lambda x, y: min((x, y), (last - x, last - y), (y, x), (last - y, last - x)),
        lambda x, y: min((x, y), (y, last - x), (last - x, last - y), (last - y, x)),
    ]
    fold = rng.choice(folds)
    bits = rng.getrandbits(side * side)

    def white(x: int, y: int) -> bool:
        across, up = fold(x % side, y % side)
        return bool((bits >> (across * side + up)) & 1)

    return white


def _quadrants(rng: random.Random) -> Field:
    """A 5 × 5 tile, translated into each quadrant, between plain or beaded axes."""
    tile = _tile(rng, 5)
    axis = _stripes(rng)

    def white(x: int, y: int) -> bool:
        if x == 0 or y == 0:
            return axis(abs(x + y))
        return tile(x - 1 if x > 0 else x, y - 1 if y > 0 else y)

    return white


def _overlapping_tiles(rng: random.Random) -> Field:
    """Four 6 × 6 tiles that share the axes."""
    tile = _tile(rng, 6)
    return lambda x, y: tile(x + 5 if x < 0 else x, y + 5 if y < 0 else y)


def _motifs(rng: random.Random) -> Field:
    """A motif, outlined in the other colour, on a twill."""
    motif = rng.choice(_MOTIFS)
    ground = _twill(rng)
    is_figure_white = rng.random() < 0.5
    width = len(motif[0])
    left = rng.choice((-(width // 2), 1, 6 - width))
    bottom = rng.randint(1, 6 - len(motif))
    rows = rng.choice((motif, motif[::-1]))
    figure = {
        (left + x, bottom + y)
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
        if cell == "o"
    }
    outline = {
        (x + across, y + up) for x, y in figure for across, up in ((1, 0), (-1, 0), (0, 1), (0, -1))
    }

    def white(x: int, y: int) -> bool:
        if (x, y) in figure:
            return is_figure_white
        if (x, y) in outline:
            return not is_figure_white
        return ground(x, y)

    return white


_COMPOSERS = (_twill, _twill, _twill, _nested, _quadrants, _overlapping_tiles, _motifs, _motifs)


def _framed(inner: Field, outer: Field, rng: random.Random) -> Field:
    """One field in a square or a lozenge at the centre, and another around it."""
    radius = rng.randint(2, 4)
    is_lozenge = rng.random() < 0.5

    def white(x: int, y: int) -> bool:
        inside = abs(x) + abs(y) <= radius + 1 if is_lozenge else max(abs(x), abs(y)) <= radius
        return inner(x, y) if inside else outer(x, y)

    return white


def _broken_at_centre(field: Field, rng: random.Random) -> Field:
    """A field with all four mirrors, but for a centre that has fewer."""
    centre = _twill(rng)
    radius = rng.randint(2, 3)
    return lambda x, y: (
        centre(x, y) if max(abs(x), abs(y)) <= radius else field(*sorted((abs(x), abs(y))))
    )


def _roughness(board: Board, kind: Symmetry) -> float:
    """How far a board is from bands: it counts long runs, solid blocks and patches of chequer."""
    cells = composing.cells_of(board)
    rows = [cells[start : start + SIZE] for start in range(0, len(cells), SIZE)]
    lines = "/".join(rows + [cells[file::SIZE] for file in range(SIZE)])
    squares = Counter(
        upper[file : file + 2] + lower[file : file + 2]
        for upper, lower in itertools.pairwise(rows)
        for file in range(SIZE - 1)
    )
    solid = lines.count("xxxx") + lines.count("oooo") + 1.5 * (squares["xxxx"] + squares["oooo"])
    chequer = squares["xoox"] + squares["oxxo"]
    if kind is Symmetry.NIGHT_AND_DAY:  # Its mirrored halves read only when they are bold.
        return 0.3 * solid + chequer
    return max(solid, 8) + 0.5 * max(chequer, 24)
