"""Saving a design as it changes, and noticing when another program changes its folder."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from pasang.gui.services.background import Background
from pasang.gui.services.worker import Worker
from pasang.gui.widgets.buttons import Command
from pasang.jobs import maker_tasks
from pasang.themes.art import Problem
from pasang.themes.making.recipe import Design
from pasang.themes.source import Source

if TYPE_CHECKING:
    from pasang.themes.making.folder import Synced

_PAUSE_MS = 500  # So that a slider's drag is saved once.
# Looking at the folder, unlike watching its files, also notices editors that replace them.
_LOOK_MS = 200


class Saver(QObject):
    """Has a worker of its own, so that saving never holds up the preview."""

    opened = Signal(object)  # The design.
    changed_outside = Signal(object, object)  # The design before, and after.
    synced = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.problems: list[Problem] = []
        self.fault = ""  # Why the last save failed, until one succeeds.
        self._folder: Path | None = None
        self._saved: Design | None = None
        self._wanted: Design | None = None
        self.is_creating = False
        self._fingerprint = ""
        self._afterwards: list[Command] = []
        self._worker = Worker(self)
        self._files = Background(self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.save)
        self.watch = QTimer(self, interval=_LOOK_MS)
        self.watch.timeout.connect(self._look)

    @property
    def is_pending(self) -> bool:
        return self._wanted != self._saved

    def open(self, folder: Path, new_design: Design | None) -> None:
        """A new design is written as a new folder."""
        self.close()
        self._folder, self._wanted, self.is_creating = folder, new_design, new_design is not None
        self.save()

    def close(self) -> None:
        self._folder = self._saved = self._wanted = None
        self.problems, self.fault, self._afterwards = [], "", []
        self._pause.stop()
        self._worker.stop()

    def keep(self, design: Design) -> None:
        self._wanted = design
        self._pause.start()

    def then(self, command: Command) -> None:
        """Once all is saved. If saving fails, it is never done."""
        if self.is_pending or self._worker.busy:
            self._afterwards.append(command)
            self.save()
        else:
            command()

    def save(self) -> None:
        if self._worker.busy or not self._folder:
            return
        self._pause.stop()
        before, wanted = self._saved, self._wanted
        self._worker.run(
            maker_tasks.sync,
            *(self._folder, before, wanted),
            done=lambda synced: self._take(synced, before),
            failed=self._fail,
        )

    def _take(self, synced: "Synced", before: Design | None) -> None:
        was_new, self.is_creating = self.is_creating, False
        self._saved, self._fingerprint = synced.saved, synced.fingerprint
        self.problems, self.fault = synced.problems, ""
        if before is None and not was_new:
            self._wanted = synced.found
            self.opened.emit(synced.found)
        elif before and synced.found != before:
            self.changed_outside.emit(before, synced.found)
        self.synced.emit()
        if self.is_pending and (self._afterwards or not self._pause.isActive()):
            self.save()
        while self._afterwards and not self.is_pending:
            self._afterwards.pop(0)()

    def _fail(self, cause: str) -> None:
        self.fault, self._afterwards = cause, []
        self.failed.emit(cause)

    def _look(self) -> None:
        def compare(fingerprint: str) -> None:
            if fingerprint != self._fingerprint and not self._worker.busy:
                self._fingerprint = fingerprint
                self.save()

        if (folder := self._folder) and self._saved and not self._files.busy:
            self._files.run(lambda: Source(folder).fingerprint, compare, compare)
