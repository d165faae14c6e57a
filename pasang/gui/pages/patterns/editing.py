"""The open pattern, as the page's panels share it."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from pasang.gui.context import AppContext
from pasang.gui.dialogs.questions import ask
from pasang.gui.services.notices import Tone
from pasang.gui.widgets.buttons import Command
from pasang.gui.widgets.labels import clipped
from pasang.i18n import isolated, tr
from pasang.patterns import brushes, library
from pasang.patterns.brushes import Tiling
from pasang.patterns.editor import PatternEditor
from pasang.patterns.library import Entry
from pasang.patterns.pattern import Pattern


class Editing(QObject):
    """Gives the `PatternEditor` signals, and asks before unsaved changes are left."""

    opened = Signal()
    changed = Signal()

    def __init__(self, page: QWidget, context: AppContext) -> None:
        super().__init__(page)
        self.editor = PatternEditor(library.traditional()[0])
        self._page = page
        self._context = context
        self._tiled = ("", "")

    @property
    def titled(self) -> Pattern:
        """The open pattern. While it is still a traditional one with no name, it has that one's."""
        editor = self.editor
        same = (p for p in library.traditional() if p.cells == editor.cells and not editor.name)
        return next(same, editor.pattern)

    def open(
        self,
        pattern: Pattern,
        entry: Entry | None = None,
        *,
        is_work: bool = False,
        then: Command | None = None,
    ) -> None:
        def load() -> None:
            self.editor.open(pattern, entry, is_work=is_work)
            self.opened.emit()
            self.changed.emit()
            if then:
                then()

        self.once_kept(load)

    def show(self, entry: Entry) -> None:
        self.open(entry.pattern, entry)

    def follow_rename(self, old: Entry, new: Entry) -> None:
        self.editor.follow_rename(old, new)
        self.changed.emit()

    def lay_tiles(self, tiling: Tiling) -> None:
        """Arrangements that are tried in a row all start from one tile, since some overwrite it."""
        source, result = self._tiled
        source = source if result == self.editor.cells else self.editor.cells
        self._tiled = source, brushes.tiled(source, tiling)
        self.change(self._tiled[1])

    def change(self, cells: str, continuing: bool = False) -> None:
        self.editor.change(cells, continuing=continuing)
        self.changed.emit()

    def apply(self, change: Callable[[str], str]) -> None:
        self.change(change(self.editor.cells))

    def undo(self) -> None:
        self.editor.undo()
        self.changed.emit()

    def redo(self) -> None:
        self.editor.redo()
        self.changed.emit()

    def save(self) -> bool:
        before = self.editor.entry
        with self._context.notices.catching():
            entry = self.editor.save(self._context.patterns.entries)
            was_renamed = before and not before.path.exists()
            self._context.patterns.note([entry], [before] if before and was_renamed else [])
            text = tr("{name} is saved.", name=isolated(clipped(entry.pattern.name, 60)))
            self._context.notices.tell(text, Tone.GOOD)
            self.changed.emit()
            return True
        return False

    def once_kept(self, command: Command) -> None:
        def discard() -> None:
            self.editor.discard_changes()
            self.changed.emit()
            command()

        if self.editor.is_edited:
            answers = {tr("Save"): lambda: self.save() and command(), tr("Discard"): discard}
            ask(self._page, tr("This pattern has changes that are not saved."), answers)
        else:
            command()
