"""Where the figure lies in a piece's picture: once, or once in each cell of a sheet of frames."""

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
            self.mask = np.abs(pixels[..., :3] - self.ground).max(axis=2) > _UNLIKE_GROUND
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
        fitting = [
            (across, down)
            for across in _clear_divisions(self.mask.any(axis=0))
            for down in _clear_divisions(self.mask.any(axis=1))
            if across * down <= MOST_FRAMES and 0.75 < width * down / (height * across) < 1.33
        ]
        even = (sheet for sheet in fitting if self._is_even(sheet))
        return max(even, key=lambda sheet: sheet[0] * sheet[1], default=SINGLE)

    def _is_even(self, sheet: Sheet) -> bool:
        amounts = [
            cell.sum()
            for band in np.array_split(self.mask, sheet[1])
            for cell in np.array_split(band, sheet[0], axis=1)
        ]
        return bool(min(amounts) > 0.35 * max(amounts))


def is_boxed(picture: Image.Image) -> bool:
    """Whether it is solid from corner to corner. A drawing's last pixels may be half covered."""
    return bool((np.asarray(picture.getchannel("A")) > 200).mean() > 0.98)


def _clear_divisions(filled: NDArray[np.bool_] | np.bool_) -> list[int]:
    """Into how many equal parts a line can be cut, with no cut through anything."""
    line = np.atleast_1d(filled)
    return [
        count
        for count in range(1, max(1, min(MOST_FRAMES, len(line) // 12)) + 1)
        if not any(
            line[(cut := len(line) * n // count) - 1 : cut + 1].all() for n in range(1, count)
        )
    ]
