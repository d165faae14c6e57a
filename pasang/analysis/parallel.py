"""Spreading work over the cores, in processes that never outlive this one.

The standard library's pools share one pipe among their workers, and can wait for ever on it
when one is killed. Here each worker has its own.
"""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from multiprocessing import connection, resource_tracker
from typing import Any, TypeVar

from pasang import processes
from pasang.errors import PasangError
from pasang.i18n import tr

Task = TypeVar("Task")
Result = TypeVar("Result")

_MOST_JOBS_ON_WINDOWS = 30  # It can wait for about 60 things at once, and a worker has two.


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_order(work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int) -> Iterator[Result]:
    """Results in the order of their tasks, so that they do not depend on the number of jobs."""
    if jobs == 1:
        yield from map(work, tasks)
        return
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
    else:
        resource_tracker.ensure_running()  # Starting it later would lift the shield below.
    with contextlib.ExitStack() as running:
        workers = []
        for _ in range(jobs):
            with processes.shielding_children():
                workers.append(running.enter_context(contextlib.closing(_Worker())))
        for worker in workers:
            worker.send(work)
        yield from _share_out(tasks, workers)


class _Worker:
    """A process that is sent a function, and then calls it on each task that it is sent."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, its_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(its_end,), daemon=True)
        with its_end:
            self.process.start()

    def send(self, message: object) -> None:
        with contextlib.suppress(OSError):  # A dead worker shows up when its result is awaited.
            self.pipe.send(message)

    def receive(self) -> tuple[Any, Exception | None]:
        """The result or the error, once the worker has answered or ended."""
        with contextlib.suppress(EOFError, OSError):
            if self.pipe.poll():
                result, error = self.pipe.recv()
                return result, error
        raise PasangError(tr("The background process stopped unexpectedly."))

    def close(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def _share_out(tasks: Iterable[object], idle: list[_Worker]) -> Iterator[Any]:
    waiting = enumerate(tasks)
    busy: dict[_Worker, int] = {}
    finished: dict[int, tuple[Any, Exception | None]] = {}
    next_number = 0
    while True:
        while idle and (numbered := next(waiting, None)):
            worker = idle.pop()
            busy[worker], task = numbered
            worker.send(task)
        while next_number in finished:
            result, error = finished.pop(next_number)
            if error:
                raise error
            yield result
            next_number += 1
        if not busy:
            return
        signs: dict[Any, _Worker] = {
            sign: worker for worker in busy for sign in (worker.pipe, worker.process.sentinel)
        }
        for worker in {signs[sign] for sign in connection.wait(list(signs))}:
            finished[busy.pop(worker)] = worker.receive()
            idle.append(worker)


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    threading.Thread(target=_exit_after_parent, daemon=True).start()
    with contextlib.suppress(EOFError, OSError):  # The parent has gone.
        work = pipe.recv()
        while True:
            task = pipe.recv()
            try:
                answer: tuple[object, Exception | None] = work(task), None
            except Exception as error:
                if not isinstance(error, PasangError):
                    error.add_note(traceback.format_exc())
                answer = None, error
            pipe.send(answer)


def _exit_after_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
