"""Lifting a drawing off its paper, however unevenly it was lit.

Shadows, ruled lines and the table all reach the edge of a photograph, and a drawing does not. So
ink is whatever is darker than the darkest way out to the edge. What the ink encloses is kept too,
since a white token is drawn as an outline.
"""

from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from pasang.themes import pictures
from pasang.themes.figure import border_of
from pasang.themes.making import masks
from pasang.themes.making.masks import Mask, Pixels
from pasang.themes.making.recipe import USUAL_PAPER

_SURVEY = 480  # Pixels along the whole picture, to find the drawing.
_CLOSE_UP = 420  # Pixels along the drawing and its margin.
_MARGIN = 0.16
_WIDEST_LINE = 5  # Pixels to each side.
_WIDEST_GAP = 7  # Pixels to each side, in an outline that is taken for closed.
_FAINTEST = 0.085  # The grain of paper and the noise of a camera are fainter.
_PAPER_WHITE = 0.9  # What is nearly as bright as its paper becomes white.


class Page(NamedTuple):
    """A drawing seen close up and in even light, with how strong the ink is at each pixel."""

    picture: Image.Image
    ink: Pixels
    is_paper: bool = True  # Or else it is a scene, with nothing that could be removed.


def study(picture: Image.Image) -> Page:
    """The slow part, which does not depend on how much is to be removed."""
    survey = _pixels(pictures.shrunk(picture, _SURVEY))
    ground = _flat_ground(survey)
    ink = _ink(survey, ground)
    box = masks.bounds(_main_figure(_silhouette(ink, USUAL_PAPER, gap=3), ink))
    if box is None:
        return Page(pictures.shrunk(picture, _CLOSE_UP), ink, is_paper=False)
    close_up = _close_up(picture, box, picture.width / survey.shape[1])
    pixels = _pixels(close_up)
    ink = _ink(pixels, ground)
    if ground is not None:
        return Page(close_up, ink)
    figure = masks.widened(_silhouette(ink, USUAL_PAPER), 3)
    even = _in_even_light(pixels, figure, ink)
    around = even[~figure]
    is_paper = len(around) > 0 and (around.min(axis=1) > 215).mean() > 0.72
    evened = Image.fromarray(even).convert("RGBA")
    evened.putalpha(close_up.getchannel("A"))
    return Page(evened, ink, bool(is_paper))


def study_frame(frame: Image.Image) -> Page:
    """One frame of many. It keeps its place, and its ground is taken to be of one colour."""
    pixels = _pixels(frame)
    return Page(frame, _ink(pixels, np.median(border_of(pixels).astype(float), axis=0)))


def lifted(page: Page, strength: int) -> Image.Image:
    """The drawing alone. If nothing would be left, the page is given whole."""
    figure = _main_figure(_silhouette(page.ink, strength), page.ink)
    if not figure.any():
        return page.picture
    # The edge is drawn in a little, to where the ink is solid.
    edge = masks.softened(figure, 1.1).point(lambda level: (level - 110) * 2.2)
    cut = page.picture.copy()
    cut.putalpha(ImageChops.multiply(cut.getchannel("A"), edge.resize(cut.size)))
    return cut


def _pixels(picture: Image.Image) -> Pixels:
    white = Image.new("RGBA", picture.size, "white")
    return np.asarray(Image.alpha_composite(white, picture).convert("RGB"))


def _flat_ground(pixels: Pixels) -> Pixels | None:
    """The colour behind a picture that was made on a computer, if it was."""
    border = border_of(pixels).astype(float)
    ground: Pixels = np.median(border, axis=0)
    near = np.abs(pixels - ground).max(axis=2) < 4
    # Paper on a plain table has a flat border too, but then what lies inside is mostly bright.
    is_table = ground.max() < 170 and (pixels[~near].min(axis=1) > 110).sum() > 0.3 * near.size
    return ground if border_of(near).mean() > 0.7 and not is_table else None


def _ink(pixels: Pixels, ground: Pixels | None) -> Pixels:
    """From 0 for bare paper to 1 for black."""
    if ground is not None:
        return np.asarray(np.abs(pixels - ground.astype(np.float32)).max(axis=2) / 200)
    smooth = np.asarray(Image.fromarray(pixels).filter(ImageFilter.GaussianBlur(0.6)))
    paper = np.maximum(masks.filled(smooth), masks.closed(smooth, _WIDEST_LINE))
    # The added light keeps the noise of deep shadows from counting.
    shares = (smooth + np.float32(12)) / (paper + np.float32(12))
    light = (255 * shares.min(axis=2)).astype(np.uint8)
    ink: Pixels = (masks.filled(light) - light) / np.float32(255)
    return ink


