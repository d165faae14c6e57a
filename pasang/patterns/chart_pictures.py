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
_CLEAR = 0.22  # The least gap between the two kinds, as a share of their whole range.
_FEWEST_LINES = 14  # Of the 24. Without ruled lines, some have no edge on them.
_FEWEST_CHANGES = 24  # Between neighbours. A bold letter has clear cells too, but few changes.


class Levels(NamedTuple):
    """How dark each cell is, from the top left, and the level that parts dark from light."""

    darkness: Pixels
    threshold: float


class _Ruling(NamedTuple):
    """Twelve even lines in one direction, and how well the picture's edges lie on them."""

    score: float
    start: float
    step: float
    lines_seen: int


def read(picture: Image.Image) -> Levels | None:
    grey = on_white(picture)
    return _as_blocks(grey) or _as_photograph(pictures.shrunk(picture, _LOOKED_AT))


def on_white(picture: Image.Image) -> Image.Image:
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
    plain, even = on_white(picture), paper.evened(picture)
    found: list[tuple[float, Levels]] = []
    # Evening out the light also wipes away dark cells that reach the picture's edge.
    for grey, bonus in ((plain, 0.12), (even, 0)):
        grey = _straightened(grey)
        if rulings := _rulings(grey):
            levels = _cell_levels(grey, *rulings)
            threshold, gap = parting(levels)
            dark = levels > threshold
            changes = (dark[1:] != dark[:-1]).sum() + (dark[:, 1:] != dark[:, :-1]).sum()
            if gap > _CLEAR and changes >= _FEWEST_CHANGES and np.ptp(levels) > 0.08:
                found.append((gap + bonus, Levels(levels, threshold)))
    return max(found, key=lambda each: each[0])[1] if found else None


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


def _rulings(grey: Image.Image) -> tuple[_Ruling, _Ruling] | None:
    """Across and down, with steps that are nearly equal."""
    profiles = _edges(grey)
    longest = 1.02 * min(grey.size) / SIZE
    if longest <= _SMALLEST_STEP:
        return None
    steps = np.exp(np.arange(np.log(_SMALLEST_STEP), np.log(longest), 0.006))
    across, down = ([_best_ruling(edges, step) for step in steps] for edges in profiles)
    pairs = ((a, max(down[max(0, n - 12) : n + 13])) for n, a in enumerate(across))
    best = max(pairs, key=lambda pair: pair[0].score + pair[1].score)
    seen = sorted(ruling.lines_seen for ruling in best)
    return best if seen[0] >= 4 and sum(seen) >= _FEWEST_LINES else None


def _best_ruling(edges: Pixels, step: float) -> _Ruling:
    margin = round(0.3 * step)
    total = np.concatenate([[0], np.pad(edges, 2 * margin).cumsum()])
    starts = np.arange(margin, max(margin + 1, len(edges) + 3 * margin - SIZE * step))

    def near(places: Pixels) -> Pixels:
        def within(share: float) -> Pixels:
            reach = max(1.0, share * step)
            ends = [
                np.interp(places + side * reach, np.arange(len(total)), total) for side in (-1, 1)
            ]
            return np.sqrt(ends[1] - ends[0])

        return within(0.08) + within(0.16)

    lines = starts[:, None] + step * np.arange(SIZE + 1)
    # A cell may hold a cross or a token, so its middle counts for less than its edge.
    scores = near(lines).sum(axis=1) - 0.8 * near(lines[:, :-1] + step / 2).sum(axis=1)
    # Blank outer cells leave several rulings equal. Then the chart is taken to be in the middle.
    centre = (total[-1] * len(total) - total.sum()) / max(total[-1], 1e-9)
    scores -= 0.002 * np.abs(scores).max() * np.abs(starts + SIZE * step / 2 - centre) / step
    best = int(scores.argmax())
    beside = np.maximum(near(lines[best] - 0.35 * step), near(lines[best] + 0.35 * step))
    seen = int((near(lines[best]) > 1.15 * beside + 0.5).sum())
    return _Ruling(float(scores[best]), float(starts[best]) - 2 * margin + 0.5, step, seen)


def _cell_levels(grey: Image.Image, across: _Ruling, down: _Ruling) -> Pixels:
    """On a scale of ratios, so that a shadow changes dark and light cells alike."""
    spread = (0.5 + np.arange(SIZE))[:, None] + np.linspace(-_INNER, _INNER, 15)
    x, y = (
        (ruling.start + ruling.step * spread).astype(int).clip(0, side - 1)
        for ruling, side in zip((across, down), grey.size, strict=True)
    )
    samples = np.asarray(grey, float)[y[:, None, :, None], x[None, :, None, :]]
    levels: Pixels = -np.log((samples.mean(axis=(2, 3)) + 60) / 315)
    return levels
