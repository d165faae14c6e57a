"""A worker process, driven from the event loop. No answer to a cancelled task ever arrives."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QProcess

from pasang.errors import PasangError
from pasang.jobs import process


class _Job(NamedTuple):
    """Who is to hear about the task that is running."""

    done: Callable[[Any], object]
    failed: Callable[[str], object]
    progress: Callable[[Any], object] | None


class Worker(QObject):
    """Runs one task at a time in a process that it starts when first needed."""

    def __init__(self, parent: QObject, *, lives_on: bool = False) -> None:
        """Cancelling kills the process, unless it `lives_on`: then its tasks must obey a stop."""
        super().__init__(parent)
        self._lives_on = lives_on
        self._process = QProcess(self)
        self._process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.finished.connect(self._ended)
        self._process.errorOccurred.connect(self._could_not_start)
        self._job: _Job | None = None
        self._abandoned = 0  # Cancelled tasks whose last reply has yet to come.
        self._received = bytearray()
        self._crash_message = ""

    @property
    def busy(self) -> bool:
        return self._job is not None

    @property
    def process_id(self) -> int:
        return self._process.processId()

    def run(
        self,
        task: Callable[..., object],
        *arguments: object,
        done: Callable[[Any], object],
        failed: Callable[[str], object],
        progress: Callable[[Any], object] | None = None,
    ) -> None:
        """Start a task, in place of any that is running."""
        self.cancel()
        self._job = _Job(done, failed, progress)
        self._crash_message = process.sudden_end()
        if self._process.state() is QProcess.ProcessState.NotRunning:
            self._received.clear()
            self._abandoned = 0
            self._process.start(process.COMMAND[0], process.COMMAND[1:])
        if self._job:
            self._process.write(process.request(task, *arguments))

    def cancel(self) -> None:
        if self._job and self._lives_on:
            self._job = None
            self._abandoned += 1
            self._process.write(process.stop_request())
        elif self._job:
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
        for reply in process.take_replies(self._received):
            if self._abandoned:
                self._abandoned -= reply.kind in ("result", "error")
            elif self._job:
                self._deliver(reply, self._job)

    def _deliver(self, reply: process.Reply, job: _Job) -> None:
        kind, value = reply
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
