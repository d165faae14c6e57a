"""The logs. Writing to them never fails, so a full or read-only disk cannot stop the program."""

import contextlib
import sys
from pathlib import Path

from pasang.system import folders
from pasang.system.errors import PasangError

LIMIT = 1024 * 1024  # Bytes. A full log becomes errors.log.1, in place of the one before.

_is_debugging = False


def path() -> Path:
    """Where errors are recorded."""
    return folders.personal("data") / "errors.log"


def debug_path() -> Path:
    """Where `pasang --debug` records what the program does."""
    return folders.personal("data") / "debug.log"


def start_debugging() -> None:
    """From now on, record what the program does, and not only what goes wrong."""
    global _is_debugging
    _is_debugging = True


def debug(text: str) -> None:
    """While debugging, write a line to the debug log and to standard error."""
    if _is_debugging:
        _record(debug_path(), text)
        with contextlib.suppress(OSError, ValueError):
            print(f"debug: {text}", file=sys.stderr)


def failure(error: BaseException) -> None:
    """Record an error: one line for bad input, and the whole traceback for anything else."""
    files = [path(), debug_path()] if _is_debugging else [path()]
    for file in files:
        if isinstance(error, PasangError):
            _record(file, str(error))
        else:
            _record(file, "Unexpected error", error)


def _record(file: Path, text: str, bug: BaseException | None = None) -> None:
    import logging.handlers  # Here, so that a launch with no errors does not wait for it.

    details = (type(bug), bug, bug.__traceback__) if bug else None
    record = logging.makeLogRecord({"msg": text, "exc_info": details})
    with contextlib.suppress(OSError, ValueError):
        file.parent.mkdir(parents=True, exist_ok=True)
        handler = logging.handlers.RotatingFileHandler(
            file, maxBytes=LIMIT, backupCount=1, encoding="utf-8", errors="backslashreplace"
        )
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        # Closed at once, since on Windows an open file would stop another copy from rotating it.
        with contextlib.closing(handler):
            handler.handle(record)
