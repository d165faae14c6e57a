"""Spreading tasks over the cores."""

import contextlib
import sys
from collections.abc import Callable, Iterable, Iterator
from multiprocessing import connection
from typing import Any, TypeVar

from pasang.workers import Worker

Task = TypeVar("Task")
Result = TypeVar("Result")

_MOST_JOBS_ON_WINDOWS = 30  # It can wait for about 60 things at once, and a worker has two.


def in_order(work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int) -> Iterator[Result]:
    """Results in the order of their tasks, so that they do not depend on the number of jobs."""
    if jobs == 1:
        yield from map(work, tasks)
        return
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
    with contextlib.ExitStack() as running:
        workers = [running.enter_context(contextlib.closing(Worker())) for _ in range(jobs)]
        for worker in workers:
            worker.send(work)
        yield from _share_out(tasks, workers)


def _share_out(tasks: Iterable[object], idle: list[Worker]) -> Iterator[Any]:
    waiting = enumerate(tasks)
    busy: dict[Worker, int] = {}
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
        signs: dict[Any, Worker] = {
            sign: worker for worker in busy for sign in (worker.pipe, worker.process.sentinel)
        }
        for worker in {signs[sign] for sign in connection.wait(list(signs))}:
            finished[busy.pop(worker)] = worker.receive()
            idle.append(worker)
