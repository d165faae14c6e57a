"""Processes that do a share of some work, and never outlive this one.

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
from multiprocessing import resource_tracker
from typing import Any

from pasang import processes
from pasang.errors import PasangError
from pasang.i18n import tr


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Worker:
    """A process that is sent a function, and then calls it on each task that it is sent."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, its_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(its_end,), daemon=True)
        if sys.platform != "win32":
            resource_tracker.ensure_running()  # Starting it later would lift the shield below.
        with its_end, processes.shielding_children():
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
