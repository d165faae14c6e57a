"""Drawing the ready-made boards. Each is a grey relief, the same at any size, and then coloured."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np
from PIL import Image, ImageOps

from pasang.themes.making.colours import BLACK, WHITE, mixed

Field = Any  # An array of floats. numpy's own types are lost in its arithmetic.


class _Surface:
    """Each pixel's place, from 0 to 1 across and down, and noise that does not depend on size."""

    def __init__(self, side: int) -> None:
        self._side = side
        self._random = np.random.default_rng(7)
        line = (np.arange(side, dtype=np.float32) + 0.5) / side
        self.x: Field = line[None, :]
        self.y: Field = line[:, None]

    def noise(self, across: int, down: int | None = None) -> Field:
        """Smooth noise, with so many bumps across and down."""
        cells = self._random.normal(size=(down or across, across)).astype(np.float32)
        size = self._side, self._side
        return np.asarray(Image.fromarray(cells).resize(size, Image.Resampling.BICUBIC))


def _wood(surface: _Surface) -> Field:
    rings = (surface.y * 26 + 1.1 * surface.noise(3, 7) + 0.1 * surface.noise(9, 50)) % 1
    late_wood = np.minimum(rings * 1.2, (1 - rings) * 6) ** 3
    return 0.15 - 0.5 * late_wood + 0.13 * surface.noise(10, 420) + 0.12 * surface.noise(2, 9)


def _plait(across: Field, down: Field, over: int) -> tuple[Field, Field]:
    """The relief of strips that pass over so many and under so many, and which way each runs."""
    place = (np.floor(across) + np.floor(down)) % (2 * over)
    runs_across = place < over
    width = np.where(runs_across, down % 1, across % 1)
    length = (place % over + np.where(runs_across, across % 1, down % 1)) / over
    relief = (np.abs(np.sin(np.pi * width)) ** 0.3) * (np.abs(np.sin(np.pi * length)) ** 0.25)
    return relief - 0.78, runs_across


def _mat(surface: _Surface) -> Field:
    relief, runs_across = _plait((surface.x + surface.y) * 30, (surface.y - surface.x + 1) * 30, 2)
    return 1.3 * relief + 0.3 * (runs_across - 0.5) + 0.09 * surface.noise(45)


def _cloth(surface: _Surface) -> Field:
    relief, _ = _plait(surface.x * 170 + 0 * surface.y, surface.y * 170 + 0 * surface.x, 1)
    lozenges = np.abs(surface.x * 17 % 1 - 0.5) + np.abs(surface.y * 17 % 1 - 0.5)
    from_edge = 0.5 - np.maximum(np.abs(surface.x - 0.5), np.abs(surface.y - 0.5))
    border = (from_edge < 1 / 17) & (np.floor(lozenges * 10) % 4 == 0)
    threads = 0.07 * (surface.noise(5, 170) + surface.noise(170, 5))
    return 0.6 * relief + threads + 1.1 * border


def _stone(surface: _Surface) -> Field:
    clouds = sum(surface.noise(cells) / cells**0.9 for cells in (4, 9, 20, 45, 100))
    veins = np.abs(np.sin(5 * surface.x + 7 * surface.y + 6 * clouds))
    return 0.7 * np.exp(-9 * veins) + 0.6 * clouds + 0.06 * surface.noise(330) - 0.05


def _water(surface: _Surface) -> Field:
    glints = (np.exp(-5 * np.abs(surface.noise(n, 2 * n))) for n in (9, 15))
    return 0.42 * sum(glints) + 0.16 * surface.noise(4) - 0.25


def _sand(surface: _Surface) -> Field:
    ripples = np.sin(110 * surface.y + 30 * surface.x + 3.2 * surface.noise(8))
    return 0.17 * ripples + 0.2 * surface.noise(480) + 0.07 * surface.noise(6)


def _leaves(surface: _Surface) -> Field:
    """Rows of pointed leaves, with a rib and veins, and a darker row showing between them."""

    def row(shift: float) -> tuple[Field, Field]:
        across = np.abs(((surface.x + surface.y) * 9 + shift) % 1 - 0.5)
        along = ((surface.y - surface.x + 1) * 4 + shift) % 1
        room = 0.5 * np.sin(np.pi * along) ** 2 + 0.02 - across
        veins = 0.14 * np.sin(50 * (along + across / 2)) + 0.6 * np.exp(-45 * across)
        return veins + np.minimum(room * 9, 0.7) - 0.62, room > 0.02

    front, is_front = row(0)
    back, _ = row(0.5)
    return np.where(is_front, front + 0.1, back - 0.15) + 0.12 * surface.noise(7)


def _paint(surface: _Surface) -> Field:
    return 0.04 * surface.noise(6, 160) + 0.04 * surface.noise(4)


_RELIEFS: dict[str, Callable[[_Surface], Field]] = {
    "wood": _wood,
    "mat": _mat,
    "cloth": _cloth,
    "stone": _stone,
    "water": _water,
    "sand": _sand,
    "leaves": _leaves,
    "paint": _paint,
}


def draw(name: str, colour: str, side: int) -> Image.Image:
    """A square of a material, in a colour."""
    dark = mixed(colour, BLACK, 0.55)
    light = mixed(colour, WHITE, 0.6)
    return ImageOps.colorize(_relief(name, side), dark, light, colour).convert("RGBA")


@lru_cache(len(_RELIEFS) + 2)
def _relief(name: str, side: int) -> Image.Image:
    relief = _RELIEFS[name](_Surface(side))
    return Image.fromarray((127.5 + 110 * relief).clip(0, 255).astype(np.uint8))
