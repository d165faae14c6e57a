"""Each side's chance over a game: Blue's is the part below the line."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from pasang.analysis.grades import Review
from pasang.gui import look
from pasang.i18n import tr
from pasang.rules import Side
from pasang.rules.terms import side_name

_INSET = 6


class Graph(QWidget):
    chosen = Signal(int)

    def __init__(self, *, ends_in_suntuk: bool) -> None:
        super().__init__()
        self.review: Review | None = None
        self.ply, self._ends_in_suntuk = 0, ends_in_suntuk
        self.setAccessibleName(tr("Chances of winning"))
        self.setFixedHeight(104)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def spot(self, ply: int) -> QPointF:
        assert self.review
        across = ply / max(1, len(self.review.blue) - 1)
        down = 1 - self.review.blue[ply].chance
        width, height = self.width() - 2 * _INSET, self.height() - 2 * _INSET
        return QPointF(_INSET + across * width, _INSET + down * height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            outline = QPainterPath()
            outline.addRoundedRect(QRectF(self.rect()), 8, 8)
            painter.setClipPath(outline)
            painter.fillPath(outline, QColor(look.colours().card))
            if self.review:
                self._draw(painter, self.review)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.review:
            plies = range(len(self.review.blue))
            self.chosen.emit(min(plies, key=lambda n: abs(self.spot(n).x() - event.position().x())))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def _draw(self, painter: QPainter, review: Review) -> None:
        colours, width, height = look.colours(), self.width(), self.height()
        spots = [self.spot(ply) for ply in range(len(review.blue))]
        line = [QPointF(0, spots[0].y()), *spots, QPointF(width, spots[-1].y())]
        painter.setPen(Qt.PenStyle.NoPen)
        for side, edge in ((Side.BLUE, height), (Side.RED, 0)):
            painter.setBrush(_tint(colours.of(side), 70))
            painter.drawPolygon(QPolygonF([*line, QPointF(width, edge), QPointF(0, edge)]))
        if (proved := review.proved_from) is not None:
            painter.setBrush(_tint(colours.text, 30))
            painter.drawRect(QRectF(spots[proved].x(), 0, width, height))
        painter.setPen(QPen(_tint(colours.text, 70), 1, Qt.PenStyle.DashLine))
        painter.drawLine(0, height // 2, width, height // 2)
        painter.setPen(QPen(QColor(colours.accent), 2))
        painter.drawLine(QPointF(spots[self.ply].x(), 0), QPointF(spots[self.ply].x(), height))
        painter.setPen(QPen(QColor(colours.text), 1.4))
        painter.drawPolyline(QPolygonF(line))
        for spot, grade in zip(spots[1:], review.grades, strict=True):
            if grade.verdict.sign:
                painter.setBrush(QColor(colours.of(grade.side)))
                radius = {"?!": 2, "?": 3, "??": 4}[grade.verdict.sign]
                painter.drawEllipse(spot, radius, radius)
        box, align = self.rect().adjusted(8, 4, -10, -4), Qt.AlignmentFlag
        painter.drawText(box, align.AlignTop, side_name(Side.RED))
        painter.drawText(box, align.AlignBottom, side_name(Side.BLUE))
        if self._ends_in_suntuk:
            far = align.AlignBottom if review.blue[-1].chance else align.AlignTop
            painter.drawText(box, align.AlignRight | far, tr("Suntuk"))


def _tint(name: str, alpha: int) -> QColor:
    colour = QColor(name)
    colour.setAlpha(alpha)
    return colour
