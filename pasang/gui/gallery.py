"""Patterns as pictures: a gallery to choose from, and the generator's six buttons."""

import random
from collections.abc import Iterable
from functools import lru_cache, partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QGridLayout, QListWidget, QListWidgetItem, QWidget

from pasang.gui.widgets import button, column
from pasang.i18n import tr
from pasang.patterns import library
from pasang.patterns.generator import generate
from pasang.patterns.pattern import Pattern
from pasang.patterns.symmetry import CLASSES, Symmetry
from pasang.rules import SIZE
from pasang.rules.geometry import ranks_of

_COLOURS = {"x": "#2a2220", "o": "#f6ecd4", "+": "#d9822b"}
_FRAME = "#a9743a"


@lru_cache(maxsize=512)
def thumbnail(cells: str) -> QIcon:
    """A square for each token, so that the design reads like cloth."""
    weave = QImage(SIZE, SIZE, QImage.Format.Format_Indexed8)
    weave.setColorTable([QColor(colour).rgb() for colour in _COLOURS.values()])
    for y, rank in enumerate(ranks_of(cells)):
        for x, cell in enumerate(rank):
            weave.setPixel(x, y, "xo+".index(cell))
    pixmap = QPixmap(144, 144)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(_FRAME))
        painter.drawRoundedRect(pixmap.rect(), 8, 8)
        painter.drawImage(QRectF(6, 6, 132, 132), weave)
    return untinted(pixmap)


def untinted(pixmap: QPixmap) -> QIcon:
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon


class Gallery(QListWidget):
    picked = Signal(object)  # By the player, not by the program.

    def __init__(self, name: str, side: int = 72, *, captions: bool = True) -> None:
        super().__init__()
        self.patterns: list[Pattern] = []
        self._captions = captions
        self.setAccessibleName(name)
        self.setViewMode(self.ViewMode.IconMode)
        self.setMovement(self.Movement.Static)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setIconSize(QSize(side, side))
        self._cell = QSize(side + 16, side + 32) if captions else QSize(side + 10, side + 10)
        self.setGridSize(self._cell + QSize(2, 2))
        self.setUniformItemSizes(True)
        self.itemClicked.connect(self._pick)
        self.itemActivated.connect(self._pick)

    @property
    def pattern(self) -> Pattern | None:
        return self.patterns[self.currentRow()] if self.currentRow() >= 0 else None

    def show_patterns(self, patterns: Iterable[Pattern]) -> None:
        self.clear()
        self.patterns = list(patterns)
        for pattern in self.patterns:
            title = library.title(pattern.name)
            caption = title[-2:] if pattern in library.traditional() else title
            if pattern.is_draft:
                caption = title = tr("Draft: {name}", name=title)
            item = QListWidgetItem(thumbnail(pattern.cells), caption if self._captions else "")
            item.setData(Qt.ItemDataRole.AccessibleTextRole, title)
            item.setSizeHint(self._cell)
            self.addItem(item)

    def _pick(self, item: QListWidgetItem) -> None:
        self.picked.emit(self.patterns[self.row(item)])


class Generator(QWidget):
    """Each press of a button gives some fresh candidates."""

    def __init__(self, columns: int, count: int, side: int) -> None:
        super().__init__()
        self.candidates = Gallery(tr("Generated patterns"), side, captions=False)
        self._count = count
        buttons = QGridLayout()
        buttons.setSpacing(4)
        for n, kind in enumerate(CLASSES):
            buttons.addWidget(button(kind.label, partial(self.fill, kind)), *divmod(n, columns))
        self.setLayout(column(buttons, self.candidates))
        self.fill(Symmetry.SQUARE)

    def fill(self, kind: Symmetry) -> None:
        seeds = random.sample(range(1_000_000), self._count)
        self.candidates.show_patterns(
            {p.cells: p for p in (generate(kind, s) for s in seeds)}.values()
        )
