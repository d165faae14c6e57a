"""Reading an 11 × 11 chart from a picture of it: pixels, a drawing, or a photograph taken squarely.

A chart's edges come at twelve even steps across and down. Once those are found, its cells must
fall clearly into a dark kind and a light kind, or it is no chart.
"""

from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from pasang.imaging import masks, paper, pictures
from pasang.imaging.masks import Pixels
from pasang.rules import SIZE

_LOOKED_AT = 640  # Pixels.
_SMALLEST_STEP = 7
_MOST_SLANT = 4  # Degrees.
_INNER = 0.27  # How far from a cell's centre it is judged, in steps.
_CLEAR = 0.28  # The least gap between the two kinds, as a share of their whole range.
_CANDIDATES = 6
_FEWEST_CHANGES = 24  # Between neighbours. A bold letter has clear cells too, but few changes.


class Levels(NamedTuple):
    """How dark each cell is, from the top left, and the level that parts dark from light."""

    darkness: Pixels
    threshold: float


class _GridLines(NamedTuple):
    """Twelve even lines in one direction, and how well the picture's edges lie on them."""

    score: float
    start: float
    step: float
    is_clear: bool  # Whether the edges keep to the lines more than chance would have them.
    share: float  # Of all the edges in that direction, that lie between its ends.


def read(picture: Image.Image) -> Levels | None:
    """The cells of the chart in a picture, or None if it shows no chart."""
    grey = on_white(picture)
    return _as_blocks(grey) or _as_photograph(pictures.shrunk(picture, _LOOKED_AT))


def on_white(picture: Image.Image) -> Image.Image:
    """A picture in grey, as if it lay on white paper."""
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("L")


