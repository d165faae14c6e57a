"""Where the figure lies in a piece's picture: once, or once in each cell of a sheet of frames."""

import itertools
import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from pasang.imaging import pictures
from pasang.imaging.kinds import MOST_FRAMES
from pasang.imaging.masks import border_of
from pasang.themes.original import SINGLE, Original, Sheet

_CLEAR = 100  # The opacity below which a pixel is glow or shadow, and no part of the figure.
_UNLIKE_GROUND = 40
_LOOKED_AT = 320  # Pixels along the longer side; a strip gets more.


class Figure:
    """A small view of a whole picture, with the pixels that are not its ground."""

    def __init__(self, original: Original) -> None:
        length = max(original.aspect, 1 / original.aspect)
        longest = round(max(_LOOKED_AT, min(48 * length, 6000)))
        if original.drawing:
            size = pictures.scaled_size(original.size, longest / max(original.size))
            picture = original.drawing.draw(*size)
        else:
            picture = pictures.shrunk(original.film.frames[0], longest)
        self.is_opaque = is_boxed(picture)
        pixels = np.asarray(picture).astype(np.int16)
        self.ground = np.median(border_of(pixels).astype(np.int16), axis=0)[:3]
        if self.is_opaque:
            red, green, blue = (np.abs(pixels[..., n] - self.ground[n]) for n in range(3))
            self.mask = np.maximum(np.maximum(red, green), blue) > _UNLIKE_GROUND
        else:
            self.mask = pixels[..., 3] > min(_CLEAR, pixels[..., 3].max() / 2)

    @property
    def is_on_paper(self) -> bool:
        """A coloured square may be meant as a tile. A grey or white one seldom is."""
        return self.is_opaque and np.ptp(self.ground) < 60 and self.mask.mean() > 0.002

    def span(self, sheet: Sheet) -> float:
        """The share of a frame's side that the figure covers."""
        cell = max(self.mask.shape[1] / sheet[0], self.mask.shape[0] / sheet[1])
        rows, columns = np.nonzero(self.mask)
        return float(max(np.ptp(rows), np.ptp(columns)) + 1) / cell if len(rows) else 1

    def is_cut_by(self, sheet: Sheet) -> bool:
        """Whether the frames' edges run through one figure that stands clear of the ends."""
        filled = self.mask.mean(axis=0 if sheet[0] > 1 else 1) > 0.1
        count = max(sheet)
        cuts = [len(filled) * n // count for n in range(1, count)]
        margin = max(1, len(filled) // (8 * count))
        return bool(filled[cuts].any() and not filled[:margin].any() and not filled[-margin:].any())

    def sheet(self) -> Sheet:
        """The most cells, near to square, that each hold a whole figure of much the same size."""
        height, width = self.mask.shape
        columns = _clear_divisions(self.mask.any(axis=0))
        rows = _clear_divisions(self.mask.any(axis=1))
        fitting = [
            (across, down)
            for across, down in itertools.product(columns, rows)
            if across * down <= MOST_FRAMES and 0.75 < width * down / (height * across) < 1.33
        ]
        fitting.sort(key=math.prod, reverse=True)
        return next(filter(self._is_even, fitting), SINGLE)

    def _is_even(self, sheet: Sheet) -> bool:
        across, down = sheet
        bands = np.array([band.sum(axis=0) for band in np.array_split(self.mask, down)])
        amounts = np.array([cells.sum(axis=1) for cells in np.array_split(bands, across, axis=1)])
        return bool(amounts.min() > 0.35 * amounts.max())


def is_boxed(picture: Image.Image) -> bool:
    """Whether it is solid from corner to corner. A drawing's last pixels may be half covered."""
    return bool((np.asarray(picture.getchannel("A")) > 200).mean() > 0.98)


def _clear_divisions(filled: NDArray[np.bool_] | np.bool_) -> list[int]:
    """Into how many equal parts a line can be cut, with no cut through anything."""
    line = np.atleast_1d(filled).tolist()

    def is_crossed(cut: int) -> bool:
        return bool(line[cut - 1] and line[cut])

    return [
        count
        for count in range(1, max(1, min(MOST_FRAMES, len(line) // 12)) + 1)
        if not any(is_crossed(len(line) * n // count) for n in range(1, count))
    ]
