"""Another engine, driven through the protocol."""

import contextlib
import os
import queue
import shlex
import subprocess
import sys
import threading
from pathlib import Path

from pasang.rules import Move, Position, RuleSet
from pasang.system.errors import MoveError, PasangError
from pasang.system.text import quoted

PATIENCE = 20  # Seconds beyond the time that an engine was given.


def _arguments(command: str) -> str | list[str]:
    if os.path.isfile(command):  # noqa: PTH113  Path's own can raise on long names.
        return [str(Path(command).absolute())]
    # On Windows a program splits its own command line, but knows only double quotes.
    if sys.platform == "win32" and not command.startswith("'"):
        return command
    return shlex.split(command) or [""]


class ExternalEngine:
    """Starts an engine's program, and is then called with a position to get its move."""

    def __init__(self, command: str, milliseconds: int, rules: RuleSet) -> None:
        self._name = quoted(command)
        self._milliseconds = milliseconds
        try:
            self._process = subprocess.Popen(
                _arguments(command),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                encoding="utf-8",
                errors="replace",
            )
        except (OSError, ValueError) as error:
            raise PasangError(
                f"{self._name} is not a level, random, or an engine that can be started: {error}"
            ) from error
        self._replies: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()
        self._greeting = "isready" if rules is RuleSet.STANDARD else f"rules {rules}\nisready"

    def __call__(self, position: Position) -> Move:
        if self._greeting:
            self._ask(self._greeting, "readyok")
            self._greeting = ""
        reply = self._ask(f"position {position}\ngo movetime {self._milliseconds}", "bestmove")
        try:
            return position.parse_move(reply)
        except MoveError as error:
            raise PasangError(f"{self._name} broke the rules in {position}: {error}") from error

    def close(self) -> None:
        """End the engine's process."""
        assert self._process.stdin
        with contextlib.suppress(OSError):
            self._process.stdin.close()
        self._process.kill()
        self._process.wait()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                self._replies.put(line)
        self._replies.put(None)

    def _ask(self, commands: str, awaited: str) -> str:
        """The word after the awaited one."""
        with contextlib.suppress(OSError):  # A dead engine shows up as the end of its replies.
            print(commands, file=self._process.stdin, flush=True)
        timer = threading.Timer(self._milliseconds / 1000 + PATIENCE, self._replies.put, [None])
        timer.daemon = True
        timer.start()
        try:
            while (reply := self._replies.get()) is not None:
                first, second, *_ = [*reply.split(), "", ""]
                if first == awaited:
                    return second
                if first == "error":
                    raise PasangError(f"{self._name} answered {quoted(reply.strip())}")
        finally:
            timer.cancel()
        raise PasangError(f"{self._name} stopped answering before it said {awaited}")
