"""The error log. Writing to it never fails, so a full or read-only disk cannot stop the program."""

import contextlib
from pathlib import Path

from pasang import folders
from pasang.errors import PasangError

LIMIT = 1024 * 1024  # Bytes. A full log becomes errors.log.1, in place of the one before.


def path() -> Path:
    return folders.personal("data") / "errors.log"


def failure(error: BaseException) -> None:
    """Record an error: one line for bad input, and the whole traceback for anything else."""
    import logging.handlers  # Here, so that a launch with no errors does not wait for it.

    expected = isinstance(error, PasangError)
    record = logging.makeLogRecord(
        {
            "msg": error if expected else "Unexpected error",
            "exc_info": None if expected else (type(error), error, error.__traceback__),
        }
    )
    with contextlib.suppress(OSError, ValueError):
        path().parent.mkdir(parents=True, exist_ok=True)
        handler = logging.handlers.RotatingFileHandler(
            path(), maxBytes=LIMIT, backupCount=1, encoding="utf-8", errors="backslashreplace"
        )
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
        # Closed at once, since on Windows an open file would stop another copy from rotating it.
        with contextlib.closing(handler):
            handler.handle(record)
