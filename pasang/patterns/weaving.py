"""The woven style of generated pattern: a ground, with perhaps a medallion or a border.

A board is held as an integer with a bit for each white token, so that thousands of compositions
can be tried. Only those that come to 60 white by themselves are kept: nothing is patched.
"""

import itertools
import random
from collections.abc import Iterator
from functools import cache

from pasang.patterns import motifs, symmetry
from pasang.patterns.motifs import Field
from pasang.patterns.pattern import WHITE_TOKENS, Pattern
from pasang.patterns.symmetry import CLASSES, Symmetry
from pasang.rules import GADONG, POINTS, SIZE, Point
from pasang.rules.geometry import offset

# The most orderly of a few candidates is kept. A class with no mirror needs more of them.
_CANDIDATES = {Symmetry.NIGHT_AND_DAY: 7, Symmetry.FOUR_FOLD: 4}
_PLANS = ("ground", "corners", "medallion", "border", "border")
_NEARLY_ALIKE = 16  # Tokens.
_MOST_TRIES = 6000  # For patterns like a given one, of which there may be few.


def weave(kind: Symmetry, seed: int) -> Pattern:
    """One pattern of exactly this class. It repeats from its seed."""
    rng = random.Random(f"woven {kind} {seed}")
    boards = (_composed(kind, rng) for _ in itertools.count())
    candidates = itertools.islice(_playable(boards, kind), _CANDIDATES.get(kind, 3))
    best = min(candidates, key=_disorder)
    return Pattern(_cells(best), f"{kind.label} {seed}")


def sheet(kind: Symmetry | None, seed: int, count: int = 24) -> list[Pattern]:
    """Different patterns of one class, or of each class in turn."""
    found: list[Pattern] = []
    for number in range(seed, seed + 20 * count):
        pattern = weave(kind or CLASSES[len(found) % len(CLASSES)], number)
        if all(_differ(pattern.cells, other.cells) for other in found):
            found.append(pattern)
        if len(found) == count:
            break
    return found


def _differ(cells: str, other: str) -> bool:
    """Whether two are worth showing side by side: not nearly alike, nor nearly opposite."""
    changes = (_board(cells) ^ _board(other)).bit_count()
    return _NEARLY_ALIKE < changes < 2 * WHITE_TOKENS - _NEARLY_ALIKE


def more_like(cells: str, seed: int, count: int = 24) -> list[Pattern]:
    """Playable patterns that keep most of this one, and weave its centre or its border anew."""
    rng = random.Random(f"like {cells} {seed}")
    kind = symmetry.classify(cells)
    original = _board(cells)

    def varied() -> int:
        other = _composed(Symmetry.SQUARE if kind is Symmetry.NONE else kind, rng)
        return _inlaid(other, original, rng.choice(_variable_parts()))

    boards = dict.fromkeys(varied() for _ in range(_MOST_TRIES))
    boards.pop(original, None)
    candidates = list(itertools.islice(_playable(iter(boards), kind), 3 * count))
    candidates.sort(key=lambda board: _disorder(board) + (board ^ original).bit_count() / 2)
    return [Pattern(_cells(board)) for board in candidates[:count]]


def _where(field: Field) -> int:
    places = ((point.file - GADONG.file, point.rank - GADONG.rank) for point in POINTS)
    return sum(1 << at for at, place in enumerate(places) if any(place) and field(*place))


@cache
def _square(radius: int) -> int:
    return _where(lambda x, y: max(abs(x), abs(y)) <= radius)


@cache
def _lozenge(radius: int) -> int:
    return _where(lambda x, y: abs(x) + abs(y) <= radius)


@cache
def _variable_parts() -> list[int]:
    whole = _square(5)
    axes = _where(lambda x, y: x * y == 0)
    centres = [_square(2), _square(3), _lozenge(3), _lozenge(4)]
    borders = [whole ^ inside for inside in (_square(4), _square(3), _lozenge(6), _lozenge(7))]
    return [axes, *centres, *borders, _square(1) | borders[0], _lozenge(2) | borders[3]]


def _inlaid(inlay: int, ground: int, part: int) -> int:
    return inlay & part | ground & ~part


def _board(cells: str) -> int:
    return int(cells[::-1].translate(str.maketrans("x+o", "001")), 2)


def _cells(board: int) -> str:
    tokens = f"{board:0{len(POINTS)}b}"[::-1].translate(str.maketrans("01", "xo"))
    return f"{tokens[: offset(GADONG)]}+{tokens[offset(GADONG) + 1 :]}"


