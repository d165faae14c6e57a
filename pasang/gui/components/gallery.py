"""Patterns to choose from, as small boards."""

import random
from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QShowEvent
from PySide6.QtWidgets import QWidget

from pasang.gui.components.thumbnails import paint_thumbnail
from pasang.gui.services.background import Background
from pasang.gui.widgets import style
from pasang.gui.widgets.buttons import Button
from pasang.gui.widgets.inputs import Choice, Segments
from pasang.gui.widgets.layouts import column, row
from pasang.gui.widgets.lists import ItemList
from pasang.gui.widgets.style import Type, px
from pasang.patterns import generator, library
from pasang.patterns.generator import PatternStyle
from pasang.patterns.pattern import Pattern
from pasang.patterns.symmetry import CLASSES
from pasang.system.i18n import tr


class Gallery(ItemList[Pattern]):
    """A grid of patterns, each with up to two lines of its name."""

    def __init__(self, name: str, side: int = 104, caption_lines: int = 1) -> None:
        super().__init__(name, grid=True)
        self._side = side
        self._caption_lines = caption_lines

    def item_size(self) -> QSize:
        """The size of one pattern with its caption, at the list's present width."""
        _, width = self.columns(px(self._side + 10))
        return QSize(width, width + self._caption_height)

    def describe(self, item: Pattern) -> str:
        """A pattern's name, and whether it is a draft."""
        title = library.title(item.name) or tr("My pattern")
        return tr("Draft: {name}", name=title) if item.is_draft else title

    def paint_item(self, painter: QPainter, box: QRect, item: Pattern) -> None:
        """Draw a pattern as a small board over its caption. A traditional one shows its number."""
        inset = px(5)
        picture = box.adjusted(inset, inset, -inset, -inset - self._caption_height)
        paint_thumbnail(painter, picture, item.cells)
        if not self._caption_lines:
            return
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
    """A sheet of new patterns in either style: of one symmetry, of all, or like the chosen one."""

    generated = Signal()

    def __init__(self, side: int = 104) -> None:
        super().__init__()
        self.gallery = Gallery(tr("Generated patterns"), side, caption_lines=0)
        self.pattern_style = Segments(tr("Style"), {each: each.label for each in PatternStyle})
        kinds = {None: tr("Every symmetry")} | {kind: kind.label for kind in CLASSES}
        self.kind = Choice(tr("Symmetry"), kinds)
        self._background = Background(self)
        self._more = Button(tr("More like this"), self._vary)
        self._more.setEnabled(False)
        again = Button(tr("New patterns"), self._generate, "flat", "dice")
        choices = row(self.pattern_style, self.kind, grow=self.kind)
        self.setLayout(column(choices, self.gallery, row(self._more, again, grow=self._more)))
        self.pattern_style.chosen.connect(self._generate)
        self.kind.chosen.connect(self._generate)
        self.gallery.current_changed.connect(self._show_choice)

    def showEvent(self, event: QShowEvent) -> None:
        if not (self.gallery.items or self._background.busy):
            self._generate()

    def _generate(self) -> None:
        patterns = generator.batch(self.kind.value, _fresh_seed(), self.pattern_style.value)
        self._make_sheet(lambda: list(patterns))

    def _vary(self) -> None:
        chosen = self.gallery.current
        if chosen is None:
            return
        pattern_style = self.pattern_style.value
        count = generator.SHEET - 1
        self._make_sheet(
            lambda: [
                chosen,
                *generator.more_like(chosen.cells, _fresh_seed(), pattern_style, count),
            ]
        )

    def _make_sheet(self, make: Callable[[], list[Pattern]]) -> None:
        self._background.run(make, self._show)

    def _show(self, patterns: list[Pattern]) -> None:
        self.gallery.show_items(patterns)
        self.generated.emit()
        self._show_choice()

    def _show_choice(self) -> None:
        self._more.setEnabled(self.gallery.current is not None)


def _fresh_seed() -> int:
    return random.randrange(1_000_000)
