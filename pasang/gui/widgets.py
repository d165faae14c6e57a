"""Small parts that every window is built from. Text given to them is always plain."""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from pasang.errors import PasangError
from pasang.i18n import tr

Command = Callable[[], object]
Part = QWidget | QLayout | None  # None is a stretch.
Keys = str | QKeySequence.StandardKey
Box = TypeVar("Box", bound=QBoxLayout)

_LONGEST_NOTICE = 420


def label(text: str = "", role: str = "", *, wrap: bool = True) -> QLabel:
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("role", role)
    return made


def button(text: str, command: Command, role: str = "", *, name: str = "") -> QPushButton:
    """A button whose text is only a sign needs a name."""
    made = QPushButton(text.replace("&", "&&"), autoDefault=False)
    made.setProperty("role", role)
    made.setAccessibleName(name)
    made.setToolTip(name)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keys with the board.
    made.clicked.connect(lambda: command())
    return made


def action(owner: QWidget, text: str, command: Command, *keys: Keys) -> QAction:
    made = QAction(text, owner)
    bindings = [
        [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        for key in keys
    ]
    made.setShortcuts(list({key.toString(): key for some in bindings for key in some}.values()))
    made.triggered.connect(lambda: command())
    owner.addAction(made)
    return made


def choice(options: Mapping[Any, str], current: object, name: str) -> QComboBox:
    made = QComboBox()
    made.setAccessibleName(name)
    for value, text in options.items():
        made.addItem(text, value)
    made.setCurrentIndex(max(0, made.findData(current)))
    return made


def tabs(pages: Mapping[str, QWidget]) -> QTabWidget:
    made = QTabWidget(documentMode=True, usesScrollButtons=False)
    made.tabBar().setDrawBase(False)
    for title, page in pages.items():
        made.addTab(page, title)
    return made


def progress_bar() -> QProgressBar:
    made = QProgressBar(textVisible=False)
    made.setRange(0, 100)
    return made


def row(*parts: Part, margin: int = 0, gap: int = 8) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, margin, gap)


def column(*parts: Part, margin: int = 0, gap: int = 8) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, margin, gap)


def _filled(box: Box, parts: tuple[Part, ...], margin: int, gap: int) -> Box:
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(gap)
    for part in parts:
        if isinstance(part, QWidget):
            box.addWidget(part)
        elif part is None:
            box.addStretch(1)
        else:
            box.addLayout(part)
    return box


def frame(layout: QLayout, role: str = "", width: int = 0) -> QFrame:
    made = QFrame()
    made.setLayout(layout)
    made.setProperty("role", role)
    if width:
        made.setFixedWidth(width)
    return made


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().polish(widget)
        widget.update()


def clipped(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


class Notice(QFrame):
    """A message that interrupts nothing, with at most one thing to do about it."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self.text = label()
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.passing = False  # Whether it is only about the position on the board.
        self._command: Command | None = None
        self._offer = button("", self._accept, "primary")
        close = button("×", self.hide, "close", name=tr("Dismiss"))
        words = row(self.text, close, gap=2)
        words.setStretch(0, 1)
        words.setAlignment(close, Qt.AlignmentFlag.AlignTop)
        self.setLayout(column(words, self._offer, margin=10))
        self.hide()

    def tell(
        self, text: str, offer: str = "", command: Command | None = None, *, passing: bool = False
    ) -> None:
        # Zero-width spaces let a long path wrap.
        self.text.setText(clipped(text, _LONGEST_NOTICE).replace("/", "/\u200b"))
        self.setAccessibleName(text)
        self._offer.setText(offer)
        self._offer.setVisible(bool(offer))
        self._command, self.passing = command, passing
        self.show()

    @contextlib.contextmanager
    def catching(self) -> Iterator[None]:
        try:
            yield
        except PasangError as error:
            self.tell(str(error))

    def _accept(self) -> None:
        self.hide()
        if self._command:
            self._command()
