"""Patterns in files and on the clipboard."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from pasang.gui.dialogs import choosers
from pasang.gui.pages.patterns.editing import Editing
from pasang.gui.services.notices import Notices, Offer, Tone
from pasang.gui.services.worker import Worker
from pasang.imaging.kinds import SUFFIXES
from pasang.jobs import pattern_tasks
from pasang.patterns import reading, symmetry
from pasang.patterns.pattern import Pattern
from pasang.system import files
from pasang.system.i18n import tr, trn


class Sharing(QObject):
    """Asks for files and folders, and moves patterns to them and to the clipboard."""

    def __init__(self, page: QWidget, notices: Notices, editing: Editing) -> None:
        super().__init__(page)
        self._page = page
        self._notices = notices
        self._editing = editing
        self._writer = Worker(self, quiet=True)

    def choose_files(self, then: Callable[[list[Path]], object]) -> None:
        """Ask for files to import."""
        kinds = " ".join(f"*{suffix}" for suffix in (*reading.SUFFIXES, *SUFFIXES))
        choosers.choose_files(
            self._page, tr("Import patterns"), f"{tr('Patterns')} ({kinds})", then
        )

    def choose_folder(self, then: Callable[[list[Path]], object]) -> None:
        """Ask for a folder to import."""
        choosers.choose_folder(self._page, tr("Import patterns"), lambda folder: then([folder]))

    def export(self, patterns: Sequence[Pattern]) -> None:
        """One goes to a file, and several to a folder."""

        def save(path: Path) -> None:
            with self._notices.catching():
                patterns[0].save(path)
                self._notices.tell_saved(path)

        if len(patterns) == 1:
            name = f"{files.safe_name(patterns[0].name)}.txt"
            choosers.choose_to_save(self._page, tr("Export the pattern"), name, save)
        else:
            choosers.choose_folder(self._page, tr("Export…"), partial(self._export_all, patterns))

    def copy(self) -> None:
        """Put the open pattern on the clipboard, as its file's text."""
        QGuiApplication.clipboard().setText(self._editing.editor.pattern.file_text())
        self._notices.tell(tr("Copied."), Tone.GOOD)

    def paste_text(self) -> None:
        """Open the pattern that the clipboard has as text."""
        with self._notices.catching():
            text = QGuiApplication.clipboard().text()
            contents, guess = reading.from_text(text, tr("The pattern"), drafts=True)
            invert = Offer(tr("Invert"), partial(self._editing.apply, symmetry.swapped))
            tell = partial(self._notices.tell, guess, Tone.NOTICE, invert)
            self._editing.open(Pattern(*contents), then=tell if guess else None)

    def _export_all(self, patterns: Sequence[Pattern], folder: Path) -> None:
        text = trn("{n} pattern was exported.", "{n} patterns were exported.", n=len(patterns))
        self._notices.tell(tr("Exporting…"), offer=Offer(tr("Cancel"), self._writer.cancel))
        self._writer.run(
            pattern_tasks.export_files,
            patterns,
            folder,
            done=lambda _: self._notices.tell(text, Tone.GOOD),
        )
