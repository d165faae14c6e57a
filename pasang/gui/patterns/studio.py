"""The pattern editor."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QMenuBar, QScrollArea

from pasang.errors import PasangError
from pasang.files import one_line
from pasang.gui import dialogs
from pasang.gui.dialogs import SideWindow
from pasang.gui.gallery import Gallery, Generator
from pasang.gui.patterns.canvas import Canvas
from pasang.gui.patterns.fairness import Fairness
from pasang.gui.patterns.shelf import Shelf
from pasang.gui.widgets import (
    Command,
    Keys,
    Notice,
    action,
    button,
    choice,
    column,
    frame,
    label,
    row,
    tabs,
)
from pasang.i18n import tr
from pasang.patterns import balance, library, symmetry
from pasang.patterns.library import Entry
from pasang.patterns.pattern import Pattern
from pasang.patterns.symmetry import Symmetry
from pasang.play import players

if TYPE_CHECKING:
    from pasang.gui.window import MainWindow

_Standard = QKeySequence.StandardKey
_BLANK = f"{'x' * 60}+{'x' * 60}"


class Studio(SideWindow):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window, tr("Custom Patterns"), 1200, 700)
        self._window, self.shell = window, window.shell
        self.entry: Entry | None = None
        self._opened = Pattern(_BLANK)
        self._undone: list[str] = []
        self._done: list[str] = []
        self.notice, self.canvas = Notice(), Canvas(self.shell.skins)
        self.shelf, self.generator = Shelf(self), Generator(2, 8, 80)
        self.traditional = Gallery(tr("Traditional"), 80)
        self.traditional.show_patterns(library.traditional())
        sources = tabs(
            {
                tr("Mine"): self.shelf,
                tr("Traditional"): self.traditional,
                tr("Generate"): self.generator,
            }
        )
        self.setLayout(
            row(frame(column(sources, margin=10), width=262), self.canvas, self._tools(), gap=0)
        )
        self._add_menus()
        # The warnings take a moment, so they wait until the hand rests.
        self._resting = QTimer(self, singleShot=True, interval=200)
        self._resting.timeout.connect(self._show_warnings)
        self.canvas.painted.connect(self._change)
        for gallery in (self.traditional, self.generator.candidates):
            gallery.picked.connect(self._start_from)
        self._load(Pattern(library.traditional()[0].cells), None)
        self.shelf.refresh()
        sources.setCurrentWidget(self.shelf if self.shelf.entries else self.generator)
        self.canvas.setFocus()

    @property
    def pattern(self) -> Pattern:
        name, author = one_line(self.name.text()) or tr("My pattern"), one_line(self.author.text())
        return replace(self._opened, cells=self.canvas.cells, name=name, author=author)

    @property
    def is_edited(self) -> bool:
        return self.pattern != self._kept

    def edit(self, pattern: Pattern, entry: Entry | None = None) -> None:
        self._once_kept(lambda: self._load(pattern, entry))

    def save(self) -> bool:
        pattern = self.pattern
        try:
            self.entry = library.update(self.entry, pattern) if self.entry else library.add(pattern)
        except PasangError as error:
            self.notice.tell(str(error))
            return False
        self._kept = pattern
        self.name.setText(pattern.name)
        self.shell.patterns_changed.emit()
        self._show_state()
        return True

    def undo(self) -> None:
        self._move_between(self._done, self._undone)

    def redo(self) -> None:
        self._move_between(self._undone, self._done)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.is_edited:
            event.ignore()
            self._once_kept(self.close)
        else:
            super().closeEvent(event)

    def _tools(self) -> QScrollArea:
        self.name, self.author = QLineEdit(), QLineEdit()
        for field, hint in ((self.name, tr("Name")), (self.author, tr("Author"))):
            field.setPlaceholderText(hint)
            field.setAccessibleName(hint)
        self.brush = choice({kind.value: kind.label for kind in Symmetry}, None, tr("Brush"))
        self.brush.currentIndexChanged.connect(self._take_brush)
        self.count, self.symmetry = label(role="heading"), label(role="quiet")
        self.warnings, self.fairness = label(), Fairness(self.shell.settings)
        self._warning_card = frame(column(self.warnings, margin=8), "notice")
        self._balance = button(tr("Balance"), partial(self._apply, balance.balanced))
        self._play = button(tr("Play"), self._start_game, "primary")
        self._undo, self._redo = button(tr("Undo"), self.undo), button(tr("Redo"), self.redo)
        turn, mirror = (
            partial(self._apply, partial(symmetry.transformed, transform=transform))
            for transform in (symmetry.quarter_turn, symmetry.left_right)
        )
        panel = column(
            self.name,
            self.author,
            row(label(tr("Brush"), wrap=False), self.brush),
            row(self._undo, self._redo, gap=4),
            row(button(tr("Rotate"), turn), button(tr("Mirror"), mirror), gap=4),
            button(tr("Swap colours"), partial(self._apply, symmetry.swapped)),
            frame(column(self.count, self.symmetry, self._balance, margin=8, gap=4), "card"),
            row(button(tr("Save"), self.save), self._play, gap=4),
            self.notice,
            self.fairness,
            self._warning_card,
            None,
            margin=10,
            gap=6,
        )
        area = QScrollArea(widgetResizable=True)
        area.setWidget(frame(panel))
        area.setFrameShape(area.Shape.NoFrame)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setFixedWidth(244)
        return area

    def _add_menus(self) -> None:
        bar, shelf = QMenuBar(), self.shelf
        own = self.shelf.gallery
        menus: dict[str, list[tuple[str, Command, Keys]]] = {
            tr("&Pattern"): [
                (tr("&New"), lambda: self.edit(Pattern(_BLANK)), _Standard.New),
                (tr("&Save"), self.save, _Standard.Save),
                (tr("&Import…"), shelf.choose_import, _Standard.Open),
                (tr("&Export…"), shelf.export, "Ctrl+Shift+S"),
                (tr("&Print a Card…"), lambda: shelf.print_cards([self.pattern]), "Ctrl+P"),
                (
                    tr("Print &All Cards…"),
                    lambda: shelf.print_cards([*own.patterns, *library.traditional()]),
                    "Ctrl+Shift+P",
                ),
            ],
            tr("&Edit"): [
                (tr("&Undo"), self.undo, _Standard.Undo),
                (tr("&Redo"), self.redo, _Standard.Redo),
                (tr("&Copy as Text"), shelf.copy, _Standard.Copy),
                (tr("&Paste"), shelf.paste, _Standard.Paste),
            ],
        }
        for title, items in menus.items():
            bar.addMenu(title).addActions([action(self, *item) for item in items])
        layout = self.layout()
        assert layout
        layout.setMenuBar(bar)

    def _once_kept(self, command: Command) -> None:
        def discard() -> None:
            self._kept = self.pattern
            command()

        if self.is_edited:
            answers = {tr("Save"): lambda: self.save() and command(), tr("Discard"): discard}
            dialogs.ask(self, tr("This pattern has changes that are not saved."), answers)
        else:
            command()

    def _start_from(self, pattern: Pattern) -> None:
        if pattern in library.traditional():
            pattern = Pattern(pattern.cells)  # The copy is the player's to name.
        self.edit(pattern)

    def _load(self, pattern: Pattern, entry: Entry | None) -> None:
        self._opened, self.entry, self._done, self._undone = pattern, entry, [], []
        self.name.setText(pattern.name)
        self.author.setText(pattern.author)
        self.brush.setCurrentIndex(self.brush.findData(symmetry.classify(pattern.cells).value))
        self.canvas.cells = pattern.cells
        self._kept = self.pattern
        self.shelf.show_current()
        self._show_state()

    def _take_brush(self) -> None:
        self.canvas.brush = Symmetry(self.brush.currentData())

    def _apply(self, change: Callable[[str], str]) -> None:
        if (cells := change(self.canvas.cells)) != self.canvas.cells:
            self._change(cells, continuing=False)

    def _change(self, cells: str, continuing: bool) -> None:
        if not continuing:
            self._done.append(self.canvas.cells)
        self.canvas.cells, self._undone = cells, []
        self._show_state()

    def _move_between(self, source: list[str], target: list[str]) -> None:
        if source:
            target.append(self.canvas.cells)
            self.canvas.cells = source.pop()
            self._show_state()

    def _show_state(self) -> None:
        pattern = self.pattern
        count = tr("{n} of 60 white", n=pattern.cells.count("o"))
        self.count.setText(count if pattern.is_draft else f"✓ {count}")
        one_mirror = symmetry.describe(pattern.cells) == "one-mirror"
        kind = tr("One mirror") if one_mirror else symmetry.classify(pattern.cells).label
        self.symmetry.setText(tr("Symmetry: {kind}", kind=kind))
        self._balance.setEnabled(pattern.is_draft)
        self._play.setEnabled(not pattern.is_draft)
        self._undo.setEnabled(bool(self._done))
        self._redo.setEnabled(bool(self._undone))
        self.fairness.watch(pattern)
        self.canvas.refresh()
        self._warning_card.hide()
        self._resting.start()

    def _show_warnings(self) -> None:
        pattern = self.pattern
        draft = [tr("Until it has 60 white, it is a draft, and cannot be played.")]
        found = draft * pattern.is_draft + balance.warnings(pattern)
        self.warnings.setText("\n".join(found))
        self._warning_card.setVisible(bool(found))

    def _start_game(self) -> None:
        game = players.usual_game(self.shell.settings, self.pattern)
        if not self.is_edited or self.save():
            self.close()
            self._window.start(game)
