"""Patterns in files, on the clipboard and on paper."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from pasang import files
from pasang.gui.context import AppContext
from pasang.gui.dialogs import choosers
from pasang.gui.pages.patterns.editing import Editing
from pasang.gui.pages.patterns.library_panel import PatternLibraryPanel
from pasang.gui.services.notices import Offer, Tone
from pasang.gui.services.worker import Worker
from pasang.i18n import tr
from pasang.jobs import pattern_tasks
from pasang.patterns import library, patternfile
from pasang.patterns.pattern import Pattern


class Sharing(QObject):
    """Everything that moves a pattern in or out of the page."""

    def __init__(self, context: AppContext, editing: Editing, mine: PatternLibraryPanel) -> None:
        super().__init__(mine)
        self._notices = context.notices
        self._editing = editing
        self._mine = mine
        self._printer = Worker(self)

    def choose_import(self) -> None:
        kind = f"{tr('Patterns')} (*.txt *.csv)"
        choosers.choose_files(self._mine, tr("Import a pattern"), kind, self.import_files)

    def import_files(self, paths: list[Path]) -> None:
        for path in paths:
            with self._notices.catching():
                self._mine.add(library.load_draft(path))

    def export(self) -> None:
        pattern = self._editing.editor.pattern

        def save(path: Path) -> None:
            with self._notices.catching():
                pattern.save(path)
                self._notices.tell_saved(path)

        name = f"{files.safe_name(pattern.name)}.txt"
        choosers.choose_to_save(self._mine, tr("Export the pattern"), name, save)

    def copy(self) -> None:
        QGuiApplication.clipboard().setText(self._editing.editor.pattern.file_text())
        self._notices.tell(tr("Copied."), Tone.GOOD)

    def paste(self) -> None:
        with self._notices.catching():
            text = QGuiApplication.clipboard().text()
            self._editing.open(Pattern(*patternfile.read(text, tr("The pattern"), drafts=True)))

    def print_cards(self, patterns: list[Pattern]) -> None:
        def print_to(path: Path) -> None:
            self._notices.tell(
                tr("Drawing the cards…"), offer=Offer(tr("Cancel"), self._printer.cancel)
            )
            self._printer.run(
                pattern_tasks.print_cards,
                patterns,
                path,
                done=lambda _: self._notices.tell_saved(path),
                failed=self._notices.fail,
            )

        choosers.choose_to_save(self._mine, tr("Print cards"), "cards.pdf", print_to)
