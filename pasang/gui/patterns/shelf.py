"""The player's own patterns, and everything that moves a pattern in or out of the studio."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from pasang import files
from pasang.gui import dialogs
from pasang.gui.gallery import Gallery
from pasang.gui.widgets import button, clipped, column, label, row
from pasang.gui.worker import Worker
from pasang.i18n import tr
from pasang.jobs import pattern_tasks
from pasang.patterns import library, patternfile
from pasang.patterns.library import Entry
from pasang.patterns.pattern import Pattern

if TYPE_CHECKING:
    from pasang.gui.patterns.studio import Studio


class Shelf(QWidget):
    def __init__(self, studio: "Studio") -> None:
        super().__init__()
        self._studio, self._notice, self._printer = studio, studio.notice, Worker(self)
        self.entries: list[Entry] = []
        self._problems: list[str] = []
        self.gallery = Gallery(tr("My patterns"), 80)
        self._empty = label(tr("The patterns that you save will be here."), "quiet")
        self._buttons = [button(tr("Duplicate"), self.duplicate), button(tr("Delete"), self.delete)]
        self.setLayout(column(self._empty, self.gallery, row(*self._buttons, gap=4)))
        self.gallery.picked.connect(self._open_picked)
        studio.shell.patterns_changed.connect(self.refresh)

    def refresh(self) -> None:
        self.entries, problems = library.own()
        self.gallery.show_patterns(entry.pattern for entry in self.entries)
        self._empty.setVisible(not self.entries)
        self.show_current()
        if problems and problems != self._problems:
            self._notice.tell("\n".join(problems))
        self._problems = problems

    def show_current(self) -> None:
        paths, entry = [each.path for each in self.entries], self._studio.entry
        self.gallery.setCurrentRow(paths.index(entry.path) if entry and entry.path in paths else -1)
        for control in self._buttons:
            control.setEnabled(entry is not None)

    def duplicate(self) -> None:
        pattern = self._studio.pattern
        self._add(replace(pattern, name=tr("{name} (copy)", name=pattern.name)))

    def delete(self) -> None:
        if entry := self._studio.entry:
            with self._notice.catching():
                library.remove(entry)
                self._studio.entry = None
                self._studio.shell.patterns_changed.emit()
                text = tr("{name} was deleted.", name=clipped(entry.pattern.name, 60))
                self._notice.tell(text, tr("Undo"), lambda: self._add(entry.pattern))

    def choose_import(self) -> None:
        kind = f"{tr('Patterns')} (*.txt *.csv)"
        dialogs.choose_to_open(self, tr("Import a pattern"), kind, self.import_file)

    def import_file(self, path: Path) -> None:
        with self._notice.catching():
            self._add(library.load_draft(path))

    def export(self) -> None:
        pattern = self._studio.pattern

        def save(path: Path) -> None:
            with self._notice.catching():
                pattern.save(path)
                self._saved(path)

        name = f"{files.safe_name(pattern.name)}.txt"
        dialogs.choose_to_save(self, tr("Export the pattern"), name, save)

    def copy(self) -> None:
        QGuiApplication.clipboard().setText(self._studio.pattern.file_text())

    def paste(self) -> None:
        with self._notice.catching():
            text = QGuiApplication.clipboard().text()
            self._studio.edit(Pattern(*patternfile.read(text, tr("The pattern"), drafts=True)))

    def print_cards(self, patterns: list[Pattern]) -> None:
        def print_to(path: Path) -> None:
            self._notice.tell(tr("Drawing the cards…"), tr("Cancel"), self._printer.cancel)
            self._printer.run(
                pattern_tasks.print_cards,
                patterns,
                path,
                done=lambda _: self._saved(path),
                failed=self._notice.tell,
            )

        dialogs.choose_to_save(self, tr("Print cards"), "cards.pdf", print_to)

    def _saved(self, path: Path) -> None:
        self._notice.tell(tr("Saved as {file}.", file=path.name))

    def _add(self, pattern: Pattern) -> None:
        with self._notice.catching():
            entry = library.add(pattern)
            self._studio.shell.patterns_changed.emit()
            self._studio.edit(entry.pattern, entry)

    def _open_picked(self, pattern: Pattern) -> None:
        entry = self.entries[self.gallery.currentRow()]
        self.show_current()  # Until the player agrees to leave the pattern that is open.
        if entry != self._studio.entry:
            self._studio.edit(pattern, entry)
