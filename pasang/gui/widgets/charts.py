"""Charts of chances: shares with their uncertainty, and curves that rise to certainty."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from pasang.gui.widgets import style
from pasang.gui.widgets.lists import CENTRE, LEFT, RIGHT, write
from pasang.gui.widgets.style import Type, faded, px
from pasang.system.i18n import tr

_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine)


class Share(NamedTuple):
    """One row of a `ShareChart`."""

    label: str
    share: float
    low: float
    high: float


class ShareChart(QWidget):
    """Blue's share of the wins. Each row has a dot, in a bar that shows how sure it is."""

    def __init__(self) -> None:
        super().__init__()
        self.shares: Sequence[Share] = ()
        self.guess: float | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.show_shares(())

    def show_shares(self, shares: Sequence[Share], guess: float | None = None) -> None:
        """Show a row for each share, and a line through them at the player's guess."""
        self.shares = shares
        self.guess = guess
        self.setAccessibleName(" ".join(share.label for share in shares))
        self.setFixedHeight(px(40 * max(1, len(shares)) + 24 + self._guess_height))
        self.update()

    @property
    def _guess_height(self) -> int:
        return 0 if self.guess is None else 18

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = style.colours()
        side = px(8)

        def across(share: float) -> float:
            return side + share * (self.width() - 2 * side)

        top = px(self._guess_height)
        bottom = self.height() - px(22)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for n in range(max(1, len(self.shares))):
                y = top + px(40 * n + 29)
                track = QRectF(across(0), y - px(7), across(0.5) - across(0), px(14))
                painter.fillRect(track, faded(colours.red, 0.16))
                painter.fillRect(track.translated(track.width(), 0), faded(colours.blue, 0.16))
                painter.setPen(QPen(QColor(colours.text), 1))
                painter.drawLine(QLineF(across(0.5), y - px(10), across(0.5), y + px(10)))
                if self.shares:  # Without any, one empty track shows what is to come.
                    label, share, low, high = self.shares[n]
                    caption = QRectF(side, y - px(29), self.width() - 2 * side, px(19))
                    write(painter, caption, label, Type.SMALL)
                    painter.setPen(QPen(QColor(colours.accent), 1))
                    painter.setBrush(QColor(style.GOLD))
                    painter.drawRoundedRect(
                        QRectF(across(low), y - px(5), across(high) - across(low), px(10)), 3, 3
                    )
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(QColor(style.ON_GOLD))
                    painter.drawEllipse(QPointF(across(share), y), px(3), px(3))
            foot = QRectF(side, bottom, self.width() - 2 * side, px(20))
            write(painter, foot, tr("‹ Red wins more"), Type.SMALL, colours.red, LEFT)
            write(painter, foot, tr("Even"), Type.SMALL, colours.quiet, CENTRE)
            write(painter, foot, tr("Blue wins more ›"), Type.SMALL, colours.blue, RIGHT)
            if self.guess is not None:
                x = across(self.guess)
                painter.setPen(QPen(QColor(colours.good), 2, Qt.PenStyle.DotLine))
                for n in range(max(1, len(self.shares))):
                    painter.drawLine(QLineF(x, top + px(40 * n + 18), x, top + px(40 * n + 40)))
                left = min(max(x - px(70), 0), self.width() - px(140))
                text = tr("Your guess: {share}", share=f"{self.guess:.0%}")
                box = QRectF(left, 0, px(140), px(18))
                write(painter, box, text, Type.SMALL, colours.good, CENTRE, bold=True)


class CurveChart(QWidget):
    """Up to three curves of a chance against a count from 0, told apart by their dashes."""

    def __init__(self) -> None:
        super().__init__()
        self.curves: dict[str, Sequence[float]] = {}
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(100)

    def show_curves(self, curves: dict[str, Sequence[float]]) -> None:
        """Show curves, by their names."""
        self.curves = curves
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = style.colours()
        plot = QRectF(self.rect()).adjusted(px(44), px(9), -px(14), -px(22))
        longest = max((len(curve) - 1 for curve in self.curves.values()), default=100)
        step = next(step for step in (1, 2, 5, 10, 20, 50) if longest <= 10 * step)
        last = max(step, math.ceil(longest / step) * step)

        def place(count: float, chance: float) -> QPointF:
            return plot.bottomLeft() + QPointF(count / last * plot.width(), -chance * plot.height())

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for chance in (0, 0.25, 0.5, 0.75, 1):
                painter.setPen(QPen(QColor(colours.line), 1))
                painter.drawLine(place(0, chance), place(last, chance))
                box = QRectF(0, place(0, chance).y() - px(9), px(39), px(18))
                write(painter, box, f"{chance:.0%}", Type.SMALL, colours.quiet, RIGHT)
            for count in range(0, last + 1, step):
                box = QRectF(place(count, 0).x() - px(20), plot.bottom() + 2, px(40), px(18))
                write(painter, box, str(count), Type.SMALL, colours.quiet, CENTRE)
            inks = (colours.accent, colours.good, colours.text)
            for n, (label, curve) in enumerate(self.curves.items()):
                painter.setPen(QPen(QColor(inks[n]), 2.2, _DASHES[n]))
                points = [place(count, chance) for count, chance in enumerate(curve)]
                painter.drawPolyline(QPolygonF([*points, place(last, 1)]))
                if len(self.curves) > 1:
                    key = plot.topLeft() + QPointF(px(8), px(14 + 18 * n))
                    painter.drawLine(key, key + QPointF(px(26), 0))
                    box = QRectF(key.x() + px(32), key.y() - px(9), px(150), px(18))
                    write(painter, box, label, Type.SMALL)
