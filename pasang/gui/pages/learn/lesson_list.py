"""The list of one course's lessons."""

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QResizeEvent

from pasang.gui.services.progress import ProgressKeeper
from pasang.gui.widgets import icons, style
from pasang.gui.widgets.lists import CENTRE, ItemList, write
from pasang.gui.widgets.style import Type, px
from pasang.system.i18n import tr
from pasang.training.lessons import Lesson


class LessonList(ItemList[Lesson]):
    """The lessons in order, with a tick for each that is done."""

    def __init__(self, progress: ProgressKeeper) -> None:
        super().__init__(tr("Lessons"))
        self._progress = progress
        progress.changed.connect(self.viewport().update)
        self.setMinimumHeight(1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())  # The feedback above takes room from it.

    def item_size(self) -> QSize:
        return QSize(px(100), px(31))

    def describe(self, item: Lesson) -> str:
        is_done = item.key in self._progress.history.lessons
        return tr("{lesson}, done", lesson=tr(item.title)) if is_done else tr(item.title)

    def paint_item(self, painter: QPainter, box: QRect, item: Lesson) -> None:
        mark = QRectF(box.left() + px(8), box.center().y() - px(9), px(20), px(20))
        if item.key in self._progress.history.lessons:
            icons.paint(painter, "good", mark, style.colours().good)
        else:
            number = str(self.items.index(item) + 1)
            write(painter, mark, number, Type.SMALL, style.colours().quiet, CENTRE)
        write(painter, box.adjusted(px(38), 0, -px(6), 0), tr(item.title))