@cache
def _grounds(kind: Symmetry) -> list[list[int]]:
    """Each family of fields as whole boards, with one sector repeated all round."""

    def precedence(point: Point) -> tuple[bool, bool, int, int]:
        return point.rank > GADONG.rank, point.file >= GADONG.file, point.rank, point.file

    sectors = []
    for orbit in symmetry.orbits(kind):
        leader = max(orbit, key=precedence)
        alike = sum(1 << offset(point) for point in orbit if orbit[point] == orbit[leader])
        opposite = sum(1 << offset(point) for point in orbit) ^ alike
        sectors.append((leader.file - GADONG.file, leader.rank - GADONG.rank, alike, opposite))
    return [
        [sum(alike if field(x, y) else other for x, y, alike, other in sectors) for field in family]
        for family in motifs.families(kind)
    ]


def _ground(kind: Symmetry, rng: random.Random) -> int:
    return rng.choice(rng.choice(_grounds(kind))) ^ rng.choice((0, _square(5)))


def _composed(kind: Symmetry, rng: random.Random) -> int:
    ground = _ground(kind, rng)
    if kind is Symmetry.NIGHT_AND_DAY:  # Every part must swap its colours in a mirror.
        part = rng.choice((0, _square(2), _square(3), _square(4), *map(_lozenge, range(3, 9))))
        inlay = rng.choice((_ground(kind, rng), ground ^ _square(5)))
        return _inlaid(inlay, ground, part)
    plain = rng.choice((0, _square(5)))
    # A quarter turn alone is hard to see, so it is set off by a part that has every mirror.
    plans = ("medallion", "medallion", "border") if kind is Symmetry.FOUR_FOLD else _PLANS
    match rng.choice(plans):
        case "medallion":
            shape, radius = rng.choice(((_lozenge, 2), (_lozenge, 3), (_square, 1)))
            ground = _inlaid(plain, ground, shape(radius + 1))
            return _inlaid(_ground(Symmetry.SQUARE, rng), ground, shape(radius))
        case "border":
            shape, radius = rng.choice(((_lozenge, 6), (_lozenge, 7), (_square, 3), (_square, 4)))
            border = _inlaid(plain, _ground(Symmetry.SQUARE, rng), shape(radius + 1))
            return _inlaid(ground, border, shape(radius))
        case "corners":
            return _inlaid(ground, plain, rng.choice((_lozenge(7), _lozenge(8), _lozenge(9))))
    return _inlaid(_ground(Symmetry.SQUARE, rng), ground, rng.choice((0, _square(1), _lozenge(2))))


def _playable(boards: Iterator[int], kind: Symmetry) -> Iterator[int]:
    for board in boards:
        if board.bit_count() == WHITE_TOKENS:
            cells = _cells(board)
            if symmetry.classify(cells) is kind and not has_hooked_cross(cells):
                yield board


def has_hooked_cross(cells: str) -> bool:
    """Quarter turns make a swastika by chance, which no class should be handed."""
    if symmetry.classify(cells) not in (Symmetry.FOUR_FOLD, Symmetry.NIGHT_AND_DAY):
        return False
    for arm, under_hook in _hooked_arms():
        colours = {cells[at] for at in arm}
        if len(colours) == 1 and not any(cells[at] in colours for at in under_hook):
            return True
    return False


@cache
def _hooked_arms() -> list[tuple[list[int], list[int]]]:
    """Each arm with a hook that fits on the board, and the points that the hook lies over."""

    def offsets(places: list[complex]) -> list[int]:
        points = (Point(GADONG.file + int(z.real), GADONG.rank + int(z.imag)) for z in places)
        return [offset(point) for point in points if point in POINTS]

    arms = []
    # Places are complex numbers, so that multiplying by `bend` turns a step by a right angle.
    for step, length, bend in itertools.product((1j, 1 + 1j), range(2, 6), (1j, -1j)):
        elbow, aside = length * step, step * bend
        arm = [n * step for n in range(1, length + 1)] + [elbow + aside, elbow + 2 * aside]
        if len(offsets(arm)) == len(arm):
            arms.append((offsets(arm), offsets([elbow - step + aside, elbow - step + 2 * aside])))
    return arms


def _disorder(board: int) -> float:
    """Cloth repeats a few small shapes, and has no large blank patch. Noise has many shapes."""
    window = 0b111 | 0b111 << SIZE | 0b111 << 2 * SIZE
    corners = (rank * SIZE + file for rank in range(SIZE - 2) for file in range(SIZE - 2))
    shapes = [board >> corner & window for corner in corners]
    return len(set(shapes)) + 1.5 * (shapes.count(0) + shapes.count(window))
