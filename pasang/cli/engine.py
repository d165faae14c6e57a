"""`pasang engine`: the protocol on standard input and output."""

import os
import queue
import threading
import time
from collections.abc import Iterator
from typing import NamedTuple

from pasang.cli.parsing import Commands, Options, command
from pasang.patterns.pattern import Pattern
from pasang.system import processes

LONGEST_LINE = 65_536
_AFTERTHOUGHT_SECONDS = 0.05


class _InputLine(NamedTuple):
    """A line of input, and the event that ends the search that it may start."""

    line: str
    stop: threading.Event
    ready_number: int  # Which `isready` it is, from 1; or 0 for any other line.


class _Inbox:
    """The orders that have been heard, by a thread of their own."""

    def __init__(self) -> None:
        self.orders: queue.SimpleQueue[_InputLine | None] = queue.SimpleQueue()
        self.ready_asked = 0
        self._ready_said = 0

    def say_ready(self, up_to: int) -> None:
        """Answer each `isready` once, whether in its turn or early."""
        while self._ready_said < up_to:
            self._ready_said += 1
            print("readyok", flush=True)


def add_to(commands: Commands) -> None:
    """Add this module's commands."""
    command(commands, "engine", "speak the engine protocol on standard input and output", _run)


def _run(_: Options) -> None:
    inbox = _Inbox()
    source = processes.take_standard_input()
    parent_has_ended = processes.watch_parent()
    threading.Thread(target=_listen, args=(source, inbox), daemon=True).start()
    from pasang.ai.protocol import EngineSession

    def is_stopped() -> bool:
        """A search asks this every few milliseconds, so it is the place to answer `isready`."""
        if line.lower().split()[0] == "go":
            inbox.say_ready(inbox.ready_asked)
        return stop.is_set() or parent_has_ended()

    engine = EngineSession(Pattern.traditional(1).position(), is_stopped)
    while order := inbox.orders.get():
        line, stop, ready_number = order
        if len(line) > LONGEST_LINE:
            print(f"error a line may have {LONGEST_LINE} bytes at most", flush=True)
        elif ready_number:
            inbox.say_ready(ready_number)
        else:
            for reply in engine.answer(line):
                print(reply, flush=True)


def _listen(source: int, inbox: _Inbox) -> None:
    """`stop` ends the searches before it. So does quitting, unless it came along with them.

    A script piped in whole thus gets its full answers, while a program that leaves in the middle
    of a search is obeyed at once.
    """
    stop = threading.Event()
    last_heard = time.monotonic()
    for line in _lines(source):
        word = line.strip().lower()
        if word == "quit":
            break
        if word == "stop":
            stop.set()
            stop = threading.Event()
        ready_number = 0
        if word == "isready" and len(line) <= LONGEST_LINE:
            inbox.ready_asked += 1
            ready_number = inbox.ready_asked
        inbox.orders.put(_InputLine(line, stop, ready_number))
        last_heard = time.monotonic()
    if time.monotonic() - last_heard > _AFTERTHOUGHT_SECONDS:
        stop.set()
    inbox.orders.put(None)


def _lines(source: int) -> Iterator[str]:
    """Read without sys.stdin, whose lock a waiting thread would still hold when Python exits."""
    pending = b""
    while data := _read(source):
        *whole, pending = (pending + data).replace(b"\r", b"\n").split(b"\n")
        pending = pending[: 4 * LONGEST_LINE + 4]
        yield from (line.decode("utf-8-sig", errors="replace") for line in whole)
    if pending:
        yield pending.decode("utf-8-sig", errors="replace")


def _read(source: int) -> bytes:
    try:
        return os.read(source, LONGEST_LINE)
    except OSError:  # Input that cannot be read has ended.
        return b""
