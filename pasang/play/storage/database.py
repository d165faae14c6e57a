"""The store's SQLite file: transactions, automatic backups, and mending after damage.

Each transaction opens the file afresh and uses a rollback journal, not WAL. So it works in a
network folder, and a USB stick can be pulled out between moves.
"""

import contextlib
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from pasang import files
from pasang.errors import FileError
from pasang.i18n import tr
from pasang.play.storage import schema

FILE_NAME = "games.sqlite"
BACKUPS_KEPT = 3
BACKUP_SECONDS = 15 * 60  # The least time between two.
WAIT_SECONDS = 4.0  # For another running copy to finish its transaction.

_SMALLEST_ROW = 16  # Bytes.

Result = TypeVar("Result")


class NewerStoreError(FileError):
    """The store was made by a later version, and is left exactly as it is."""


class _DamageError(Exception):
    """The file can be opened, but what it holds is not what was written."""


class Database:
    """One store's file and its backups. Any thread or process may use it."""

    def __init__(self, folder: Path, clock: Callable[[], float] = time.time) -> None:
        self.path = folder / FILE_NAME
        self.news: list[str] = []  # What the player should be told, kept until they have been.
        self._backup_folder = folder / "backups"
        self._clock = clock

    def read(self, work: Callable[[Connection], Result]) -> Result:
        return self._mending(work, "BEGIN")

    def write(self, work: Callable[[Connection], Result]) -> Result:
        """All of the work is stored, or none of it."""
        return self._mending(work, "BEGIN IMMEDIATE")

    def check_and_back_up(self) -> None:
        """Mend the store if it is damaged, and copy it unless the last copy is recent."""
        self.read(_check)
        with files.reporting(self._backup_folder):
            backups = self._backups()
            last = int(backups[0].stem) if backups else 0
            now = int(self._clock())
            if abs(now - last) < BACKUP_SECONDS:
                return
            name = f"{max(now, last + 1)}.sqlite"  # The newest stays so, if the clock was wrong.
            self.copy_to(files.make_folder(self._backup_folder) / name)
            for stale in backups[BACKUPS_KEPT - 1 :]:
                stale.unlink(missing_ok=True)

    def copy_to(self, target: Path) -> None:
        def copy(source: Connection) -> None:
            source.execute("SELECT count(*) FROM notes")  # Waits for the lock, within the limit.
            with files.replacing(target) as draft, _opened(draft) as destination:
                source.backup(destination)

        self.read(copy)

    def _mending(self, work: Callable[[Connection], Result], begin: str) -> Result:
        try:
            if self._has_vanished():
                raise _DamageError
            return self._transact(work, begin)
        except _DamageError:
            self._mend()
        try:
            return self._transact(work, begin)
        except _DamageError as error:
            raise files.fault(self.path, tr("it is damaged")) from error

    def _has_vanished(self) -> bool:
        with files.reporting(self.path):
            is_blank = not self.path.exists() or not self.path.stat().st_size
            return is_blank and bool(self._backups())

    def _transact(self, work: Callable[[Connection], Result], begin: str) -> Result:
        files.make_folder(self.path.parent)
        with _opened(self.path) as connection:
            _upgrade(connection, self.path)
            connection.execute(begin)
            result = work(connection)
            connection.execute("COMMIT")
            return result

    def _backups(self) -> list[Path]:
        """The newest first."""
        found = [path for path in self._backup_folder.glob("*.sqlite") if path.stem.isdecimal()]
        return sorted(found, key=lambda path: int(path.stem), reverse=True)

    def _mend(self) -> None:
        """Start from the newest sound backup, and add every row that can still be read."""
        if not self._has_vanished() and is_sound(self.path):
            return  # Another running copy has just mended it.
        backup = next(filter(is_sound, self._backups()), None)
        with files.replacing(self.path) as draft:
            if backup:
                shutil.copyfile(backup, draft)
            with _opened(draft) as mended:
                _upgrade(mended, self.path)
                if self.path.exists():
                    _salvage(self.path, mended)
            news = (
                tr("Your games were damaged, and have been restored from a backup.")
                if backup
                else tr("Your games were damaged. Those that could be read have been kept.")
            )
            if self.path.exists():
                aside = files.create(
                    self.path.parent, "games-damaged", ".sqlite", self.path.read_bytes()
                )
                news += " " + tr("The damaged file is {file}.", file=aside)
            self.path.with_name(f"{FILE_NAME}-journal").unlink(missing_ok=True)
        self.news.append(news)


