"""Work that is done away from the window's thread, and who hears how it goes.

Every task is asked for in one way: `runner.run(work, done=..., failed=...)`. The runner
is a `Worker`, which is a process, or a `Background`, which is a thread. A task's error becomes a
notice, unless it is given `failed`. The window shows that a task is under way, unless the task is
given `progress` or its runner is `quiet`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QTimer

from pasang.gui.services.notices import Notices
from pasang.system import log, workers
from pasang.system.errors import PasangError

Result = TypeVar("Result")
Failed = Callable[[str], object]

_UNREMARKED_MS = 600  # Work that ends sooner is not worth a flicker.


def ignore(_: object) -> None:
    """For a result, or a failure, that nothing depends on."""


@dataclass(frozen=True)
class Task(Generic[Result]):
    """One piece of work under way, with whoever is to hear of its result, failure and progress."""

    name: str
    done: Callable[[Result], object]
    failed: Failed | None = None
    progress: Callable[[Any], object] | None = None


class Runner(QObject):
    """What a worker and a thread have in common: they tell how their tasks go."""

    def __init__(self, parent: QObject, *, quiet: bool) -> None:
        super().__init__(parent)
        self._is_quiet = quiet
        self._is_shown = False
        self._patience = QTimer(self, singleShot=True, interval=_UNREMARKED_MS)
        self._patience.timeout.connect(self._show_work)

    def tell_failure(self, cause: str) -> None:
        """Show an error as a notice, which is what becomes of one that nobody asked to hear."""
        notices = self._window_notices()
        if not notices:
            raise PasangError(cause)
        notices.fail(cause)

    def _begin(self, task: Task[Any]) -> None:
        log.debug(f"Task begins: {task.name}")
        if not (self._is_quiet or task.progress or self._patience.isActive()):
            self._patience.start()

    def _advance(self, task: Task[Any], report: object) -> None:
        if task.progress:
            task.progress(report)
        elif self._is_shown and isinstance(report, float):
            self._show_work(report)

    def _succeed(self, task: Task[Result], result: Result) -> None:
        log.debug(f"Task ends: {task.name}")
        task.done(result)

    def _fail(self, task: Task[Any], error: BaseException) -> None:
        """Bad input is only told. Any other error is a bug, and is raised for the log as well."""
        log.debug(f"Task fails: {task.name}: {error}")
        is_bug = not isinstance(error, PasangError)
        cause = workers.sudden_end() if is_bug else str(error)
        failed = task.failed or self.tell_failure
        failed(cause)
        if is_bug:
            raise error

    def _rest(self) -> None:
        self._patience.stop()
        if self._is_shown and (notices := self._window_notices()):
            notices.end_work(self)
        self._is_shown = False

    def _show_work(self, share: float | None = None) -> None:
        if notices := self._window_notices():
            self._is_shown = True
            notices.show_work(self, share)

    def _window_notices(self) -> Notices | None:
        """The newest, since those of the last player linger for a moment after a switch."""
        window: QObject = self
        while parent := window.parent():
            window = parent
        found = list(window.findChildren(Notices))
        return found[-1] if found else None


def name_of(work: object) -> str:
    """For the log. It leaves out the arguments of a `partial`, which may be private."""
    function = getattr(work, "func", work)
    return str(getattr(function, "__qualname__", type(function).__name__))
