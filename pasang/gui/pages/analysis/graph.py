"""A game at a glance: each side's chance of winning, and beneath it the lead in points."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from pasang.coach.grades import Review
from pasang.coach.study import Study
from pasang.gui.widgets import live, style
from pasang.gui.widgets.layouts import tall
from pasang.gui.widgets.lists import RIGHT, write
from pasang.gui.widgets.style import Type, faded, px
from pasang.rules import Side
from pasang.system.i18n import tr

_INSET = 5
_LABELS = 62  # The width of the words on the left.
_CHANCE_SHARE = 0.6  # Of the height.
_LEAST_SCALE = 8  # Points. A small lead is not blown up to fill the strip.


class Graph(QWidget):
    """Marks the mistakes and the place being looked at. A click asks for another place."""

    chosen = Signal(int)

    def __init__(self, study: Study) -> None:
        super().__init__()
        self._study = study
        self.review: Review | None = None
        live.say(self.setAccessibleName, tr("Chances of winning, and the lead in points"))
        tall(self, 88)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_study(self, study: Study) -> None:
        """Draw a study's grades so far."""
        self._study = study
        self.review = study.review
        self.update()

    def spot(self, ply: int) -> QPointF:
        """Where a ply lies on the line of chances."""
        chance = self.review.blue[ply].chance if self.review else 0.5
        height = self.height() * _CHANCE_SHARE - 2 * _INSET
        return QPointF(self._across(ply), _INSET + (1 - chance) * height)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = style.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            outline = QPainterPath()
            outline.addRoundedRect(QRectF(self.rect()), px(12), px(12))
            painter.setClipPath(outline)
            painter.fillPath(outline, QColor(colours.card))
            self._draw_lead(painter)
            if self.review:
                self._draw_chances(painter, self.review)
            painter.setPen(QPen(QColor(colours.accent), 2))
            marker = self._across(self._study.main_ply)
            painter.drawLine(QPointF(marker, 0), QPointF(marker, self.height()))
            self._draw_labels(painter)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        plies = range(len(self._study.game.positions))
        across = event.position().x()
        self.chosen.emit(min(plies, key=lambda ply: abs(self._across(ply) - across)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def _across(self, ply: int) -> float:
        left = px(_LABELS)
        return left + (self.width() - left - px(14)) * ply / max(1, len(self._study.game.moves))

    def _draw_chances(self, painter: QPainter, review: Review) -> None:
        """Blue's is the part below the line."""
        colours = style.colours()
        foot = self.height() * _CHANCE_SHARE
        spots = [self.spot(ply) for ply in range(len(review.blue))]
        left = spots[0].x()
        right = spots[-1].x()
        painter.setPen(Qt.PenStyle.NoPen)
        for side, edge in ((Side.BLUE, foot), (Side.RED, 0)):
            painter.setBrush(faded(colours.of(side), 0.3))
            painter.drawPolygon(QPolygonF([*spots, QPointF(right, edge), QPointF(left, edge)]))
        if (proved := review.proved_from) is not None:
            painter.setBrush(faded(colours.text, 0.12))
            painter.drawRect(QRectF(QPointF(spots[proved].x(), 0), QPointF(right, foot)))
        painter.setPen(QPen(faded(colours.text, 0.3), 1, Qt.PenStyle.DashLine))
        painter.drawLine(QPointF(left, foot / 2), QPointF(right, foot / 2))
        painter.setPen(QPen(QColor(colours.text), 1.4))
        painter.drawPolyline(QPolygonF(spots))
        for spot, grade in zip(spots[1:], review.grades, strict=True):
            if grade.verdict.sign:
                painter.setBrush(QColor(colours.of(grade.side)))
                radius = {"?!": 1.8, "?": 2.6, "??": 3.6}[grade.verdict.sign]
                painter.drawEllipse(spot, radius, radius)

    def _draw_lead(self, painter: QPainter) -> None:
        """A bar for each move: up while Blue leads, and down while Red does."""
        leads = [
            position.blue_score - position.red_score for position in self._study.game.positions
        ]
        room = self.height() * (1 - _CHANCE_SHARE) / 2
        middle = self.height() - room
        unit = (room - 2) / max(_LEAST_SCALE, *map(abs, leads))
        width = min(px(10), max(1, self._across(1) - self._across(0) - 1))
        for ply, lead in enumerate(leads):
            colour = style.colours().of(Side.BLUE if lead > 0 else Side.RED)
            bar = QRectF(self._across(ply) - width / 2, middle, width, -lead * unit)
            painter.fillRect(bar.normalized(), faded(colour, 0.85))
        painter.setPen(QPen(faded(style.colours().text, 0.3), 1))
        painter.drawLine(QPointF(self._across(0), middle), QPointF(self.width(), middle))

    def _draw_labels(self, painter: QPainter) -> None:
        foot = self.height() * _CHANCE_SHARE
        quiet = style.colours().quiet
        upper = QRectF(0, 0, px(_LABELS - 6), foot)
        lower = QRectF(0, foot, upper.width(), self.height() - foot)
        write(painter, upper, tr("Chance"), Type.SMALL - 1, quiet, RIGHT)
        write(painter, lower, tr("Lead"), Type.SMALL - 1, quiet, RIGHT)
