"""Animation without frames: a loop made from one square picture."""

import cmath
import math

from PIL import Image, ImageDraw

FRAMES = 24

_GLINTS = ((0.3, 0.28), (0.74, 0.42), (0.42, 0.72))  # Where each shows, in turn.


def frames(piece: Image.Image, motion: str) -> list[Image.Image]:
    """One loop of a motion."""
    phases = [n / FRAMES for n in range(FRAMES)]
    if motion == "sparkle":
        return [_sparkling(piece, phase) for phase in phases]
    blendable = piece.convert("RGBa")  # Pillow would otherwise convert it for every frame.
    return [_moved(blendable, motion, phase).convert("RGBA") for phase in phases]


def _moved(piece: Image.Image, motion: str, phase: float) -> Image.Image:
    wave = math.sin(math.tau * phase)
    scale, turn, lift = {
        "bob": (0.95, 0.06 * math.cos(math.tau * phase), 0.04 * wave),
        "pulse": (0.92 + 0.08 * math.cos(math.tau * phase), 0, 0),
        "spin": (1, math.tau * phase, 0),
    }[motion]
    # Pillow asks where each pixel comes from, so this is the movement backwards.
    back = cmath.rect(1 / scale, -turn)
    centre = complex(*piece.size) / 2
    shift = centre - back * (centre - 1j * lift * piece.height)
    matrix = (back.real, -back.imag, shift.real, back.imag, back.real, shift.imag)
    return piece.transform(piece.size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)


def _sparkling(piece: Image.Image, phase: float) -> Image.Image:
    which, age = divmod(phase * len(_GLINTS), 1)
    side = round(0.52 * piece.width * math.sin(math.pi * age))
    frame = piece.copy()
    if side > 2:
        x, y = (round(share * piece.width - side / 2) for share in _GLINTS[int(which)])
        frame.alpha_composite(_glint(side), (x, y))
    return frame


def _glint(side: int) -> Image.Image:
    """A four-pointed star, edged in gold so that it shows on a white piece too."""
    large = Image.new("RGBA", (3 * side, 3 * side))
    for colour, reach in (("#e0a21c", 1.5 * side), ("#fffdf0", 1.15 * side)):
        points = (cmath.rect(reach * (0.22 if n % 2 else 1), n * math.pi / 4) for n in range(8))
        corners = [(1.5 * side + point.real, 1.5 * side + point.imag) for point in points]
        ImageDraw.Draw(large).polygon(corners, colour)
    return large.reduce(3)
