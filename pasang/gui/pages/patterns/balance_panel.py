"""Choosing among the ways to balance a pattern."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from pasang.gui.components.thumbnails import paint_thumbnail
from pasang.gui.pages.patterns.canvas import Canvas
from pasang.gui.pages.patterns.editing import Editing
from pasang.gui.widgets.buttons import Button
from pasang.gui.widgets.labels import Label
from pasang.gui.widgets.layouts import column
from pasang.gui.widgets.lists import CENTRE, ItemList, write
from pasang.gui.widgets.panels import header
from pasang.gui.widgets.style import Type, px
from pasang.patterns import balance
from pasang.patterns.balance import Way
from pasang.system.i18n import tr, trn


class WayList(ItemList[Way]):
    """Each way as a small board."""

    def __init__(self) -> None:
        super().__init__(tr("Ways to balance"), grid=True)

    def item_size(self) -> QSize:
        _, width = self.columns(px(112))
        return QSize(width, width + px(16))

    def describe(self, item: Way) -> str:
        return tr(item.title)

    def paint_item(self, painter: QPainter, box: QRect, item: Way) -> None:
        paint_thumbnail(painter, box.adjusted(px(5), px(5), -px(5), -px(22)), item.cells)
        caption = QRect(box.left(), box.bottom() - px(23), box.width(), px(20))
        write(painter, caption, self.describe(item), Type.SMALL, align=CENTRE)

    def show_ways(self, ways: Sequence[Way]) -> None:
        """List some ways, and choose the first."""
        self.show_items(ways)
        self.choose(0)


class BalancePanel(QWidget):
    """The board shows the chosen way, with a ring on each token that it would flip."""

    finished = Signal()

    def __init__(self, editing: Editing, canvas: Canvas) -> None:
        super().__init__()
        self._editing = editing
        self._canvas = canvas
        self.ways = WayList()
        self.first_focus: QWidget = self.ways
        self._changes = Label()
        use = Button(tr("Use this"), self._use, "primary", "tick")
        top = header(tr("Balance"), back=self.finished.emit)
        self.setLayout(column(top, self._changes, self.ways, use, grow=self.ways))
        self.ways.current_changed.connect(self._show)

    def begin(self) -> None:
        """Offer the ways to balance the open pattern."""
        self.ways.show_ways(balance.ways(self._editing.editor.cells))
        self._show()

    def _show(self) -> None:
        if way := self.ways.current:
            before = self._editing.editor.cells
            self._canvas.propose(way.cells, before)
            flips = [new for new, old in zip(way.cells, before, strict=True) if new != old]
            self._changes.say(
                trn(
                    "To reach 60 white, this flips the {n} ringed token.",
                    "To reach 60 white, this flips the {n} ringed tokens.",
                    n=len(flips),
                )
            )

    def _use(self) -> None:
        if self._canvas.proposal:
            self._editing.change(self._canvas.proposal.cells)
        self.finished.emit()
