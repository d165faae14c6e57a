"""A worker process, driven from the event loop. No answer to a cancelled task ever arrives."""

from collections.abc import Callable
from typing import Any, TypeVarTuple

from PySide6.QtCore import QObject, QProcess

from pasang.gui.services.tasks import Failed, Result, Runner, Task, ignore, name_of
from pasang.system import workers
from pasang.system.errors import PasangError

Arguments = TypeVarTuple("Arguments")


class Worker(Runner):
    """Runs one task at a time in a process that it starts when first needed."""

    def __init__(self, parent: QObject, *, lives_on: bool = False, quiet: bool = False) -> None:
        """Cancelling kills the process, unless it `lives_on`: then its tasks must obey a stop."""
        super().__init__(parent, quiet=quiet)
        self._lives_on = lives_on
        self._process = QProcess(self)
        self._process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.finished.connect(self._ended)
        self._process.errorOccurred.connect(self._could_not_start)
        self._task: Task[Any] | None = None
        self._is_closed = False
        self._abandoned = 0  # Cancelled tasks whose last reply has yet to come.
        self._received = bytearray()
        self._crash_message = ""

    @property
    def busy(self) -> bool:
        """Whether a task is under way."""
        return self._task is not None

    @property
    def process_id(self) -> int:
        """It is 0 while there is no process."""
        return self._process.processId()

    def run(
        self,
        work: Callable[[workers.Report, *Arguments], Result],
        *arguments: *Arguments,
        done: Callable[[Result], object] = ignore,
        failed: Failed | None = None,
        progress: Callable[[Any], object] | None = None,
    ) -> None:
        """Start a task, in place of any that is under way."""
        if self._is_closed:
            return
        self.cancel()
        self._task = Task(name_of(work), done, failed, progress)
        self._begin(self._task)
        self._crash_message = workers.sudden_end()
        if self._process.state() is QProcess.ProcessState.NotRunning:
            self._received.clear()
            self._abandoned = 0
            self._process.start(workers.COMMAND[0], workers.COMMAND[1:])
        if self._task:  # There is none if the process could not start.
            self._process.write(workers.request(work, *arguments))

    def cancel(self) -> None:
        """Give up the task that is under way, if there is one."""
        if self._task and self._lives_on:
            self._drop_task()
            self._abandoned += 1
            self._process.write(workers.stop_request())
        elif self._task:
            self.stop()

    def stop(self) -> None:
        """End the process, busy or not. The next task starts another."""
        self._drop_task()
        if self._process.state() is not QProcess.ProcessState.NotRunning:
            self._process.waitForStarted()
            self._process.kill()
            self._process.waitForFinished()

    def close(self) -> None:
        """Stop for good. A page's timer may still ask for a task before the page is deleted."""
        self._is_closed = True
        self.stop()

    def _drop_task(self) -> None:
        self._task = None
        self._rest()

    def _read(self) -> None:
        self._received += self._process.readAllStandardOutput().data()
        for reply in workers.take_replies(self._received):
            if self._abandoned:
                if reply.is_last:
                    self._abandoned -= 1
            elif self._task:
                self._deliver(reply, self._task)

    def _deliver(self, reply: workers.Reply, task: Task[Any]) -> None:
        if reply.is_last:
            self._drop_task()
        match reply.kind:
            case "crash message":
                self._crash_message = reply.value
            case "progress":
                self._advance(task, reply.value)
            case "result":
                self._succeed(task, reply.value)
            case "error":
                self._fail(task, reply.value)

    def _could_not_start(self, error: QProcess.ProcessError) -> None:
        if error is QProcess.ProcessError.FailedToStart:
            self._ended()

    def _ended(self) -> None:
        if task := self._task:
            self._drop_task()
            self._fail(task, PasangError(str(self._crash_message)))


def stop_workers(owner: QObject) -> None:
    """End the process of every worker under a window or a page."""
    for worker in owner.findChildren(Worker):
        worker.close()
