"""Both ends of the pipe to a worker process. The worker ends when its parent does."""

import contextlib
import os
import pickle
import queue
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any, Concatenate, Literal, NamedTuple, ParamSpec, TypeVar

from pasang import i18n, processes
from pasang.errors import PasangError
from pasang.i18n import tr

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Report = Callable[[Any], None]
Task = Callable[Concatenate[Report, Arguments], Result]

# -P keeps the current folder out of the worker's imports.
COMMAND = [
    sys.executable,
    "-P",
    "-c",
    "import sys; sys.path.append(sys.argv[1]); from pasang.jobs.process import serve; serve()",
    str(Path(__file__).parents[2]),
    str(os.getpid()),  # On Windows, an environment's own launcher stands between the two.
]

_HEADER = 4
_STOP = "stop"

_stop_of_current_task = threading.Event()


class Reply(NamedTuple):
    """One message from a worker. Each request ends with exactly one result or error."""

    kind: Literal["progress", "result", "error", "crash message"]
    value: Any


class CrashMessage(str):
    """Reported by a task as the error to show if its process should die."""


def sudden_end() -> str:
    return tr("The background process stopped unexpectedly.")


def request(task: Callable[..., object], *arguments: object) -> bytes:
    return _frame((i18n.language(), task, arguments))


def stop_request() -> bytes:
    """Asks the latest task to end early. It still replies, and the worker lives on."""
    return _frame(_STOP)


def stop_requested() -> bool:
    """For a task that can end early to check as it works."""
    return _stop_of_current_task.is_set()


def take_replies(received: bytearray) -> Iterator[Reply]:
    """Remove each complete reply from the front of what has arrived."""
    while len(received) >= (end := _HEADER + int.from_bytes(received[:_HEADER])):
        reply = pickle.loads(received[_HEADER:end])
        del received[:end]
        yield reply


def call(
    task: Task[Arguments, Result], *arguments: Arguments.args, **_: Arguments.kwargs
) -> Result:
    """Run one task in a worker, and wait for it."""
    import subprocess

    no_console = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    crash_message = sudden_end()
    with processes.shielding_children():
        worker = subprocess.Popen(
            COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, creationflags=no_console
        )
    with worker:
        assert worker.stdin and worker.stdout
        try:
            worker.stdin.write(request(task, *arguments))
            worker.stdin.flush()
            for kind, value in _read_frames(worker.stdout):
                if kind == "error":
                    raise value
                if kind == "result":
                    result: Result = value
                    return result
                if kind == "crash message":
                    crash_message = value
        finally:
            worker.kill()
    raise PasangError(crash_message)


def serve() -> None:
    global _stop_of_current_task
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    processes.end_with(int(sys.argv[2]))
    incoming = os.fdopen(processes.take_standard_input(), "rb")
    replies = os.fdopen(os.dup(1), "wb")
    processes.discard(1)  # A library's stray print must not reach the pipe.
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def listen() -> None:
        stop = threading.Event()
        try:
            for frame in _read_frames(incoming):
                if frame == _STOP:
                    stop.set()
                else:
                    stop = threading.Event()
                    requests.put((*frame, stop))
        finally:
            os._exit(0)

    def send(reply: Reply) -> None:
        with contextlib.suppress(OSError):
            replies.write(_frame(reply))
            replies.flush()

    def report(value: object) -> None:
        send(Reply("crash message" if isinstance(value, CrashMessage) else "progress", value))

    threading.Thread(target=listen, daemon=True).start()
    while True:
        language, task, arguments, _stop_of_current_task = requests.get()
        i18n.use_language(language)
        try:
            send(Reply("result", task(report, *arguments)))
        except PasangError as error:
            send(Reply("error", error))
        except Exception:
            send(Reply("error", RuntimeError(traceback.format_exc())))


def _frame(message: object) -> bytes:
    data = pickle.dumps(message)
    return len(data).to_bytes(_HEADER) + data


def _read_frames(pipe: IO[bytes]) -> Iterator[Any]:
    while size := int.from_bytes(pipe.read(_HEADER)):
        data = pipe.read(size)
        if len(data) < size:
            return
        yield pickle.loads(data)
