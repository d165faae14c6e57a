"""Spreading work over the cores."""

import contextlib
import queue
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from typing import Any, TypeVar

from pasang.system.workers import Report, WorkerProcess

Item = TypeVar("Item")
Result = TypeVar("Result")

_work: Callable[[Any], object]  # In a worker: what it does to each item.


def in_order(work: Callable[[Item], Result], items: Iterable[Item], jobs: int) -> Iterator[Result]:
    """Results in the order of their items, so that they do not depend on the number of jobs.

    `work` must come from a module that a worker can import, so not from `__main__`.
    """
    if jobs == 1:
        yield from map(work, items)
        return
    answered: queue.SimpleQueue[WorkerProcess] = queue.SimpleQueue()
    with contextlib.ExitStack() as running:
        workers = [
            running.enter_context(contextlib.closing(WorkerProcess(answered))) for _ in range(jobs)
        ]
        yield from _share_out(work, items, workers, answered)


def _share_out(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    idle: list[WorkerProcess],
    answered: queue.SimpleQueue[WorkerProcess],
) -> Iterator[Result]:
    waiting = iter(items)
    unbriefed = set(idle)  # The work may be large, so each worker is sent it only once.
    busy: dict[WorkerProcess, Future[Result]] = {}
    outcomes: list[Future[Result]] = []
    while True:
        for worker, item in zip(idle.copy(), waiting, strict=False):
            worker.send(_apply, item, work if worker in unbriefed else None)
            unbriefed.discard(worker)
            idle.remove(worker)
            busy[worker] = Future()
            outcomes.append(busy[worker])
        while outcomes and outcomes[0].done():
            yield outcomes.pop(0).result()
        if not busy:
            return
        worker = _next_to_answer(answered)
        outcome = busy.pop(worker, None)
        if outcome is None:
            worker.result()  # It died while it was idle, and this says so.
            continue
        try:
            outcome.set_result(worker.result())
            idle.append(worker)
        except Exception as error:
            outcome.set_exception(error)


def _next_to_answer(answered: queue.SimpleQueue[WorkerProcess]) -> WorkerProcess:
    while True:
        with contextlib.suppress(queue.Empty):
            return answered.get(timeout=0.2)  # On Windows, Ctrl-C cannot break into the wait.


def _apply(_: Report, item: object, work: Callable[[Any], object] | None) -> object:
    global _work
    if work:
        _work = work
    return _work(item)
