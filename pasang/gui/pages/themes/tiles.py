"""Painting a theme, or one of its images, as a small rounded square."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform

from pasang.gui.widgets import icons, style
from pasang.gui.widgets.style import px

_BEHIND_PIECES = "#b3a58d"  # Black and white both show on it.


def paint_tile(painter: QPainter, square: QRectF, image: QImage | None) -> None:
    """The image fills the square. Without one, the square waits empty."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(_BEHIND_PIECES if image else style.colours().hover))
    painter.drawRoundedRect(square, px(6), px(6))
    if image:
        side = round(square.width() * painter.device().devicePixelRatioF())
        filling = Qt.AspectRatioMode.KeepAspectRatioByExpanding
        brush = QBrush(
            image.scaled(side, side, filling, Qt.TransformationMode.SmoothTransformation)
        )
        scale = square.width() / side
        brush.setTransform(QTransform(scale, 0, 0, scale, square.left(), square.top()))
        painter.setBrush(brush)
        painter.drawRoundedRect(square, px(6), px(6))


def paint_fault(painter: QPainter, square: QRectF) -> None:
    """Mark a tile whose theme cannot be drawn."""
    inset = square.width() / 3
    icons.paint(painter, "bad", square.adjusted(inset, inset, -inset, -inset), style.colours().bad)
