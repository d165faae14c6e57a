"""Drawing the ready-made pieces, in any colour. Each lies within 48 units of the origin."""

import cmath
import math
from typing import NamedTuple

from PIL import Image

from pasang.themes.drawing import rasterise
from pasang.themes.making.colours import BLACK, WHITE, brightness, mixed


class _Shape(NamedTuple):
    """Paths: what lies behind the body, the body, lines on it, and spots of a bright colour."""

    body: str
    lines: str = ""
    spots: str = ""
    behind: str = ""


def _oval(x: float, y: float, across: float, down: float | None = None) -> str:
    arc = f"a{across} {down or across} 0 1 0"
    return f"M{x - across:.1f} {y:.1f}{arc} {2 * across} 0{arc} {-2 * across} 0z"


def _at(radius: float, turns: float) -> str:
    """A point so far round, clockwise from the top."""
    point = cmath.rect(radius, math.tau * (turns - 0.25))
    return f"{point.real:.1f} {point.imag + 3:.1f}"


def _both_sides(path: str) -> str:
    """A path whose distances across are marked with ±, and its mirror image."""
    return path.replace("±", "") + path.replace("±", "-")


_FIFTHS = [n / 5 for n in range(5)]
_SHAPES = {
    "pebble": _Shape(_oval(0, 0, 41)),
    "button": _Shape(
        _oval(0, 0, 42),
        _oval(0, 0, 30),
        "".join(_oval(x, y, 4.5) for x in (-9, 9) for y in (-9, 9)),
    ),
    "shell": _Shape(
        "M0 38L-41 2Q-49-14-35-21Q-34-37-16-35Q0-48 16-35Q34-37 35-21Q49-14 41 2z",
        _both_sides("M0 36L±33-18M0 36L±15-32") + "M0 36V-36",
        behind="M-17 22H17L20 42H-20z",
    ),
    "flower": _Shape(
        f"M{_at(22, -0.1)}"
        + "".join(f"C{_at(62, t - 0.09)} {_at(62, t + 0.09)} {_at(22, t + 0.1)}" for t in _FIFTHS),
        "".join(f"M{_at(17, t)}L{_at(31, t)}" for t in _FIFTHS),
        _oval(0, 3, 11),
    ),
    "leaf": _Shape(
        "M-33 33C-52-14-16-44 42-42C44 16 14 52-33 33z",
        "M-33 33L26-26M-18 18V-10M-18 18H10M0 0V-24M0 0H24",
        behind="M-46 41L-33 28-28 33-41 46z",
    ),
    "star": _Shape(
        "M" + "L".join(f"{_at(48, t)} {_at(25, t + 0.1)}" for t in _FIFTHS) + "z",
        "".join(f"M0 3L{_at(38, t)}" for t in _FIFTHS),
        _oval(0, 3, 7),
    ),
    "gem": _Shape(
        "M0-47L43 0 0 47-43 0z",
        "M0-25L23 0 0 25-23 0zM0-45V-25M0 45V25M-41 0H-23M41 0H23",
        "M0-9L8 0 0 9-8 0z",
    ),
    "heart": _Shape("M0 43C-72-8-30-62 0-22C30-62 72-8 0 43z", "M-31-8Q-31-24-17-24"),
    "fish": _Shape(
        "M-47 0C-30-36 14-34 27-6L46-24Q38 0 46 24L27 6C14 34-30 36-47 0z",
        "M-19-17Q-9 0-19 17M0-12Q7-6 0 0Q7 6 0 12",
        _oval(-30, -5, 4),
        "M-18-22Q0-48 16-36L12-16zM-12 22Q0 42 12 34L10 16z",
    ),
    "turtle": _Shape(
        _oval(0, 5, 29, 33),
        "M0-10L13-2V13L0 21-13 13V-2zM0-10V-26M0 21V36" + _both_sides("M±13-2L±24-9M±13 13L±24 20"),
        behind=_oval(0, -35, 10, 12)
        + _both_sides("M±16-20Q±42-36 ±47-6Q±34-14 ±22-4zM±24 16Q±42 28 ±34 44Q±22 42 ±14 30z"),
    ),
    "butterfly": _Shape(
        _both_sides("M0-6C±18-52 ±58-44 ±43-8Q±38 2 ±24 3C±54 22 ±20 60 0 14z"),
        "M0-16V24" + _both_sides("M0-16Q±3-30 ±10-35"),
        "".join(_oval(x * 29, -19, 6) + _oval(x * 20, 22, 4.5) for x in (-1, 1)),
    ),
    "boat": _Shape(
        "M-47 10Q0 24 47 10Q38 41 18 41H-18Q-38 41-47 10zM4-46Q36-24 38 4L4 9zM-5-34V9L-33 5z",
        "M-28 27Q0 33 28 27",
        behind="M-2.5-46H2.5V20H-2.5z",
    ),
}


def draw(name: str, colour: str, side: int) -> Image.Image:
    """A shape in a colour, on a clear square."""
    shape = _SHAPES[name]
    is_dark = brightness(colour) < 0.25
    light = mixed(colour, WHITE, 0.3 if is_dark else 0.5)
    dark = mixed(colour, BLACK, 0.24)
    edge = mixed(colour, WHITE, 0.3) if is_dark else mixed(colour, BLACK, 0.5)
    is_light = brightness(colour) > 0.6
    lines = mixed(colour, BLACK if is_light else WHITE, 0.4)
    spots = mixed(colour, BLACK, 0.55) if is_light else mixed(colour, "#fff3c0", 0.8)
    return rasterise(f"""
        <svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}"
            viewBox="-50 -50 100 100" stroke-linejoin="round" stroke-linecap="round">
          <radialGradient id="glaze" gradientUnits="userSpaceOnUse" cx="-14" cy="-18" r="66">
            <stop stop-color="{light}"/>
            <stop offset=".5" stop-color="{colour}"/>
            <stop offset="1" stop-color="{dark}"/>
          </radialGradient>
          <path d="{shape.behind}" fill="{dark}" stroke="{edge}" stroke-width="2.5"/>
          <path d="{shape.body}" fill="url(#glaze)" stroke="{edge}" stroke-width="2.5"/>
          <path d="{shape.lines}" fill="none" stroke="{lines}" stroke-width="2.5"/>
          <path d="{shape.spots}" fill="{spots}"/>
        </svg>""")
