"""Two Bruneian ornaments, used sparingly: a songket band, and the winding stem of air muleh."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from pasang.gui.widgets import style


def lozenge(centre: QPointF, radius: float) -> QPolygonF:
    """A square that stands on its corner."""
    ways = ((0, -1), (1, 0), (0, 1), (-1, 0))
    return QPolygonF([centre + QPointF(*way) * radius for way in ways])


def paint_songket(painter: QPainter, start: QPointF, step: QPointF, count: int) -> None:
    """A chain of woven lozenges in the pen's colour, each `step` from the last."""
    radius = step.manhattanLength() * 0.36
    for n in range(count):
        centre = start + step * n
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPolygon(lozenge(centre, radius))
        painter.setBrush(painter.pen().color())
        painter.drawPolygon(lozenge(centre, radius * 0.3))
        painter.drawPolygon(lozenge(centre + step / 2, radius * 0.14))


def paint_air_muleh(painter: QPainter, box: QRectF, colour: QColor) -> None:
    """A stem that winds outward from a flower, with a leaf and a tendril in each bend."""
    painter.save()
    painter.translate(box.center())
    unit = box.height() / 24
    painter.scale(unit, unit)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    for _ in range(5):  # The simpur, Brunei's flower, has five petals.
        painter.drawEllipse(QPointF(0, -6), 3.1, 4.2)
        painter.rotate(72)
    bends = int((box.width() / unit / 2 - 14) // 26)
    for way in (1, -1):
        for n in range(bends):
            painter.save()
            painter.scale(way, -1 if n % 2 else 1)
            painter.translate(13 + 26 * n, 0)
            painter.setOpacity(1 - 0.6 * n / bends)
            _paint_bend(painter, colour)
            painter.restore()
    painter.restore()


def _paint_bend(painter: QPainter, colour: QColor) -> None:
    stem = QPainterPath(QPointF(0, 0))
    stem.cubicTo(8, -10, 18, -10, 26, 0)
    stem.moveTo(22, -4)
    stem.cubicTo(25, 8, 13, 11, 11, 4)
    stem.cubicTo(10, -1, 17, -2, 17, 3)
    painter.strokePath(stem, QPen(colour, 1.3, c=Qt.PenCapStyle.RoundCap))
    leaf = QPainterPath(QPointF(2, -2))
    leaf.quadTo(-3, -6, 1, -12)
    leaf.quadTo(5, -7, 2, -2)
    painter.fillPath(leaf, colour)


class AirMuleh(QWidget):
    """The winding stem, for an empty list or a result."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(style.px(240), style.px(24))

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        spare = max(0, box.width() - style.px(280)) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_air_muleh(painter, box.adjusted(spare, 0, -spare, 0), _thread())


class SongketBand(QWidget):
    """Fills the room beside a page's title, and fades away."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        step = style.px(20)
        count = min(14, self.width() // step - 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for n in range(count):
                painter.setPen(style.faded(_thread(), 1 - n / count))
                centre = QPointF(step * (n + 0.7), self.height() / 2 + 1)
                paint_songket(painter, centre, QPointF(step, 0), 1)


def _thread() -> QColor:
    return QColor("#c2922a" if style.colours() is style.LIGHT else "#c9a040")
