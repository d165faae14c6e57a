"""The open pattern, as the page's panels share it."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from pasang.gui.context import AppContext
from pasang.gui.dialogs.questions import ask
from pasang.gui.services.drafts import DraftKeeper
from pasang.gui.services.notices import Tone
from pasang.gui.widgets.buttons import Command
from pasang.gui.widgets.labels import clipped
from pasang.patterns import brushes, library
from pasang.patterns.brushes import Tiling
from pasang.patterns.editor import PatternEditor
from pasang.patterns.library import Entry
from pasang.patterns.pattern import Pattern
from pasang.system.drafts import DraftKind
from pasang.system.i18n import isolated, tr


class Editing(QObject):
    """Gives the `PatternEditor` signals and a draft, and asks before unsaved changes are left."""

    opened = Signal()
    changed = Signal()

    def __init__(self, page: QWidget, context: AppContext) -> None:
        super().__init__(page)
        self.drafts = DraftKeeper(self, context.settings, context.notices, DraftKind.PATTERN)
        resumed = self.drafts.take_up(PatternEditor.from_draft)
        self.editor = resumed or PatternEditor(library.traditional()[0])
        self._page = page
        self._context = context
        self._tile_source = ""
        self._last_tiled = ""
        self.changed.connect(self._keep_draft)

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
        """Put another pattern on the canvas, once the open one is saved or given up."""

        def load() -> None:
            self.editor.open(pattern, entry, is_work=is_work)
            self.opened.emit()
            self.changed.emit()
            if then:
                then()

        self.once_kept(load)

    def show(self, entry: Entry) -> None:
        """Open one of the player's own."""
        self.open(entry.pattern, entry)

    def follow_rename(self, old: Entry, new: Entry) -> None:
        """One of the player's patterns has been renamed, and may be the open one."""
        self.editor.follow_rename(old, new)
        self.changed.emit()

    def lay_tiles(self, tiling: Tiling) -> None:
        """Arrangements that are tried in a row all start from one tile, since some overwrite it."""
        if self.editor.cells != self._last_tiled:
            self._tile_source = self.editor.cells
        self._last_tiled = brushes.tiled(self._tile_source, tiling)
        self.change(self._last_tiled)

    def set_names(self, name: str, author: str) -> None:
        """Take what the player has typed."""
        self.editor.name = name
        self.editor.author = author
        self._keep_draft()

    def change(self, cells: str, continuing: bool = False) -> None:
        """Give it new cells. A change that is `continuing` a stroke is undone with it."""
        self.editor.change(cells, continuing=continuing)
        self.changed.emit()

    def apply(self, change: Callable[[str], str]) -> None:
        """Change the cells by a function of them."""
        self.change(change(self.editor.cells))

    def undo(self) -> None:
        """Go back a stroke."""
        self.editor.undo()
        self.changed.emit()

    def redo(self) -> None:
        """Go forward a stroke."""
        self.editor.redo()
        self.changed.emit()

    def save(self) -> bool:
        """Gives whether it worked. The player is told either way."""
        before = self.editor.entry
        with self._context.notices.catching():
            entry = self.editor.save(self._context.patterns.entries)
            renamed = [before] if before and not before.path.exists() else []
            self._context.patterns.note([entry], renamed)
            text = tr("{name} is saved.", name=isolated(clipped(entry.pattern.name, 60)))
            self._context.notices.tell(text, Tone.GOOD)
            self.changed.emit()
            return True
        return False

    def once_kept(self, command: Command) -> None:
        """Do something, after asking what is to become of any unsaved changes."""

        def discard() -> None:
            self.editor.discard_changes()
            self.changed.emit()
            command()

        def save() -> None:
            if self.save():
                command()

        if self.editor.is_edited:
            answers: dict[str, Command] = {tr("Save"): save, tr("Discard"): discard}
            ask(self._page, tr("This pattern has changes that are not saved."), answers)
        else:
            command()

    def _keep_draft(self) -> None:
        self.drafts.keep(self.editor.as_draft())
