"""The evaluation, shared out among helper processes.

A value does not depend on who works it out. So the share of a helper that is starting, late or
dead is simply done here, and a search that counts nodes is the same on any number of cores.
"""

import contextlib
import math
import time

import numpy as np

from pasang.ai.evaluation import Evaluation, shipped_network
from pasang.ai.kernel import Batch
from pasang.ai.search import MOST_CORES
from pasang.system import processes
from pasang.system.errors import PasangError
from pasang.system.workers import Report, WorkerProcess

_LEAST_SHARE = 250  # Positions. Fewer take less time to judge than to send.
_LARGEST_SHARE = 2500  # So that a share fits the processor's cache.
_PATIENCE = 1.0  # A helper may be late by this many times what this process's share took.


class _Helper:
    """A worker that is given one batch at a time."""

    def __init__(self) -> None:
        self.worker = WorkerProcess()
        self._owes_answer = False
        self.give(None)  # It answers this once it has loaded.

    def give(self, batch: Batch | None) -> None:
        """Send a batch to be evaluated."""
        self._owes_answer = True
        self.worker.send(_judge, batch)

    def is_free(self) -> bool:
        """Whether it has answered the last batch. A late answer is thrown away."""
        if self._owes_answer:
            self.answer(0)
        return not self._owes_answer

    def answer(self, seconds: float) -> Evaluation | None:
        """The evaluation of the last batch, if it comes within that time."""
        try:
            evaluation: Evaluation | None = self.worker.result(seconds)
        except (TimeoutError, PasangError):  # It is late, or has died and will owe for good.
            return None
        self._owes_answer = False
        return evaluation


class Team:
    """An evaluator that uses up to MOST_CORES cores."""

    def __init__(self) -> None:
        self.cores = 1
        self.helpers: list[_Helper] = []

    def use(self, cores: int) -> None:
        """Start or end helpers, so that the evaluation runs on this many cores."""
        self.cores = min(cores, MOST_CORES)
        self.mend()

    def mend(self) -> None:
        """End the helpers that are dead or spare, and start those that are missing."""
        alive = [helper for helper in self.helpers if helper.worker.is_alive]
        wanted = alive[: self.cores - 1]
        for helper in self.helpers:
            if helper not in wanted:
                helper.worker.close()
        self.helpers = wanted
        with contextlib.suppress(OSError):  # With no room for a process, think on fewer cores.
            while len(self.helpers) < self.cores - 1:
                self.helpers.append(_Helper())

    def __call__(self, batch: Batch) -> Evaluation:
        if self.cores == 1:
            return shipped_network()(batch)
        free = [helper for helper in self.helpers if helper.is_free()]
        free = free[: max(0, len(batch) // _LEAST_SHARE - 1)]
        own, *shares = batch.chunks(math.ceil(len(batch) / (len(free) + 1)))
        for helper, share in zip(free, shares, strict=True):
            helper.give(share)
        began = time.perf_counter()
        evaluations = _judge_here(own)
        due = time.perf_counter() + _PATIENCE * (time.perf_counter() - began)
        for helper, share in zip(free, shares, strict=True):
            evaluation = helper.answer(max(0, due - time.perf_counter()))
            evaluations += [evaluation] if evaluation else _judge_here(share)
        return Evaluation(*map(np.concatenate, zip(*evaluations, strict=True)))


def _judge_here(batch: Batch) -> list[Evaluation]:
    return [shipped_network()(chunk) for chunk in batch.chunks(_LARGEST_SHARE)]


def _judge(_: Report, batch: Batch | None) -> Evaluation | None:
    """A helper's work. The first batch is None, and only has it load the network."""
    if batch:
        return shipped_network()(batch)
    processes.give_way()
    shipped_network()
    return None
