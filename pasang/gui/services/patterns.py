"""The player's own patterns, read once and kept up to date for every page."""

from PySide6.QtCore import QObject, Signal

from pasang.gui.services.notices import Notices
from pasang.gui.services.worker import Worker
from pasang.jobs import pattern_tasks
from pasang.patterns import library
from pasang.patterns.library import Entry

_FEW = 30  # So many files are read sooner than a worker can start.


class OwnPatterns(QObject):
    """The entries of the player's folder, by name."""

    changed = Signal()

    def __init__(self, parent: QObject, notices: Notices) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []
        self._notices = notices
        self._problems: list[str] = []
        self._reader = Worker(self)

    @property
    def is_reading(self) -> bool:
        """Whether the folder of patterns is being read."""
        return self._reader.busy

    def refresh(self) -> None:
        """Look at the folder again, since other programs may have changed it."""
        if library.has_more_than(_FEW):
            if not self.is_reading:
                self._read_in_worker()
        else:
            self._take(library.own())

    def note(self, added: list[Entry], removed: list[Entry]) -> None:
        """Take up a change that this program has just made."""
        paths = {entry.path for entry in (*added, *removed)}
        kept = [entry for entry in self.entries if entry.path not in paths]
        self.entries = library.in_order([*kept, *added])
        if self.is_reading:
            self._read_in_worker()  # What it is reading is out of date.
        self.changed.emit()

    def _read_in_worker(self) -> None:
        self._reader.run(pattern_tasks.read_own, done=self._take)

    def _take(self, found: tuple[list[Entry], list[str]]) -> None:
        entries, own_problems = found
        problems = library.read_traditional().problems + own_problems
        if problems and problems != self._problems:
            self._notices.tell("\n".join(problems), topic="patterns")
        self._problems = problems
        if [entry.pattern for entry in entries] != [entry.pattern for entry in self.entries]:
            self.entries = entries
            self.changed.emit()