def _silhouette(ink: Pixels, strength: int, gap: int = _WIDEST_GAP) -> Mask:
    """Firm ink, and all that even a faint line goes round."""
    factor = 2 ** ((strength - USUAL_PAPER) / 30)
    strong = float(np.percentile(ink[ink > _FAINTEST], 80)) if (ink > _FAINTEST).any() else 1
    firm = ink > factor * min(max(0.42 * strong, _FAINTEST), 0.3)
    faint = ink > factor * _FAINTEST
    walls = masks.widened(faint, gap)
    rooms = masks.widened(masks.filled(walls) & ~walls, gap + 2)
    enclosed = masks.narrowed(masks.filled(faint | rooms), 2)
    return masks.filled(masks.closed(firm | enclosed, gap // 3))


def _main_figure(silhouette: Mask, ink: Pixels) -> Mask:
    """The weightiest part and its neighbours, without specks or a name in the page's corner."""
    labels = masks.labelled(silhouette)
    rows, columns = np.nonzero(silhouette)
    if len(rows) < 30:
        return np.zeros_like(silhouette)
    _, parts = np.unique(labels[rows, columns], return_inverse=True)
    height, width = silhouette.shape
    off_centre = np.hypot(rows / height - 0.5, columns / width - 0.5)
    weights = np.bincount(parts, (0.15 + ink[rows, columns]) * (0.75 - off_centre))
    kept = np.arange(len(weights)) == weights.argmax()
    for _ in range(2):  # Neighbours of neighbours too, as the letters of a word are.
        own_rows, own_columns = rows[kept[parts]], columns[kept[parts]]
        reach = 0.2 * max(np.ptp(own_rows), np.ptp(own_columns))
        is_near = (np.abs(rows - np.clip(rows, own_rows.min(), own_rows.max())) < reach) & (
            np.abs(columns - np.clip(columns, own_columns.min(), own_columns.max())) < reach
        )
        kept |= (np.bincount(parts, is_near) > 0) & (weights > 0.004 * weights.max())
    figure = np.zeros_like(silhouette)
    figure[rows, columns] = kept[parts]
    return figure


def _close_up(picture: Image.Image, box: tuple[int, int, int, int], scale: float) -> Image.Image:
    left, top, right, bottom = (edge * scale for edge in box)
    margin = _MARGIN * max(right - left, bottom - top)
    left, top = max(0, left - margin), max(0, top - margin)
    right, bottom = min(picture.width, right + margin), min(picture.height, bottom + margin)
    size = right - left, bottom - top
    part = picture.crop((left, top, right, bottom))
    return part.resize(pictures.scaled_size(size, _CLOSE_UP / max(size)), Image.Resampling.HAMMING)


def _in_even_light(pixels: Pixels, figure: Mask, ink: Pixels) -> Pixels:
    """As it would look on white paper. The light on a drawing is judged from the paper near it."""
    colours = pixels.astype(np.float32) + 1
    shares = colours / _spread(colours, ~figure)
    is_blank = (np.ptp(shares, axis=2) < 0.09) & (shares.min(axis=2) > 0.7) & (ink < 0.3)
    shares = colours / _spread(colours, ~figure | masks.narrowed(is_blank, 4))
    # A camera lifts black toward grey, so the darkest tenth is put back.
    even: Pixels = (255 * (shares - 0.08) / (_PAPER_WHITE - 0.08)).clip(0, 255).astype(np.uint8)
    return even


def _spread(colours: Pixels, known: Mask) -> Pixels:
    """The known pixels, smoothed, and carried on into the rest from ever wider around."""
    layers = np.dstack([colours * known[..., None], known]).astype(np.float32)
    planes = [Image.fromarray(np.ascontiguousarray(layers[..., n])) for n in range(4)]
    small = pictures.scaled_size(planes[0].size, 1 / 5)
    sums = np.zeros((small[1], small[0], 4), np.float32)
    for level, cell in enumerate((5, 12, 30, 75, 200, 1000)):
        size = pictures.scaled_size(planes[0].size, 1 / cell)
        means = (plane.resize(size, Image.Resampling.BOX) for plane in planes)
        smooth = [np.asarray(mean.resize(small, Image.Resampling.BILINEAR)) for mean in means]
        sums += np.dstack(smooth) / 8**level
    light = (sums[..., :3] + 255e-9) / (sums[..., 3:] + 1e-9)
    picture = Image.fromarray(light.clip(1, 255).astype(np.uint8))
    return np.asarray(picture.resize(planes[0].size, Image.Resampling.BILINEAR), np.float32) + 1
