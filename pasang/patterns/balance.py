"""Reaching 60 white tokens in orderly ways, which keep a pattern's figure and its symmetry."""

from collections.abc import Callable
from typing import NamedTuple

from pasang.patterns import brushes, symmetry
from pasang.patterns.pattern import WHITE_TOKENS
from pasang.patterns.symmetry import Symmetry
from pasang.rules import GADONG, POINTS, SIZE, Point
from pasang.rules.geometry import offset
from pasang.system.i18n import mark

Cost = Callable[[Point], float]

_EDGE = [p for p in POINTS if 0 in p or SIZE - 1 in p]
# What it costs to flip a token of the ground, beyond its place in an ornament, which is under 10.
_BESIDE_FIGURE = 60
_CORNER_TO_FIGURE = 24
_WITHIN_FIGURE = 150
_FIGURE = 400
# Each gives the order in which it takes the ground, by distances across and up from the gadong.
_ORNAMENTS: dict[str, Callable[[int, int], float]] = {
    mark("Border"): lambda x, y: 2 * (5 - max(x, y)) + (5 - min(x, y)) / 4,
    mark("Corners"): lambda x, y: 10 - x - y + abs(x - y) / 20,
    mark("Bands"): lambda x, y: 2 * (5 - y) + (5 - x) / 4,
    mark("Checks"): lambda x, y: 6 * ((x + y) % 2) + (10 - x - y) / 3,
}
_LEAST_SEEN = mark("Edges of shapes")


class Way(NamedTuple):
    """One way to balance. Its harm is how far it trespasses on the figure."""

    title: str
    cells: str
    harm: float


def balanced(cells: str) -> str:
    """The cells with 60 white tokens, by the best of the ways."""
    return ways(cells)[0].cells


def ways(cells: str) -> list[Way]:
    """Different ways, the best first. An ornament is offered where there is a ground for it."""
    harms = _harms(cells)
    groups = _groups(cells)

    def way(title: str, cost: Cost) -> Way:
        flipped = _cheapest(cells, groups, cost)
        result = "".join(
            symmetry.swapped(cell) if point in flipped else cell
            for point, cell in zip(POINTS, cells, strict=True)
        )
        return Way(title, result, sum(harms[point] for point in flipped))

    def in_order(ornament: Callable[[int, int], float]) -> Cost:
        return lambda p: (
            1 + harms[p] + ornament(abs(p.file - GADONG.file), abs(p.rank - GADONG.rank))
        )

    ornaments = [way(title, in_order(ornament)) for title, ornament in _ORNAMENTS.items()]
    ornaments.sort(key=lambda found: found.harm)
    # The fewest flips, on the edges of shapes, where a change shows least.
    quiet = way(_LEAST_SEEN, lambda point: 1000 + _like_neighbours(cells, point))
    is_ground = [harms[point] < _WITHIN_FIGURE for point in _EDGE]
    has_ground = sum(is_ground) > 0.6 * len(_EDGE) and list(harms.values()).count(0) >= 8
    found = [*ornaments, quiet] if has_ground else [quiet, *ornaments]
    return [each for n, each in enumerate(found) if all(each.cells != w.cells for w in found[:n])]


class _Plan(NamedTuple):
    """Some points to flip, and what that costs."""

    cost: float
    points: tuple[Point, ...]


def _cheapest(cells: str, groups: list[tuple[Point, ...]], cost: Cost) -> set[Point]:
    """Whole groups flip together, so this is a knapsack."""
    plans = {0: _Plan(0, ())}  # By how many white tokens they add.
    for group in groups:
        gain = sum(1 if cells[offset(point)] == "x" else -1 for point in group)
        price = sum(map(cost, group))
        for total, plan in list(plans.items()):
            if total + gain not in plans or plan.cost + price < plans[total + gain].cost:
                plans[total + gain] = _Plan(plan.cost + price, plan.points + group)
    return set(plans[WHITE_TOKENS - cells.count("o")].points)


def _harms(cells: str) -> dict[Point, int]:
    """The ground is the colour that there is too much of, wherever it reaches the edge."""
    ground = "x" if cells.count("o") < WHITE_TOKENS else "o"
    figure = {p for p, cell in zip(POINTS, cells, strict=True) if cell not in (ground, "+")}
    outside = brushes.region(cells, [p for p in _EDGE if p not in figure])

    def harm(point: Point) -> int:
        if point not in outside:
            return _FIGURE if point in figure else _WITHIN_FIGURE
        if figure.intersection(brushes.beside(point)):
            return _BESIDE_FIGURE
        return _CORNER_TO_FIGURE if figure.intersection(_around(point)) else 0

    return {point: harm(point) for point in POINTS if point != GADONG}


def _groups(cells: str) -> list[tuple[Point, ...]]:
    found = symmetry.classify(cells)
    if found is Symmetry.NONE and (mirror := symmetry.mirror_of(cells)):
        return sorted({tuple(sorted({p, mirror(p)})) for p in POINTS if p != GADONG})
    return [tuple(orbit) for orbit in symmetry.orbits(found)]


def _around(point: Point) -> list[Point]:
    around = (Point(point.file + f, point.rank + r) for f in (-1, 0, 1) for r in (-1, 0, 1))
    return [other for other in around if min(other) >= 0 and max(other) < SIZE]


def _like_neighbours(cells: str, point: Point) -> int:
    return sum(cells[offset(other)] == cells[offset(point)] for other in _around(point))
