"""Patterns as small boards, quick enough to paint a screenful in one frame."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPen, QRadialGradient

from pasang.rules import GADONG, POINTS, SIZE
from pasang.rules.geometry import ranks_of

_WOOD = "#c8914b"
_COLOURS = {"x": "#251f1f", "o": "#fbf4e2", "B": "#2563cf", "R": "#d62430", ".": _WOOD, "+": _WOOD}
_INDEXES = bytes.maketrans("".join(_COLOURS).encode(), bytes(range(len(_COLOURS))))
_TABLE = [QColor(colour).rgb() for colour in _COLOURS.values()]


def thumbnail(cells: str, side: int) -> QImage:
    """The colours go down as squares, under a board that has a round hole for each."""
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    data = "".join(ranks_of(cells)).encode().translate(_INDEXES)
    squares = QImage(data, SIZE, SIZE, SIZE, QImage.Format.Format_Indexed8)
    squares.setColorTable(_TABLE)
    with QPainter(image) as painter:
        painter.drawImage(_grid(side), squares)
        painter.drawImage(0, 0, _pierced_board(side))
    return image


def paint_thumbnail(painter: QPainter, box: QRect, cells: str) -> None:
    """The largest that fits in the middle of a box."""
    ratio = painter.device().devicePixelRatioF()
    side = int(min(box.width(), box.height()) * ratio)
    side -= max(0, side - round(_grid(side).width() * 1.14))  # The border stays narrow.
    image = _remembered(cells, side)
    image.setDevicePixelRatio(ratio)
    corner = QRectF(box).center() - QPointF(side, side) / (2 * ratio)
    painter.drawImage(corner.toPoint(), image)


_remembered = lru_cache(maxsize=128)(thumbnail)


def _grid(side: int) -> QRect:
    """Each token has whole pixels, so that all look alike."""
    span = SIZE * max(1, int(side / (SIZE + 0.55)))
    return QRect((side - span) // 2, (side - span) // 2, span, span)


@lru_cache(maxsize=12)
def _pierced_board(side: int) -> QImage:
    grid = _grid(side)
    step = grid.width() / SIZE
    board = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    board.fill(Qt.GlobalColor.transparent)
    grain = QLinearGradient(0, 0, side, side)
    grain.setStops([(0, QColor("#d6a05a")), (1, QColor("#b97f3c"))])
    gloss = QRadialGradient(0.36, 0.3, 0.75)
    gloss.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    gloss.setStops(
        [(0, QColor("#38ffffff")), (0.55, QColor("#00ffffff")), (1, QColor("#30000000"))]
    )
    centres = {
        p: QPointF(grid.topLeft()) + QPointF(p.file + 0.5, p.rank + 0.5) * step for p in POINTS
    }
    middle = centres.pop(GADONG)
    with QPainter(board) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor("#7a4a1c"), 1))
        painter.setBrush(grain)
        painter.drawRoundedRect(QRectF(0.5, 0.5, side - 1, side - 1), side / 22, side / 22)
        painter.setPen(QPen(QColor("#6b3d14"), step / 7))
        painter.setBrush(QColor("#9c6228"))
        painter.drawEllipse(middle, step * 0.33, step * 0.33)
        painter.setPen(Qt.PenStyle.NoPen)
        for mode, brush in (
            (QPainter.CompositionMode.CompositionMode_DestinationOut, QColor("#000")),
            (QPainter.CompositionMode.CompositionMode_SourceOver, gloss),
        ):
            painter.setCompositionMode(mode)
            painter.setBrush(brush)
            for centre in centres.values():
                painter.drawEllipse(centre, step * 0.48, step * 0.48)
    return board
