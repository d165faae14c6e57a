"""`pasang engine`: the protocol on standard input and output."""

import os
import queue
import threading
import time
from collections.abc import Iterator
from typing import NamedTuple

from pasang import processes
from pasang.cli.parsing import Commands, Options, command
from pasang.patterns.pattern import Pattern

LONGEST_LINE = 65_536
_AFTERTHOUGHT_SECONDS = 0.05


class _Order(NamedTuple):
    """A line of input, and the event that ends the search that it may start."""

    line: str
    stop: threading.Event


def add_to(commands: Commands) -> None:
    command(commands, "engine", "speak the engine protocol on standard input and output", _run)


def _run(_: Options) -> None:
    orders: queue.SimpleQueue[_Order | None] = queue.SimpleQueue()
    source = processes.take_standard_input()
    parent_has_ended = processes.watch_parent()
    threading.Thread(target=_listen, args=(source, orders), daemon=True).start()
    from pasang.ai.protocol import Engine

    stop = threading.Event()
    start = Pattern.traditional(1).position()
    engine = Engine(start, lambda: stop.is_set() or parent_has_ended())
    while order := orders.get():
        line, stop = order
        too_long = [f"error a line may have {LONGEST_LINE} bytes at most"]
        for reply in too_long if len(line) > LONGEST_LINE else engine.answer(line):
            print(reply, flush=True)


def _listen(source: int, orders: "queue.SimpleQueue[_Order | None]") -> None:
    """`stop` ends the searches before it. So does quitting, unless it came along with them.

    A script piped in whole thus gets its full answers, while a program that leaves in the middle
    of a search is obeyed at once.
    """
    stop, last_heard = threading.Event(), time.monotonic()
    for line in _lines(source):
        word = line.strip().lower()
        if word == "quit":
            break
        if word == "stop":
            stop.set()
            stop = threading.Event()
        orders.put(_Order(line, stop))
        last_heard = time.monotonic()
    if time.monotonic() - last_heard > _AFTERTHOUGHT_SECONDS:
        stop.set()
    orders.put(None)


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
