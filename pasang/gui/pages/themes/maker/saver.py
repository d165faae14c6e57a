"""Saving a design as it changes, and noticing when another program changes its folder."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from pasang.gui.services.background import Background
from pasang.gui.services.worker import Worker
from pasang.gui.widgets.buttons import Command
from pasang.jobs import maker_tasks
from pasang.themes.art import Problem
from pasang.themes.making.in_hand import ThemeInHand
from pasang.themes.making.recipe import Design
from pasang.themes.source import Source

if TYPE_CHECKING:
    from pasang.themes.making.folder import Synced

_PAUSE_MS = 500  # So that a slider's drag is saved once.
# Looking at the folder, unlike watching its files, also notices editors that replace them.
_LOOK_MS = 200


class Saver(QObject):
    """Has a worker of its own, so that saving never holds up the preview."""

    opened = Signal(object)  # The design that the folder holds.
    changed_outside = Signal(object, object)  # The design before, and after.
    synced = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject, theme: ThemeInHand) -> None:
        super().__init__(parent)
        self.problems: list[Problem] = []
        self.fault = ""  # Why the last save failed, until one succeeds.
        self._theme = theme
        self._is_working = False
        self._fingerprint = ""
        self._afterwards: list[Command] = []
        self._worker = Worker(self, quiet=True)
        self._files = Background(self, quiet=True)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.save)
        self.watch = QTimer(self, interval=_LOOK_MS)
        self.watch.timeout.connect(self._look)

    @property
    def is_pending(self) -> bool:
        """Whether the folder lacks a change."""
        return self._theme.is_unsaved

    def start(self) -> None:
        """Read the theme's folder or, if the theme is open already, write it as a new one."""
        self._is_working = True
        self.save()

    def stop(self) -> None:
        """Forget the theme, and end any save that is under way."""
        self._is_working = False
        self.problems = []
        self.fault = ""
        self._afterwards = []
        self._pause.stop()
        self._worker.stop()

    def save_soon(self) -> None:
        """Save once the changes pause."""
        self._pause.start()

    def then(self, command: Command) -> None:
        """Do something once all is saved. If saving fails, it is never done."""
        if self.is_pending or self._worker.busy:
            self._afterwards.append(command)
            self.save()
        else:
            command()

    def save(self) -> None:
        """Make the design and its folder alike, in both directions."""
        if self._worker.busy or not self._is_working:
            return
        self._pause.stop()
        theme = self._theme
        self._worker.run(
            maker_tasks.sync,
            theme.folder,
            theme.saved,
            theme.design if theme.is_open else None,
            done=partial(self._take, theme.saved),
            failed=self._fail,
        )

    def _take(self, before: Design | None, synced: "Synced") -> None:
        self._theme.saved = synced.saved
        self._fingerprint = synced.fingerprint
        self.problems = synced.problems
        self.fault = ""
        if not self._theme.is_open:
            self.opened.emit(synced.found)
        elif before and synced.found != before:
            self.changed_outside.emit(before, synced.found)
        self.synced.emit()
        if self.is_pending and (self._afterwards or not self._pause.isActive()):
            self.save()
        while self._afterwards and not self.is_pending:
            self._afterwards.pop(0)()

    def _fail(self, cause: str) -> None:
        self.fault = cause
        self._afterwards = []
        self.failed.emit(cause)

    def _look(self) -> None:
        def compare(fingerprint: str) -> None:
            if fingerprint != self._fingerprint and not self._worker.busy:
                self._fingerprint = fingerprint
                self.save()

        folder = self._theme.folder
        if self._theme.saved and not self._files.busy:
            # The words of a failure serve as a fingerprint too, so that each is acted on once.
            self._files.run(lambda: Source(folder).fingerprint, compare, compare)
