"""Each side's chance over a game: Blue's is the part below the line."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from pasang.analysis.grades import Review
from pasang.gui.widgets import live, style
from pasang.gui.widgets.layouts import tall
from pasang.i18n import tr
from pasang.play.study import Study
from pasang.rules import Ending, Side
from pasang.rules.terms import side_name

_INSET = 6


class Graph(QWidget):
    """Marks the mistakes and the place being looked at. A click asks for another place."""

    chosen = Signal(int)

    _study: Study

    def __init__(self) -> None:
        super().__init__()
        self.review: Review | None = None
        live.say(self.setAccessibleName, tr("Chances of winning"))
        tall(self, 92)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_study(self, study: Study) -> None:
        self._study = study
        self.review = study.review
        self.update()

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
            outline.addRoundedRect(QRectF(self.rect()), style.px(12), style.px(12))
            painter.setClipPath(outline)
            painter.fillPath(outline, QColor(style.colours().card))
            if self.review:
                self._draw(painter, self.review)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.review:
            plies = range(len(self.review.blue))
            self.chosen.emit(min(plies, key=lambda n: abs(self.spot(n).x() - event.position().x())))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def _draw(self, painter: QPainter, review: Review) -> None:
        colours, width, height = style.colours(), self.width(), self.height()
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
        marker = spots[self._study.ply].x()
        painter.drawLine(QPointF(marker, 0), QPointF(marker, height))
        painter.setPen(QPen(QColor(colours.text), 1.4))
        painter.drawPolyline(QPolygonF(line))
        for spot, grade in zip(spots[1:], review.grades, strict=True):
            if grade.verdict.sign:
                painter.setBrush(QColor(colours.of(grade.side)))
                radius = {"?!": 2, "?": 3, "??": 4}[grade.verdict.sign]
                painter.drawEllipse(spot, radius, radius)
        painter.setFont(style.font(style.Type.SMALL))
        box, align = self.rect().adjusted(8, 4, -style.px(34), -4), Qt.AlignmentFlag
        painter.drawText(box, align.AlignTop | align.AlignHCenter, side_name(Side.RED))
        painter.drawText(box, align.AlignBottom | align.AlignHCenter, side_name(Side.BLUE))
        outcome = self._study.game.outcome
        if outcome and outcome.ending is Ending.SUNTUK:
            far = align.AlignBottom if review.blue[-1].chance else align.AlignTop
            painter.drawText(box, align.AlignRight | far, tr("Suntuk"))


def _tint(name: str, alpha: int) -> QColor:
    colour = QColor(name)
    colour.setAlpha(alpha)
    return colour
