"""theme.prop: the optional settings of a theme. A bad line is a warning, never a failure."""

import dataclasses
import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from pasang.imaging.kinds import MOST_FRAMES
from pasang.system import files
from pasang.system.i18n import tr
from pasang.system.text import numbered_lines, one_line, quoted

FILE_NAME = "theme.prop"
MAKER_FOLDER = ".maker"  # In a theme's folder. It holds originals, and is no part of the theme.
LIMIT = 64 * files.KB
PIECES = ("black", "white", "blue", "red")
IMAGES = ("board", *PIECES)
CORNERS = ("a11", "k11", "k1", "a1")
NO_COLOUR = "#00000000"
RANGES = {
    "coordinate_gap": (0.3, 3),
    "token_size": (0.2, 3),
    "kas_size": (0.2, 3),
    "frame_rate": (1, 30),
}

_TEXTS = ("name", "author", "licence")

Spot = tuple[float, float]


@dataclass(frozen=True)
class Manifest:
    """Colours are #aarrggbb. Sizes are in grid steps, and corners in percent of the board."""

    name: str = ""
    author: str = ""
    licence: str = ""
    background: str = "#ff25221f"
    marks: str = "#ff00a884"
    captures: str = "#ffff5a1f"
    last_move: str = "#ffffd75e"
    coordinates: str = "#ff808080"
    grid_lines: str = "#00000000"
    coordinate_gap: float = 0.68
    token_size: float = 0.95
    kas_size: float = 1.05
    frame_rate: float = 15
    frames: dict[str, int] = field(default_factory=dict)
    corners: dict[str, Spot] = field(default_factory=dict)

    def grid_corners(self, aspect: float) -> list[Spot]:
        """Clockwise from a11, as fractions of a board that is `aspect` times as wide as high."""
        if self.corners:
            percentages = (self.corners[name] for name in CORNERS)
            return [(x / 100, y / 100) for x, y in percentages]
        x = 5 / 12 * min(1, 1 / aspect)
        y = 5 / 12 * min(1, aspect)
        return [(0.5 - x, 0.5 - y), (0.5 + x, 0.5 - y), (0.5 + x, 0.5 + y), (0.5 - x, 0.5 + y)]

    def piece_size(self, piece: str) -> float:
        """In steps of the grid."""
        return self.token_size if piece in ("black", "white") else self.kas_size


class ManifestReading(NamedTuple):
    """The settings, and a warning for each line that was passed over."""

    settings: Manifest
    warnings: list[str]


def read(text: str) -> ManifestReading:
    """Read the text of a theme.prop."""
    values: dict[str, Any] = {"frames": {}, "corners": {}}
    warnings = []
    for number, line in numbered_lines(text):
        if line[0] in "#;![":
            continue
        try:
            _apply(values, *_split(line))
        except ValueError as error:
            warnings.append(str(files.fault(FILE_NAME, error, number)))
    corners = values["corners"]
    if corners and (len(corners) < 4 or not is_convex([corners[name] for name in CORNERS])):
        cause = tr("the corners a11, k11, k1 and a1 must all be given, and go round the grid")
        warnings.append(str(files.fault(FILE_NAME, cause)))
        corners.clear()
    return ManifestReading(Manifest(**values), warnings)


def with_values(text: str, values: Mapping[str, str | None]) -> str:
    """The text of a theme.prop with some keys set, or removed by None, and the rest kept."""
    wanted = {key: _line(key, value) for key, value in values.items() if value is not None}
    lines = []
    written = set()
    for line in re.split(r"\r\n?|\n", text.rstrip()) if text.strip() else []:
        key = _key(re.split("[=:]", line)[0])
        if key in wanted or key not in values:
            lines.append(wanted.get(key, line))
        written.add(key)
    lines += [line for key, line in wanted.items() if key not in written]
    return "\n".join(lines) + "\n"


def corner_values(corners: list[Spot]) -> dict[str, str | None]:
    """The keys for a grid whose corners are given as fractions of the board."""
    spots = zip(CORNERS, corners, strict=True)
    return {f"corner-{name}": f"{100 * x:.2f} {100 * y:.2f}" for name, (x, y) in spots}


