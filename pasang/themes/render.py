"""Drawing a theme's five images. This can be slow, so it runs in a worker process."""

import io
import math
import sys
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import resvg_py
from PIL import Image

from pasang.errors import FileError
from pasang.files import MB, fault
from pasang.i18n import tr
from pasang.themes import pictures
from pasang.themes.art import Art, Problem, ThemeError
from pasang.themes.manifest import IMAGES, MOST_FRAMES, Manifest
from pasang.themes.source import Source
from pasang.themes.svg import Drawing

_LONGEST_STRIP = 16_000  # Pixels.
_LONGEST_BOARD = 5  # Times its width.
# resvg's default fonts are Windows's and macOS's; without these, text vanishes on Linux.
_FONTS: dict[str, Any] = {
    "font_family": "DejaVu Serif",
    "serif_family": "DejaVu Serif",
    "sans_serif_family": "DejaVu Sans",
    "monospace_family": "DejaVu Sans Mono",
    "cursive_family": "DejaVu Serif",
    "fantasy_family": "DejaVu Sans",
}


def _png(markup: str, has_text: bool) -> bytes:
    fonts = _FONTS if sys.platform == "linux" else {}
    return bytes(resvg_py.svg_to_bytes(markup, dpi=96, skip_system_fonts=not has_text, **fonts))


# An artist changes one image at a time, so the workshop need not wait for the other four.
_remembered_png = lru_cache(4 * len(IMAGES))(_png)


class _Original:
    """An image file of either kind, which can be drawn at any size."""

    def __init__(self, source: Source, name: str, warnings: list[str]) -> None:
        self.name = name
        data = source.read(name)
        if not data.strip():
            raise fault(name, tr("it is empty"))
        self._image: Drawing | Image.Image
        if name.lower().endswith(".svg"):
            self._image = Drawing(source, name, warnings)
        else:
            self._image = pictures.as_shown(pictures.open_picture(data, name))
        self.aspect = self._image.size[0] / self._image.size[1]

    def draw(
        self, width: float, height: float, frames: tuple[int, int] = (1, 1)
    ) -> list[Image.Image]:
        """Frames in a grid of so many across and down, each drawn at the given size."""
        size = max(1, round(width)), max(1, round(height))
        whole = self._image
        if isinstance(whole, Drawing):
            whole = self._rasterise(whole, size[0] * frames[0], size[1] * frames[1])
        if whole.getchannel("A").getbbox() is None:
            raise fault(self.name, tr("it is blank: nothing visible lies on its page"))
        across, down = whole.width / frames[0], whole.height / frames[1]
        boxes = [
            (x * across, y * down, (x + 1) * across, (y + 1) * down)
            for y in range(frames[1])
            for x in range(frames[0])
        ]
        return [whole.crop(box).resize(size, Image.Resampling.LANCZOS) for box in boxes]

    def _rasterise(self, drawing: Drawing, width: int, height: int) -> Image.Image:
        markup = drawing.markup(width, height)
        try:
            draw = _remembered_png if len(markup) < MB else _png
            png = draw(markup, drawing.has_text)
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # A panic in Rust is not an Exception.
            raise fault(self.name, tr("it cannot be drawn: {cause}", cause=error)) from error
        return Image.open(io.BytesIO(png)).convert("RGBA")


def render(source: Source, size: int, starting: Callable[[str], None] = lambda _: None) -> Art:
    """Draw the board `size` pixels long, and the pieces to match. Reports every faulty file."""
    try:
        manifest, warnings = source.manifest()
    except FileError as error:
        manifest, warnings = Manifest(), [str(error)]
    images, errors, step = {}, [], size / 12
    for role in IMAGES:
        try:
            name = _choose_file(source, role, warnings)
            starting(name)
            original = _Original(source, name, warnings)
            if role == "board":
                picture = _board(original, size)
                step = _grid_step(manifest, picture)
            else:
                side = step * manifest.piece_size(role)
                picture = _strip(original, side, manifest.frames.get(role), warnings)
            images[role] = pictures.png_bytes(picture)
        except FileError as error:
            errors.append(str(error))
    if errors:
        raise ThemeError("\n".join(errors))
    return Art(manifest, images, [Problem(text) for text in warnings])


def _choose_file(source: Source, role: str, warnings: list[str]) -> str:
    names = source.images(role)
    if not names:
        if links := source.outside & {f"{role}.svg", f"{role}.png"}:
            raise fault(min(links), tr("it is a link to a file outside the theme's folder"))
        raise fault(role, tr("it is missing; add {name}.svg or {name}.png", name=role))
    if len(names) > 1:
        warnings.append(str(fault(names[1], tr("{name} is used instead", name=names[0]))))
    return names[0]


def _board(original: _Original, size: int) -> Image.Image:
    if not 1 / _LONGEST_BOARD <= original.aspect <= _LONGEST_BOARD:
        raise fault(original.name, tr("one side is more than five times the other"))
    return original.draw(size * min(1, original.aspect), size / max(1, original.aspect))[0]


def _grid_step(manifest: Manifest, board: Image.Image) -> float:
    fractions = manifest.grid_corners(board.width / board.height)
    corners = [(x * board.width, y * board.height) for x, y in fractions]
    return max(math.dist(corners[n - 1], corners[n]) for n in range(4)) / 10


def _strip(
    original: _Original, side: float, stated: int | None, warnings: list[str]
) -> Image.Image:
    length = max(original.aspect, 1 / original.aspect)
    count = stated or (round(length) if abs(length - round(length)) < 0.02 * length**0.5 else 1)
    if count > MOST_FRAMES:
        raise fault(original.name, tr("it has more than {n} frames", n=MOST_FRAMES))
    if not stated and count == 1 and length > 1.9:
        cause = tr("it is not a whole number of square frames, so it is drawn as one")
        warnings.append(str(fault(original.name, cause)))
    frames = (count, 1) if original.aspect >= 1 else (1, count)
    aspect = original.aspect * frames[1] / frames[0]
    square = min(math.ceil(side), _LONGEST_STRIP // count)
    strip = Image.new("RGBA", (square * count, square))
    drawn = original.draw(square * min(1, aspect), square / max(1, aspect), frames)
    for n, frame in enumerate(drawn):
        strip.paste(frame, (n * square + (square - frame.width) // 2, (square - frame.height) // 2))
    return strip
