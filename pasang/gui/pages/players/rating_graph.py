"""A rating as it has changed."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from pasang.ai.ladder import LADDER
from pasang.gui.components import portraits
from pasang.gui.widgets import style
from pasang.gui.widgets.lists import RIGHT, write
from pasang.gui.widgets.style import Type, px
from pasang.progress.rating import FIRST_RATING
from pasang.system.i18n import tr

_MOST_SHOWN = 200
_LEAST_ACROSS = 10
_ROOM_BELOW = 60
_ROOM_ABOVE = 220


class RatingGraph(QWidget):
    """For games, the opponents stand at their own ratings, so the next one to pass is in sight."""

    def __init__(self) -> None:
        super().__init__()
        self.ratings: Sequence[int] = [FIRST_RATING]
        self._with_ladder = False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_ratings(self, ratings: Sequence[int], *, with_ladder: bool) -> None:
        """Draw the latest of some ratings."""
        self.ratings = ratings[-_MOST_SHOWN:]
        self._with_ladder = with_ladder
        first = self.ratings[0]
        last = self.ratings[-1]
        self.setAccessibleName(
            tr("A graph of the rating, from {first} to {last}", first=first, last=last)
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = style.colours()
        side = px(30)
        plot = QRectF(self.rect()).adjusted(px(46), side / 2, -side - px(8), -side / 2)
        low = min(self.ratings) - _ROOM_BELOW
        high = max(self.ratings) + _ROOM_ABOVE
        across = max(_LEAST_ACROSS, len(self.ratings) - 1)

        def place(count: float, rating: float) -> QPointF:
            share = (rating - low) / (high - low)
            return plot.bottomLeft() + QPointF(
                count / across * plot.width(), -share * plot.height()
            )

        marks = {each.rating: each.key for each in LADDER}
        if not self._with_ladder:
            marks = dict.fromkeys(range(0, high, 100), "")
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            last_y = float("inf")
            for rating, picture in marks.items():
                y = place(0, rating).y()
                if low <= rating <= high and last_y - y >= 0.7 * side:
                    last_y = y
                    painter.setPen(QPen(QColor(colours.line), 1))
                    painter.drawLine(place(0, rating), place(across, rating))
                    label = QRectF(0, y - px(9), px(38), px(18))
                    write(painter, label, str(rating), Type.SMALL, colours.quiet, RIGHT)
                    if picture:
                        box = QRectF(plot.right() + px(8), y - side / 2, side, side)
                        portraits.paint(painter, picture, box)
            points = [place(count, rating) for count, rating in enumerate(self.ratings)]
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(style.faded(style.GOLD, 0.2))
            painter.drawPolygon(QPolygonF([*points, place(len(points) - 1, low), place(0, low)]))
            painter.setPen(QPen(QColor(colours.accent), 2.2))
            painter.drawPolyline(QPolygonF(points))
            painter.setBrush(QColor(style.GOLD))
            painter.drawEllipse(points[-1], px(5), px(5))