def written_colour(colour: str) -> str:
    """One of a `Manifest`'s colours, as theme.prop has it."""
    if colour == NO_COLOUR:
        return "none"
    opacity = colour[1:3]
    return without_alpha(colour) if opacity == "ff" else without_alpha(colour) + opacity


def without_alpha(colour: str) -> str:
    """From #aarrggbb to #rrggbb."""
    return f"#{colour[3:]}"


def is_convex(corners: list[Spot]) -> bool:
    """Whether four corners, in percent, all turn one way and leave room for a grid."""
    points = [complex(*corner) for corner in corners]
    sides = [points[(n + 1) % 4] - points[n] for n in range(4)]
    turns = [(sides[n].conjugate() * sides[(n + 1) % 4]).imag for n in range(4)]
    return min(turns) > 50 or max(turns) < -50


def _key(text: str) -> str:
    return re.sub(r"[\s_.-]+", "-", text.strip().lower()).replace("license", "licence")


def _line(key: str, value: str) -> str:
    """Text that would be read as something else is put in quotes."""
    value = one_line(value)
    is_misread = key in _TEXTS and _text(value) != value
    inside = value.replace('"', "”")
    return f'{key} = "{inside}"' if is_misread else f"{key} = {value}".rstrip()


def _text(value: str) -> str:
    """Without its quotes, or else without a note after it. "Class #2" and "A; B" have no note."""
    bare = re.split(r"\s#\s", value)[0].strip()
    for text in (value, bare):
        if len(text) > 1 and text[0] + text[-1] in ('""', "“”") and '"' not in text[1:-1]:
            return text[1:-1]
    return bare


def _split(line: str) -> tuple[str, str]:
    parts = re.split("[=:]", line, maxsplit=1)
    if len(parts) < 2:
        raise ValueError(tr("a line must look like key = value"))
    key, value = parts
    return _key(key), _text(value.strip())


def _apply(values: dict[str, Any], key: str, value: str) -> None:
    first, _, second = key.partition("-")
    if key in _TEXTS:
        values[key] = one_line(value)[:200]
        return
    value = re.split(r"\s[#;]\s", value)[0].strip()  # A comment after the value.
    if first in PIECES and second == "frames":
        values["frames"][first] = round(_number(value, 1, MOST_FRAMES))
    elif first == "corner" and second in CORNERS:
        values["corners"][second] = _spot(value)
    elif (name := key.replace("-", "_")) in _READERS:
        values[name] = _READERS[name](value)
    else:
        raise ValueError(tr("the key {key} is not known", key=quoted(key)))


def _number(text: str, least: float, most: float) -> float:
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        number = math.nan
    if not least <= number <= most:
        raise ValueError(
            tr(
                "{text} is not a number from {least} to {most}",
                text=quoted(text),
                least=least,
                most=most,
            )
        )
    return number


def _spot(text: str) -> Spot:
    parts = [part.strip(",") for part in re.sub("[%;()]", " ", text).split() if part != ","]
    if len(parts) == 1:
        parts = parts[0].split(",")
    if len(parts) != 2:
        raise ValueError(tr("a corner is two percentages, across and down, as in 14 86"))
    across, down = parts
    return _number(across, 0, 100), _number(down, 0, 100)


def read_colour(text: str) -> str:
    """As #aarrggbb. Raises ValueError."""
    if text.lower() in ("none", "transparent"):
        return NO_COLOUR
    if re.fullmatch(r"#[0-9a-f]{6}", text):  # The built-in themes are read without Pillow.
        return f"#ff{text[1:]}"
    from PIL import ImageColor

    try:
        # Inkscape shows colours without the #.
        colour = ImageColor.getrgb(f"#{text}" if re.fullmatch(r"(?i)[0-9a-f]{6,8}", text) else text)
        red, green, blue, alpha = (*colour, 255)[:4]
        return f"#{bytes((alpha, red, green, blue)).hex()}"
    except ValueError:
        raise ValueError(tr("{text} is not a colour like #c08040", text=quoted(text))) from None


_READERS: dict[str, Callable[[str], object]] = {
    **{f.name: read_colour for f in dataclasses.fields(Manifest) if str(f.default).startswith("#")},
    **{name: partial(_number, least=least, most=most) for name, (least, most) in RANGES.items()},
}
