"""A thread for work that mostly waits, on a disk or in a library, and is too brief for a worker."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from pasang.gui.services.tasks import Failed, Result, Runner, Task, ignore, name_of


class Background(Runner):
    """Does its tasks in order, and hands each result back to the window's thread."""

    _finished = Signal()

    def __init__(self, parent: QObject, *, quiet: bool = False) -> None:
        super().__init__(parent, quiet=quiet)
        self._thread = ThreadPoolExecutor(1)
        self._tasks: dict[Future[Any], Task[Any]] = {}
        self._is_closed = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        """Whether any task has yet to be heard of."""
        return bool(self._tasks)

    def run(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], object] = ignore,
        failed: Failed | None = None,
    ) -> None:
        """Start a task, after any that are under way."""
        if self._is_closed:
            return
        future = self._thread.submit(work)
        self._tasks[future] = Task(name_of(work), done, failed)
        self._begin(self._tasks[future])
        future.add_done_callback(lambda _: self._finished.emit())

    def wait_for(self, work: Callable[[], Result]) -> Result:
        """Only for closing, when there is nothing left to keep moving."""
        return self._thread.submit(work).result()

    def close(self) -> None:
        """Let the tasks under way finish. Nobody hears of them."""
        self._is_closed = True
        self._tasks.clear()
        self._rest()
        self._thread.shutdown()

    def _deliver(self) -> None:
        while self._tasks and (future := next(iter(self._tasks))).done():
            task = self._tasks.pop(future)
            if not self._tasks:
                self._rest()
            if error := future.exception():
                self._fail(task, error)
            else:
                self._succeed(task, future.result())
