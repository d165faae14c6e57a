"""Patterns to choose from, as small boards."""

import random

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QShowEvent
from PySide6.QtWidgets import QWidget

from pasang.gui.services.background import Background
from pasang.gui.widgets import style
from pasang.gui.widgets.buttons import Button
from pasang.gui.widgets.inputs import Choice
from pasang.gui.widgets.layouts import column, row
from pasang.gui.widgets.lists import ItemList
from pasang.gui.widgets.style import Type, px
from pasang.gui.widgets.thumbnails import paint_thumbnail
from pasang.i18n import tr
from pasang.patterns import library
from pasang.patterns.pattern import Pattern
from pasang.patterns.symmetry import CLASSES


class Gallery(ItemList[Pattern]):
    """A grid of patterns, each with up to two lines of its name."""

    def __init__(self, name: str, side: int = 104, caption_lines: int = 1) -> None:
        super().__init__(name, grid=True)
        self._side = side
        self._caption_lines = caption_lines

    def item_size(self) -> QSize:
        _, width = self.columns(px(self._side + 10))
        return QSize(width, width + self._caption_height)

    def describe(self, item: Pattern) -> str:
        title = library.title(item.name) or tr("My pattern")
        return tr("Draft: {name}", name=title) if item.is_draft else title

    def paint_item(self, painter: QPainter, box: QRect, item: Pattern) -> None:
        inset = px(5)
        picture = box.adjusted(inset, inset, -inset, -inset - self._caption_height)
        paint_thumbnail(painter, picture, item.cells)
        caption = QRect(picture.left(), picture.bottom() + 2, picture.width(), self._caption_height)
        text = item.name[-2:] if library.is_traditional(item) else self.describe(item)
        painter.setFont(style.font(Type.SMALL))
        painter.setPen(QColor(style.colours().text))
        room = round(caption.width() * (0.8 * self._caption_lines + 0.2))
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, room)
        painter.drawText(caption, Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap, text)

    @property
    def _caption_height(self) -> int:
        return px(Type.SMALL * 1.4 * self._caption_lines)


class GeneratorPanel(QWidget):
    """A sheet of new patterns, of one symmetry or of all, or like the one that is chosen."""

    woven = Signal()

    def __init__(self, side: int = 104) -> None:
        super().__init__()
        self.gallery = Gallery(tr("Generated patterns"), side, caption_lines=0)
        kinds = {None: tr("Every symmetry")} | {kind: kind.label for kind in CLASSES}
        self.kind = Choice(tr("Symmetry"), kinds)
        self._weaver = Background(self)
        self._more = Button(tr("More like this"), self._vary)
        self._more.setEnabled(False)
        again = Button(tr("New patterns"), self._weave, "flat", "dice")
        self.setLayout(column(row(self.kind, again, grow=self.kind), self.gallery, self._more))
        self.kind.chosen.connect(self._weave)
        self.gallery.current_changed.connect(self._show_choice)

    def showEvent(self, event: QShowEvent) -> None:
        if not (self.gallery.items or self._weaver.busy):
            self._weave()

    def _weave(self) -> None:
        from pasang.patterns import weaving

        kind, seed = self.kind.value, random.randrange(1_000_000)
        self._weaver.run(lambda: weaving.sheet(kind, seed), self._show, lambda _: None)

    def _vary(self) -> None:
        from pasang.patterns import weaving

        if chosen := self.gallery.current:
            seed = random.randrange(1_000_000)
            self._weaver.run(
                lambda: [chosen, *weaving.more_like(chosen.cells, seed, 23)],
                self._show,
                lambda _: None,
            )

    def _show(self, patterns: list[Pattern]) -> None:
        self.gallery.show_items(patterns)
        self.woven.emit()
        self._show_choice()

    def _show_choice(self) -> None:
        self._more.setEnabled(self.gallery.current is not None)
