"""Getting out of a damaged store every row that can still be read."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from pasang.storage import schema

_SMALLEST_ROW = 16  # Bytes.
_UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError)
_REFUSALS = (sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_MISMATCH)


def copy_readable_rows(damaged: Path, mended: Connection) -> None:
    """The mended store is first brought to the damaged one's version, so that the rows fit."""
    most_rows = damaged.stat().st_size // _SMALLEST_ROW
    with contextlib.closing(sqlite3.connect(damaged, isolation_level=None)) as source:
        try:
            # Without this, SQLite refuses all of a file that is shorter than its header says.
            source.execute("PRAGMA writable_schema = ON")
            version = schema.version_of(source)
        except _UNREADABLE:
            return
        mended.execute("BEGIN")
        schema.upgrade(mended, version if 0 < version < schema.VERSION else schema.VERSION)
        for table in schema.TABLES:
            for row in _readable_rows(source, table, most_rows):
                if table != "games" or _is_whole_game(row):
                    _insert(mended, table, row)
        mended.execute("COMMIT")


def _is_whole_game(row: dict[str, Any]) -> bool:
    text = row.get("text")
    return isinstance(text, str) and schema.digest(text) == row.get("digest")


def _insert(mended: Connection, table: str, row: dict[str, Any]) -> None:
    """A row that the table refuses was damaged too."""
    if all(name.isidentifier() for name in row):
        slots = ", ".join("?" * len(row))
        query = f"INSERT OR REPLACE INTO {table} ({', '.join(row)}) VALUES ({slots})"
        try:
            mended.execute(query, tuple(row.values()))
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF not in _REFUSALS:
                raise  # Such as a full disk, which must not pass for a finished rescue.


def _readable_rows(source: Connection, table: str, most: int) -> Iterator[dict[str, Any]]:
    """Rows are asked for one at a time, so that a bad page costs only its own."""
    last_number = 0
    query = f"SELECT rowid, * FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT 1"
    for _ in range(most):
        try:
            cursor = source.execute(query, (last_number,))
            row = cursor.fetchone()
        except _UNREADABLE as error:
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            if code != sqlite3.SQLITE_CORRUPT or "schema" in str(error):
                return
            last_number += 1
            continue
        if row is None:
            return
        number, *values = row
        _, *names = (name for name, *_ in cursor.description)
        last_number = max(last_number + 1, number)
        yield dict(zip(names, values, strict=True))
