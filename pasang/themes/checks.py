"""What would trouble a player: pieces that are boxed, tiny, halved, alike or lost on the board."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from pasang.imaging import pictures
from pasang.system.files import fault
from pasang.system.i18n import mark, tr
from pasang.themes.art import Cure, Problem
from pasang.themes.figure import Figure
from pasang.themes.layout import Grid
from pasang.themes.manifest import PIECES, Manifest, without_alpha
from pasang.themes.original import SINGLE, Original, Sheet

_SPECK = 0.4  # Of a frame's side.
_PATCH = 24  # Pieces are compared at about the size that they have on a small screen.
# Distances between colours are in YCbCr, where black and white are 255 apart.
_STANDS_OUT = 45
_LEAST_SHOWING = 0.12  # The share of a piece that must stand out from the board.
_ALIKE_IN_COLOUR = 50
# A kas may differ by its shape alone. Tokens are counted at a glance, and need more.
_ALIKE_IN_DETAIL = {"black": 130, "blue": 70}

_LOST = {
    "black": mark("The black tokens are hard to see on this board."),
    "white": mark("The white tokens are hard to see on this board."),
    "blue": mark("The blue kas is hard to see on this board."),
    "red": mark("The red kas is hard to see on this board."),
}
_PAIRS = {
    ("black", "white"): mark("The black and white tokens are hard to tell apart."),
    ("blue", "red"): mark("The two kas are hard to tell apart."),
}


def of_file(role: str, original: Original, sheet: Sheet) -> list[Problem]:
    """What is amiss in one file that is used as it is, and cut into the frames of `sheet`."""
    problems = [Problem(text, role) for text in original.warnings]
    cause = ""
    cure = None
    if role != "board":
        cause, cure = _misfit(original, sheet)
    elif original.film.durations:
        cause = tr("a board does not move, so its first frame is shown")
    if cause:
        problems.append(Problem(str(fault(original.name, cause)), role, cure))
    return problems


def of_looks(
    manifest: Manifest, images: dict[str, Image.Image], known: Sequence[Problem] = ()
) -> list[Problem]:
    """What is hard to see, given the board and a frame of each piece.

    A piece that is `known` to need cutting out is not judged until it has been.
    """
    board = pictures.shrunk(images["board"], 160)
    backed = Image.new("RGBA", board.size, without_alpha(manifest.background))
    backed.alpha_composite(board)
    grounds = _ground_colours(manifest, backed)
    usual = np.median(grounds, axis=0)
    uncut = {problem.role for problem in known if problem.cure is Cure.CUT_OUT}
    patches = {piece: _Patch(images[piece]) for piece in PIECES if piece not in uncut}
    is_clear = np.asarray(board.getchannel("A")).mean() < 128
    problems = []
    for piece, patch in patches.items():
        if np.median([patch.showing(ground) for ground in grounds]) >= _LEAST_SHOWING:
            continue
        if is_clear:
            problems.append(Problem(tr(_LOST[piece]), "board", Cure.BACKING))
        else:
            problems.append(Problem(tr(_LOST[piece]), piece, Cure.OUTLINE))
    for (first, second), text in _PAIRS.items():
        if first in uncut or second in uncut:
            continue
        if patches[first].is_like(patches[second], usual, _ALIKE_IN_DETAIL[first]):
            problems.append(Problem(tr(text), first, Cure.RECOLOUR))
    return problems + _mistaken(patches, usual, problems)


def _mistaken(
    patches: dict[str, "_Patch"], ground: NDArray[np.float32], known: list[Problem]
) -> list[Problem]:
    """Pieces that a player would take for others."""
    if len(patches) < len(PIECES) or any(problem.cure is Cure.RECOLOUR for problem in known):
        return []
    found = []
    if patches["black"].brightness > patches["white"].brightness + 10:
        text = tr("The black tokens are lighter than the white ones, which score more.")
        found.append(Problem(text, "black", Cure.RECOLOUR))
    for kas in ("blue", "red"):
        tokens = (patches["black"], patches["white"])
        if any(
            patches[kas].is_like(token, ground, _ALIKE_IN_DETAIL["blue"] / 2) for token in tokens
        ):
            found.append(Problem(tr("A kas looks like one of the tokens."), kas, Cure.RECOLOUR))
    return found


def _misfit(original: Original, sheet: Sheet) -> tuple[str, Cure | None]:
    """Why a piece's picture does not fit its square, if it does not, and any cure."""
    figure = Figure(original)
    is_stated = sheet != original.strip(None)
    if not (is_stated or original.film.durations):
        found = figure.sheet()
        if min(found) > 1:
            cause = tr("it looks like a sheet of {n} frames", n=math.prod(found))
            return cause, Cure.PLAY_SHEET
        if sheet != SINGLE and figure.is_cut_by(sheet):
            cause = tr("it is so long that it is taken for a strip of frames, and shown in slices")
            return cause, Cure.CUT_OUT
    if figure.is_on_paper:
        return tr("its background shows as a box around the piece"), Cure.CUT_OUT
    if not figure.is_opaque and figure.span(sheet) < _SPECK:
        return tr("most of its page is empty, so the piece is tiny"), Cure.CUT_OUT
    if not is_stated and sheet == SINGLE and max(original.aspect, 1 / original.aspect) > 1.9:
        return tr("it is not a whole number of square frames, so it is drawn as one"), None
    return "", None


def _colours(picture: Image.Image) -> NDArray[np.float32]:
    return np.asarray(picture.convert("RGB").convert("YCbCr"), np.float32).reshape(-1, 3)


def _ground_colours(manifest: Manifest, board: Image.Image) -> NDArray[np.float32]:
    """The board's colour at places all over the grid."""
    corners = manifest.grid_corners(board.width / board.height)
    grid = Grid([(x * (board.width - 1), y * (board.height - 1)) for x, y in corners])
    places = [grid.place(file + 0.5, rank + 0.5) for file in (0, 3, 6, 9) for rank in (0, 3, 6, 9)]
    return _colours(board)[[round(y) * board.width + round(x) for x, y in places]]


class _Patch:
    """A piece, small, as colours and how much of each pixel it covers."""

    def __init__(self, frame: Image.Image) -> None:
        small = frame.resize((_PATCH, _PATCH), Image.Resampling.BOX)
        self._colours = _colours(small)
        self._cover = np.asarray(small.getchannel("A"), np.float32).reshape(-1, 1) / 255
        self._area = max(1.0, float(self._cover.sum()))
        self._mean = (self._colours * self._cover).sum(axis=0) / self._area
        self.brightness = float(self._mean[0])

    def showing(self, ground: NDArray[np.float32]) -> float:
        """The share of it that stands out from a colour."""
        distances = np.linalg.norm(self._on(ground) - ground, axis=1)
        return float((distances > _STANDS_OUT).sum() / self._area)

    def is_like(self, other: "_Patch", ground: NDArray[np.float32], least_detail: float) -> bool:
        """Whether, on that ground, the two differ little both overall and pixel by pixel."""
        area = max(1.0, float(np.maximum(self._cover, other._cover).sum()))
        detail = np.linalg.norm(self._on(ground) - other._on(ground), axis=1).sum() / area
        colour = np.linalg.norm(self._mean - other._mean)
        return bool(colour < _ALIKE_IN_COLOUR and detail < least_detail)

    def _on(self, ground: NDArray[np.float32]) -> NDArray[np.floating]:
        return ground + (self._colours - ground) * self._cover