def parting(levels: Pixels) -> tuple[float, float]:
    """Otsu's threshold between two kinds, and the gap that it lies in, as a share of the range."""
    ordered = np.sort(np.delete(levels.ravel(), levels.size // 2)).astype(float)
    below = np.arange(1, len(ordered))
    sums = ordered.cumsum()[:-1]
    apart = sums / below - (ordered.sum() - sums) / (len(ordered) - below)
    cut = int((below * (len(ordered) - below) * apart**2).argmax())
    low, high = ordered[cut : cut + 2]
    return (low + high) / 2, (high - low) / max(float(np.ptp(ordered)), 1e-9)


def _as_blocks(grey: Image.Image) -> Levels | None:
    """A picture that is nothing but its 121 cells, each of one tone."""
    if not (min(grey.size) >= SIZE and 0.8 < grey.width / grey.height < 1.25):
        return None
    fine = np.asarray(grey.resize((8 * SIZE, 8 * SIZE), Image.Resampling.NEAREST), float)
    cells = 1 - fine.reshape(SIZE, 8, SIZE, 8)[:, 1:-1, :, 1:-1] / 255
    levels = cells.mean(axis=(1, 3))
    threshold, gap = parting(levels)
    spreads = np.delete(cells.std(axis=(1, 3)), SIZE * SIZE // 2)
    is_even = spreads.max() < 0.15 * np.ptp(levels)
    return Levels(levels, threshold) if is_even and gap > _CLEAR else None


def _as_photograph(picture: Image.Image) -> Levels | None:
    if min(picture.size) < SIZE:
        return None
    if max(picture.size) < _LOOKED_AT / 2:
        larger = pictures.scaled_size(picture.size, _LOOKED_AT // max(picture.size))
        picture = picture.resize(larger, Image.Resampling.NEAREST)
    plain = on_white(picture)
    even = paper.evened(plain, _LOOKED_AT // 20)
    best: Levels | None = None
    best_merit = -1.0
    # Evening out the light also wipes away dark cells that reach the picture's edge.
    for grey, bonus in ((plain, 0.12), (even, 0)):
        grey = _straightened(grey)
        for across, down in _rulings(grey):
            levels = _cell_levels(grey, across, down)
            threshold, gap = parting(levels)
            dark = levels > threshold
            changes = (dark[1:] != dark[:-1]).sum() + (dark[:, 1:] != dark[:, :-1]).sum()
            if gap > _CLEAR and changes >= _FEWEST_CHANGES and np.ptp(levels) > 0.08:
                # A corner of a chart, at half its step, has clear cells too.
                merit = (gap + bonus) * (across.share * down.share) ** 2
                if merit > best_merit:
                    best = Levels(levels, threshold)
                    best_merit = merit
    return best


def _edges(grey: Image.Image) -> tuple[Pixels, Pixels]:
    """How much edge there is at each place across, and at each place down."""
    pixels = np.log(np.asarray(grey, np.float32) + 60)
    across = (np.abs(np.diff(pixels, axis=1)) - 0.015).clip(0).sum(axis=0)
    down = (np.abs(np.diff(pixels, axis=0)) - 0.015).clip(0).sum(axis=1)
    return across, down


def _straightened(grey: Image.Image) -> Image.Image:
    ground = int(np.median(masks.border_of(np.asarray(grey))))
    soft = grey.filter(ImageFilter.GaussianBlur(1))

    def sharpness(angle: float) -> float:
        turned = soft.rotate(angle, Image.Resampling.BILINEAR, fillcolor=ground)
        return sum(float((edges**2).sum()) for edges in _edges(turned))

    rough = max(range(-_MOST_SLANT, _MOST_SLANT + 1), key=sharpness)
    angle = max((rough, rough - 0.5, rough + 0.5), key=sharpness)
    return grey.rotate(angle, Image.Resampling.BILINEAR, fillcolor=ground)


def _rulings(grey: Image.Image) -> list[tuple[_GridLines, _GridLines]]:
    """The likeliest few, across and down, with steps that are nearly equal."""
    longest = max(1.02 * min(grey.size) / SIZE, _SMALLEST_STEP + 1)
    steps = np.exp(np.arange(np.log(_SMALLEST_STEP), np.log(longest), 0.008))
    across, down = ([_best_ruling(edges, step) for step in steps] for edges in _edges(grey))
    pairs = [(a, max(down[max(0, n - 9) : n + 10])) for n, a in enumerate(across)]
    scores = [a.score + d.score for a, d in pairs]
    peaks = [n for n, score in enumerate(scores) if score == max(scores[max(0, n - 10) : n + 11])]
    likeliest = (pairs[n] for n in sorted(peaks, key=lambda n: -scores[n])[:_CANDIDATES])
    return [(a, d) for a, d in likeliest if a.is_clear and d.is_clear]


def _best_ruling(edges: Pixels, step: float) -> _GridLines:
    margin = round(0.3 * step)
    total = np.concatenate([[0], np.pad(edges, 2 * margin).cumsum()])
    places = np.arange(len(total))

    def between(starts: Pixels, ends: Pixels) -> Pixels:
        return np.asarray(np.interp(ends, places, total) - np.interp(starts, places, total))

    reaches = (max(1.0, share * step) for share in (0.08, 0.16))
    nearby = np.sum([np.sqrt(between(places - reach, places + reach)) for reach in reaches], axis=0)

    def near(at: Pixels) -> Pixels:
        return np.asarray(nearby.take(at.round().astype(int), mode="clip"))

    starts = np.arange(margin, max(margin + 1, len(edges) + 3 * margin - SIZE * step))
    lines = starts[:, None] + step * np.arange(SIZE + 1)
    # A cell may hold a cross or a token, so its middle counts for less than its edge.
    scores = near(lines).sum(axis=1) - 0.8 * near(lines[:, :-1] + step / 2).sum(axis=1)
    best = int(scores.argmax())
    lattice = starts[best] + step * np.arange(-SIZE, 2 * SIZE + 1)
    sides = np.minimum(near(lattice[:-1]), near(lattice[1:]))
    first = _first_cell(np.sqrt(between(lattice[:-1], lattice[1:])) + sides)
    found = lattice[first : first + SIZE + 1]
    beside = (near(found - 0.35 * step) + near(found + 0.35 * step)) / 2
    # Tokens give many faint lines, and blocks with no ruling a few sharp ones.
    faint, sharp = ((near(found) > factor * beside + 0.5).sum() for factor in (1.08, 2))
    is_clear = bool(faint >= 9 or sharp >= 4)
    share = between(found[0] - margin, found[-1] + margin) / max(total[-1], 1e-9)
    return _GridLines(
        float(scores[best]), float(found[0]) - 2 * margin + 0.5, step, is_clear, float(share)
    )


def _first_cell(strengths: Pixels) -> int:
    """Of the eleven strongest in a row.

    Blank outer cells with no ruled lines leave fewer, which are then taken to be in the middle.
    """
    first = int(np.convolve(strengths, np.ones(SIZE), "valid").argmax())
    eleven = strengths[first : first + SIZE]
    strong = np.nonzero(eleven >= 0.45 * np.median(eleven))[0]
    return int(np.clip(first + int((strong[0] + strong[-1] + 1 - SIZE) / 2), 0, 2 * SIZE))


def _cell_levels(grey: Image.Image, across: _GridLines, down: _GridLines) -> Pixels:
    """On a scale of ratios, so that a shadow changes dark and light cells alike."""
    spread = (0.5 + np.arange(SIZE))[:, None] + np.linspace(-_INNER, _INNER, 15)
    x, y = (
        (ruling.start + ruling.step * spread).astype(int).clip(0, side - 1)
        for ruling, side in zip((across, down), grey.size, strict=True)
    )
    samples = np.asarray(grey, float)[y[:, None, :, None], x[None, :, None, :]]
    levels: Pixels = -np.log((samples.mean(axis=(2, 3)) + 60) / 315)
    return levels
