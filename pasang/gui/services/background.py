"""A thread for work that mostly waits, on a disk or in a library, and is too brief for a worker."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from pasang.errors import PasangError

Result = TypeVar("Result")


class Background(QObject):
    """Does its jobs in order, and hands each result back to the window's thread."""

    _finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(1)
        self._jobs: list[tuple[Future[Any], Callable[[Any], object], Callable[[str], object]]] = []
        self._is_closed = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def run(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], object],
        failed: Callable[[str], object],
    ) -> None:
        if not self._is_closed:
            future = self._thread.submit(work)
            self._jobs.append((future, done, failed))
            future.add_done_callback(lambda _: self._finished.emit())

    def wait_for(self, work: Callable[[], Result]) -> Result:
        """Only for closing, when there is nothing left to keep moving."""
        return self._thread.submit(work).result()

    def close(self) -> None:
        self._is_closed = True
        self._jobs.clear()
        self._thread.shutdown()

    def _deliver(self) -> None:
        while self._jobs and self._jobs[0][0].done():
            future, done, failed = self._jobs.pop(0)
            try:
                result = future.result()
            except PasangError as error:
                failed(str(error))
            else:
                done(result)
