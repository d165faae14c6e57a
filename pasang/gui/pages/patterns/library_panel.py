"""The player's own patterns."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from pasang.gui.context import AppContext
from pasang.gui.pages.patterns.editing import Editing
from pasang.gui.services.notices import Offer, Tone
from pasang.gui.widgets.buttons import Button
from pasang.gui.widgets.gallery import Gallery
from pasang.gui.widgets.labels import clipped
from pasang.gui.widgets.layouts import column, row
from pasang.gui.widgets.panels import EmptyState
from pasang.gui.widgets.style import Space
from pasang.i18n import isolated, tr
from pasang.patterns import library
from pasang.patterns.pattern import Pattern


class PatternLibraryPanel(QWidget):
    """A gallery in which the open pattern is marked. Picking another opens it."""

    def __init__(self, context: AppContext, editing: Editing) -> None:
        super().__init__()
        self._own = context.patterns
        self._notices = context.notices
        self._editing = editing
        self.gallery = Gallery(tr("My patterns"), 84, caption_lines=2)
        self._empty = EmptyState(tr("The patterns that you save will be here."))
        self._duplicate = Button(tr("Duplicate"), self.duplicate)
        self._delete = Button(tr("Delete"), self.delete)
        self.setLayout(
            column(self.gallery, self._empty, row(self._duplicate, self._delete, gap=Space.TIGHT))
        )
        self.gallery.picked.connect(self._open_picked)
        self._own.changed.connect(self._list)
        editing.opened.connect(self._show_current)
        self._list()

    def add(self, pattern: Pattern) -> None:
        with self._notices.catching():
            entry = library.add(pattern)
            self._own.note([entry], [])
            self._editing.open(entry.pattern, entry)

    def duplicate(self) -> None:
        pattern = self._editing.editor.pattern
        self.add(replace(pattern, name=str(tr("{name} (copy)", name=pattern.name))))

    def delete(self) -> None:
        if entry := self._editing.editor.entry:
            with self._notices.catching():
                library.remove(entry)
                self._editing.editor.entry = None
                self._own.note([], [entry])
                text = tr("{name} was deleted.", name=isolated(clipped(entry.pattern.name, 60)))
                self._notices.tell(
                    text, Tone.GOOD, Offer(tr("Undo"), lambda: self.add(entry.pattern))
                )

    def _list(self) -> None:
        self.gallery.show_items([entry.pattern for entry in self._own.entries])
        self.gallery.setVisible(bool(self._own.entries))
        self._empty.setVisible(not self._own.entries)
        self._show_current()

    def _show_current(self) -> None:
        current = self._editing.editor.entry
        places = (
            n for n, entry in enumerate(self._own.entries) if current and entry.path == current.path
        )
        self.gallery.choose(next(places, None))
        self._duplicate.setEnabled(current is not None)
        self._delete.setEnabled(current is not None)

    def _open_picked(self) -> None:
        entry = self._own.entries[self.gallery.currentIndex().row()]
        self._show_current()  # Until the player agrees to leave the pattern that is open.
        if entry != self._editing.editor.entry:
            self._editing.open(entry.pattern, entry)
