"""Where the points lie between a grid's four corners, in perspective if need be."""

import math

from pasang.rules import SIZE
from pasang.themes.manifest import Spot


class Grid:
    """The places of a board's points. `step` is the distance between those in its middle."""

    def __init__(self, corners: list[Spot]) -> None:
        """The corners go round from a11 by way of k11, and must be convex."""
        self._origin, right, far, down = (complex(*corner) for corner in corners)
        # The projective map of the unit square onto a quadrilateral, as Heckbert gives it.
        skew = self._origin - right + far - down
        to_right = right - far
        to_down = down - far
        self._g = _cross(skew, to_down) / _cross(to_right, to_down)
        self._h = _cross(to_right, skew) / _cross(to_right, to_down)
        self._across = right * (1 + self._g) - self._origin
        self._down = down * (1 + self._h) - self._origin
        self.step = self.step_at(SIZE // 2, SIZE // 2)

    def place(self, file: float, rank: float) -> Spot:
        """Where a point lies. It may be between the lines, or beyond them."""
        u = file / (SIZE - 1)
        v = 1 - rank / (SIZE - 1)
        depth = max(self._g * u + self._h * v + 1, 1e-3)
        spot = (self._origin + self._across * u + self._down * v) / depth
        return spot.real, spot.imag

    def step_at(self, file: float, rank: float) -> float:
        """The distance to the nearest neighbouring point."""
        across = math.dist(self.place(file - 0.5, rank), self.place(file + 0.5, rank))
        return min(across, math.dist(self.place(file, rank - 0.5), self.place(file, rank + 0.5)))


def _cross(a: complex, b: complex) -> float:
    return (a.conjugate() * b).imag
