"""New patterns in the manner of woven cloth.

A composer lays out a whole board from a few choices. The class's symmetry is then imposed on
it, and it is balanced. Of a handful of such candidates, the one most like weaving is kept.
"""

import itertools
import random
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from pasang.patterns import symmetry
from pasang.patterns.pattern import WHITE_TOKENS, Pattern
from pasang.patterns.symmetry import Symmetry
from pasang.rules import GADONG, POINTS, SIZE
from pasang.rules.geometry import offset

# Whether the token is white, so many steps right of and above the gadong.
Design = Callable[[int, int], bool]

CANDIDATES = 5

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


def generate(kind: Symmetry, seed: int) -> Pattern:
    rng = random.Random(f"{kind} {seed}")
    candidates = _candidates(kind, rng)
    cells = min((next(candidates) for _ in range(CANDIDATES)), key=lambda c: _roughness(c, kind))
    return Pattern(cells, f"{kind.label} {seed}")


def _candidates(kind: Symmetry, rng: random.Random) -> Iterator[str]:
    while True:
        design = rng.choice(_COMPOSERS)(rng)
        if rng.random() < 0.3:
            design = _framed(design, rng.choice(_COMPOSERS)(rng), rng)
        if kind is not Symmetry.SQUARE and rng.random() < 0.25:
            design = _broken_at_centre(design, rng)
        cells = _impose(design, kind, rng)
        if cells and symmetry.classify(cells) is kind:
            yield cells


def _stripes(rng: random.Random) -> Callable[[int], bool]:
    """Bands one or two wide: the rhythm of a twill."""
    rhythm = rng.choice(("oo..", "oo..", "oo..", "o.", "oo.o..", "ooo...", "oo.", "o.."))
    shift = rng.randrange(len(rhythm))
    return lambda n: rhythm[(n + shift) % len(rhythm)] == "o"


def _twill(rng: random.Random) -> Design:
    """Diagonal bands, folded into chevrons and lozenges. Figure and ground are one shape."""
    band, fold_x, fold_y = _stripes(rng), rng.randint(-1, 5), rng.randint(-1, 5)
    way = rng.choice((1, -1))
    return lambda x, y: band(abs(x - fold_x) + way * abs(y - fold_y))


def _nested(rng: random.Random) -> Design:
    """Squares within squares, about a point of the quadrant."""
    band, centre = _stripes(rng), rng.randint(0, 5)
    corner = rng.choice((max, min))
    return lambda x, y: band(corner(abs(abs(x) - centre), abs(abs(y) - centre)))


def _tile(rng: random.Random, side: int) -> Design:
    """A square tile with a symmetry of its own."""
    last = side - 1
    folds: list[Callable[[int, int], tuple[int, int]]] = [
        lambda x, y: (min(x, y), max(x, y)),
        lambda x, y: (min(x, last - x), min(y, last - y)),
        lambda x, y: min((x, y), (last - x, last - y), (y, x), (last - y, last - x)),
        lambda x, y: min((x, y), (y, last - x), (last - x, last - y), (last - y, x)),
    ]
    fold, bits = rng.choice(folds), rng.getrandbits(side * side)

    def white(x: int, y: int) -> bool:
        across, up = fold(x % side, y % side)
        return bool(bits >> (across * side + up) & 1)

    return white


def _quadrants(rng: random.Random) -> Design:
    """A 5 × 5 tile, translated into each quadrant, between plain or beaded axes."""
    tile, axis = _tile(rng, 5), _stripes(rng)
    return lambda x, y: tile(x - (x > 0), y - (y > 0)) if x and y else axis(abs(x + y))


def _overlapping_tiles(rng: random.Random) -> Design:
    """Four 6 × 6 tiles that share the axes."""
    tile = _tile(rng, 6)
    return lambda x, y: tile(x + 5 * (x < 0), y + 5 * (y < 0))


def _motifs(rng: random.Random) -> Design:
    """A motif, outlined in the other colour, on a twill."""
    motif, ground, white = rng.choice(_MOTIFS), _twill(rng), rng.random() < 0.5
    width = len(motif[0])
    left = rng.choice((-(width // 2), 1, 6 - width))
    bottom = rng.randint(1, 6 - len(motif))
    rows = motif[:: rng.choice((1, -1))]
    figure = {
        (left + x, bottom + y) for y, r in enumerate(rows) for x, c in enumerate(r) if c == "o"
    }
    edge = {(x + dx, y + dy) for x, y in figure for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}
    return lambda x, y: white if (x, y) in figure else not white if (x, y) in edge else ground(x, y)


_COMPOSERS = (_twill, _twill, _twill, _nested, _quadrants, _overlapping_tiles, _motifs, _motifs)


def _framed(inner: Design, outer: Design, rng: random.Random) -> Design:
    radius, lozenge = rng.randint(2, 4), rng.random() < 0.5

    def white(x: int, y: int) -> bool:
        inside = abs(x) + abs(y) <= radius + 1 if lozenge else max(abs(x), abs(y)) <= radius
        return inner(x, y) if inside else outer(x, y)

    return white


def _broken_at_centre(design: Design, rng: random.Random) -> Design:
    """A design with all four mirrors, but for a centre that has fewer."""
    centre, radius = _twill(rng), rng.randint(2, 3)
    return lambda x, y: (
        centre(x, y) if max(abs(x), abs(y)) <= radius else design(*sorted((abs(x), abs(y))))
    )


class _Spread(NamedTuple):
    """An orbit: the point that a design colours, and the cells that follow it or oppose it."""

    x: int
    y: int
    alike: list[int]
    opposite: list[int]


@cache
def _spreads(kind: Symmetry, by_quadrant: bool) -> list[_Spread]:
    """The leading points fill either the top right quadrant, or the wedge above the gadong."""
    spreads = []
    for orbit in symmetry.orbits(kind):
        leader = max(orbit, key=lambda p: (p.rank + by_quadrant * p.file, p.rank, p.file))
        alike = [offset(point) for point in orbit if orbit[point] == orbit[leader]]
        opposite = [offset(point) for point in orbit if orbit[point] != orbit[leader]]
        spreads.append(
            _Spread(leader.file - GADONG.file, leader.rank - GADONG.rank, alike, opposite)
        )
    return spreads


def _impose(design: Design, kind: Symmetry, rng: random.Random) -> str | None:
    """Repeat one sector of a design all round. None if it cannot then be balanced neatly."""
    spreads = _spreads(kind, rng.random() < 0.5)
    whites = [design(spread.x, spread.y) for spread in spreads]
    counts = [
        len(s.alike if white else s.opposite) for s, white in zip(spreads, whites, strict=True)
    ]
    surplus = sum(counts) - WHITE_TOKENS
    # Flips on an axis or a diagonal look meant. Two at most may be made.
    axial = [n for n, (x, y, _, _) in enumerate(spreads) if x * y == 0 or abs(x) == abs(y)]
    fixes = [n for n in axial if whites[n] == (surplus > 0)]
    surplus = abs(surplus)
    for n in rng.sample(fixes, min(2, len(fixes))):
        if len(spreads[n].alike) <= surplus:
            whites[n], surplus = not whites[n], surplus - len(spreads[n].alike)
    if surplus:
        return None
    cells = ["x"] * len(POINTS)
    for spread, white in zip(spreads, whites, strict=True):
        for at in spread.alike if white else spread.opposite:
            cells[at] = "o"
    cells[offset(GADONG)] = "+"
    return "".join(cells)


def _roughness(cells: str, kind: Symmetry) -> float:
    """Woven figures are bands: few long runs, solid blocks or patches of chequer."""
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