def is_sound(path: Path) -> bool:
    try:
        with _opened(path) as connection:
            _check(connection)
    except _DamageError:
        return False
    return True


def verify(text: object, digest: object) -> str:
    """SQLite does not notice a changed letter, so each game's text has a digest."""
    if not isinstance(text, str) or schema.digest(text) != digest:
        raise _DamageError
    return text


@contextlib.contextmanager
def _opened(path: Path) -> Iterator[Connection]:
    """Tells trouble with the disk, which is a `FileError`, from damage to the file."""
    try:
        connection = sqlite3.connect(path, WAIT_SECONDS, isolation_level=None)
        with contextlib.closing(connection):
            yield connection
    except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
        raise
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if cause := _disk_trouble(getattr(error, "sqlite_errorcode", 0) & 0xFF):
            raise files.fault(path, cause) from error
        raise _DamageError from error


def _disk_trouble(code: int) -> str | None:
    return {
        sqlite3.SQLITE_BUSY: tr("another program is using it"),
        sqlite3.SQLITE_PERM: tr("it is read-only, or not an ordinary file"),
        sqlite3.SQLITE_READONLY: tr("it is read-only, or not an ordinary file"),
        sqlite3.SQLITE_CANTOPEN: tr("it cannot be opened"),
        sqlite3.SQLITE_FULL: tr("the disk is full"),
        sqlite3.SQLITE_IOERR: tr("the disk is full, or cannot be reached"),
    }.get(code)


def _version(connection: Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _upgrade(connection: Connection, path: Path) -> None:
    version = _version(connection)
    if version > schema.VERSION:
        raise NewerStoreError(str(files.fault(path, tr("it needs a newer version of Pasang"))))
    if version < 0:
        raise _DamageError
    if version < schema.VERSION:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again, since another copy may have got there first.
        for step in range(_version(connection), schema.VERSION):
            for statement in schema.UPGRADES[step]:
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {step + 1}")
        connection.execute("COMMIT")


def _check(connection: Connection) -> None:
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise _DamageError
    if _version(connection) == schema.VERSION:
        defined = connection.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL")
        if {sql for (sql,) in defined} != _definitions():
            raise _DamageError
    elif _version(connection) < 1:
        raise _DamageError
    for text, digest, *_ in connection.execute("SELECT text, digest, * FROM games"):
        verify(text, digest)


def _definitions() -> set[str]:
    with contextlib.closing(sqlite3.connect(":memory:", isolation_level=None)) as blank:
        _upgrade(blank, Path())
        return {sql for (sql,) in blank.execute("SELECT sql FROM sqlite_master") if sql}


def _salvage(damaged: Path, mended: Connection) -> None:
    """Rows are asked for one at a time, so that a bad page costs only its own."""
    mended.execute("BEGIN")
    with contextlib.suppress(_DamageError), _opened(damaged) as source:
        for table in schema.TABLES:
            for row in _readable_rows(source, table, damaged.stat().st_size // _SMALLEST_ROW):
                with contextlib.suppress(_DamageError, sqlite3.DatabaseError):
                    if table == "games":
                        verify(row[-1], row[4])
                    slots = ", ".join("?" * len(row))
                    mended.execute(f"INSERT OR REPLACE INTO {table} VALUES ({slots})", row)
    mended.execute("COMMIT")


def _readable_rows(source: Connection, table: str, most: int) -> Iterator[tuple[object, ...]]:
    number = 0
    query = f"SELECT rowid, * FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT 1"
    for _ in range(most):
        try:
            row = source.execute(query, (number,)).fetchone()
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            if code != sqlite3.SQLITE_CORRUPT or "schema" in str(error):
                return
            number += 1
            continue
        if row is None:
            return
        number = max(number + 1, row[0])
        yield row[1:]
