"""A worker process, driven from the event loop. Cancelling kills it, so no answer comes late."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QProcess

from pasang.errors import PasangError
from pasang.jobs import process


class _Job(NamedTuple):
    done: Callable[[Any], None]
    failed: Callable[[str], None]
    progress: Callable[[Any], None] | None


class Worker(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process = QProcess(self)
        self._process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.finished.connect(self._ended)
        self._process.errorOccurred.connect(self._could_not_start)
        self._job: _Job | None = None
        self._received = bytearray()
        self._crash_message = ""

    @property
    def busy(self) -> bool:
        return self._job is not None

    def run(
        self,
        task: Callable[..., object],
        *arguments: object,
        done: Callable[[Any], None],
        failed: Callable[[str], None],
        progress: Callable[[Any], None] | None = None,
    ) -> None:
        """Start a task, in place of any that is running."""
        self.cancel()
        self._job, self._crash_message = _Job(done, failed, progress), process.sudden_end()
        if self._process.state() is QProcess.ProcessState.NotRunning:
            self._received.clear()
            self._process.start(process.COMMAND[0], process.COMMAND[1:])
        if self._job:
            self._process.write(process.request(task, *arguments))

    def cancel(self) -> None:
        if self._job:
            self.stop()

    def stop(self) -> None:
        """End the process, busy or not. The next task starts another."""
        self._job = None
        if self._process.state() is not QProcess.ProcessState.NotRunning:
            self._process.waitForStarted()
            self._process.kill()
            self._process.waitForFinished()

    def _read(self) -> None:
        self._received += self._process.readAllStandardOutput().data()
        for kind, value in process.take_replies(self._received):
            if (job := self._job) is None:
                continue
            if kind == "crash message":
                self._crash_message = value
            elif kind == "progress":
                if job.progress:
                    job.progress(value)
            else:
                self._job = None
                if kind == "result":
                    job.done(value)
                elif isinstance(value, PasangError):
                    job.failed(str(value))
                else:
                    job.failed(process.sudden_end())
                    raise value

    def _could_not_start(self, error: QProcess.ProcessError) -> None:
        if error is QProcess.ProcessError.FailedToStart:
            self._ended()

    def _ended(self) -> None:
        job, self._job = self._job, None
        if job:
            job.failed(str(self._crash_message))


def stop_workers(owner: QObject) -> None:
    for worker in owner.findChildren(Worker):
        worker.stop()
