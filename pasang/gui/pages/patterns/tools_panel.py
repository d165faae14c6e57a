"""The panel beside the canvas: the name, the tools, and what the pattern has come to."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from pasang.gui.context import AppContext
from pasang.gui.pages.patterns.editing import Editing
from pasang.gui.pages.patterns.fairness import Fairness
from pasang.gui.services.notices import Tone
from pasang.gui.widgets.buttons import Button
from pasang.gui.widgets.inputs import Choice, captioned, text_field
from pasang.gui.widgets.labels import Label
from pasang.gui.widgets.layouts import column, row, scrolling
from pasang.gui.widgets.panels import MessageCard
from pasang.gui.widgets.style import Space
from pasang.i18n import tr
from pasang.patterns import balance, symmetry
from pasang.patterns.symmetry import Symmetry

_REST_MS = 200  # The warnings take a moment, so they wait until the hand rests.


class ToolsPanel(QWidget):
    """Changes the open pattern, and says whether it can be played."""

    def __init__(self, context: AppContext, editing: Editing, undo: QAction, redo: QAction) -> None:
        super().__init__()
        self._editing = editing
        self._editor = editing.editor
        self.name = text_field(tr("Name"), longest=32767)
        self.author = text_field(tr("Author"), longest=32767)
        self.brush = Choice(tr("Brush"), {kind: kind.label for kind in Symmetry})
        self._balance = Button(tr("Balance"), partial(editing.apply, balance.balanced))
        self.state = MessageCard(self._balance)
        self.warnings = Label(role="small")
        self.fairness = Fairness(context.settings)
        turn = partial(symmetry.transformed, transform=symmetry.quarter_turn)
        mirror = partial(symmetry.transformed, transform=symmetry.left_right)
        tools = row(
            Button.of(undo, "undo", "flat"),
            Button.of(redo, "redo", "flat"),
            None,
            Button(tr("Rotate"), partial(editing.apply, turn), "flat", "turn"),
            Button(tr("Mirror"), partial(editing.apply, mirror), "flat", "mirror"),
            Button(tr("Swap colours"), partial(editing.apply, symmetry.swapped), "flat", "invert"),
            gap=Space.NONE,
        )
        parts = self.name, self.author, captioned(tr("Brush"), self.brush), tools, self.state
        self.setLayout(column(scrolling(column(*parts, self.fairness, self.warnings, None))))
        self._resting = QTimer(self, singleShot=True, interval=_REST_MS)
        self._resting.timeout.connect(self._show_warnings)
        self.name.textEdited.connect(self._take_names)
        self.author.textEdited.connect(self._take_names)
        editing.opened.connect(self.choose_brush)
        editing.changed.connect(self.refresh)

    def choose_brush(self) -> None:
        self.brush.set_value(symmetry.classify(self._editor.cells))

    def refresh(self) -> None:
        pattern = self._editor.pattern
        for field, text in ((self.name, self._editor.name), (self.author, self._editor.author)):
            if field.text() != text:
                field.setText(text)
        has_one_mirror = symmetry.describe(pattern.cells) == "one-mirror"
        kind = tr("One mirror") if has_one_mirror else symmetry.classify(pattern.cells).label
        words = tr("Symmetry: {kind}", kind=kind)
        if pattern.is_draft:
            words = tr("Until it has 60 white, it is a draft, and cannot be played.")
        count = tr("{n} of 60 white", n=pattern.cells.count("o"))
        self.state.say(words, Tone.NOTICE if pattern.is_draft else Tone.GOOD, count)
        self._balance.setVisible(pattern.is_draft)
        self.fairness.watch(pattern)
        self.warnings.say("")
        self._resting.start()

    def _take_names(self) -> None:
        self._editor.name = self.name.text()
        self._editor.author = self.author.text()

    def _show_warnings(self) -> None:
        self.warnings.say("\n".join(balance.warnings(self._editor.pattern)))
