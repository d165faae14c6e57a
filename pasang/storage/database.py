"""The store's SQLite file: transactions, automatic backups, and mending after damage.

Each transaction opens the file afresh and uses a rollback journal, not WAL. So it works in a
network folder, and a USB stick can be pulled out between moves.
"""

import contextlib
import datetime
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from pasang.storage import salvage, schema
from pasang.system import files
from pasang.system.errors import FileError
from pasang.system.i18n import tr

FILE_NAME = "games.sqlite"
BACKUPS_KEPT = 3
BACKUP_SECONDS = 15 * 60  # The least time between two.
WAIT_SECONDS = 4.0  # For another running copy to finish its transaction.

_LATEST_SECOND = 2**32  # A backup's name is its time, and anyone can rename a file.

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
        """All of the work sees the store as it was at one moment."""
        return self._mending(work, "BEGIN")

    def write(self, work: Callable[[Connection], Result]) -> Result:
        """All of the work is stored, or none of it."""
        return self._mending(work, "BEGIN IMMEDIATE")

    @property
    def has_been_used(self) -> bool:
        """Whether there is a file, or a backup of one."""
        with files.reporting(self.path):
            return self.path.exists() or bool(self._backups())

    def check(self) -> None:
        """Mend the store if it is damaged."""
        self.read(_check)

    def check_and_back_up(self) -> None:
        """Mend the store if it is damaged, and copy it unless the last copy is recent."""
        self.check()
        with files.reporting(self._backup_folder):
            backups = self._backups()
            last = int(backups[0].stem) if backups else 0
            now = int(self._clock())
            if abs(now - last) < BACKUP_SECONDS:
                return
            name = f"{max(now, last + 1)}.sqlite"  # The newest stays so, if the clock was wrong.
            self._copy_to(files.make_folder(self._backup_folder) / name)
            for stale in backups[BACKUPS_KEPT - 1 :]:
                stale.unlink(missing_ok=True)

    def snapshot(self, target: Path) -> None:
        """Copy the file as it is, of any version. It writes nothing to the store's own disk."""
        try:
            with _opened(self.path) as source, _opened(target) as destination:
                source.execute("BEGIN")
                source.execute("SELECT * FROM sqlite_master").fetchall()  # Waits for the lock.
                source.backup(destination)
        except _DamageError:
            with files.reporting(self.path):
                shutil.copyfile(self.path, target)  # The copy can be mended where there is room.

    def compact(self) -> None:
        """Give back the room of deleted rows, so that nothing of them is left in the file."""
        with _opened(self.path) as connection:
            connection.execute("VACUUM")

    def _copy_to(self, target: Path) -> None:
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
                if self.path.exists():
                    salvage.copy_readable_rows(self.path, mended)
                _upgrade(mended, self.path)
            news = _news_of_mending(backup)
            if self.path.exists():
                aside = files.create(
                    self.path.parent, "games-damaged", ".sqlite", self.path.read_bytes()
                )
                news += " " + tr("The damaged file is {file}.", file=aside)
            self.path.with_name(f"{FILE_NAME}-journal").unlink(missing_ok=True)
        self.news.append(news)


@contextlib.contextmanager
def old_store(folder: Path, version: int) -> Iterator[Connection]:
    """Make a store as an earlier release would have, to be filled in one transaction."""
    with _opened(files.make_folder(folder) / FILE_NAME) as connection:
        connection.execute("BEGIN")
        schema.upgrade(connection, version)
        yield connection
        connection.execute("COMMIT")


def is_sound(path: Path) -> bool:
    """Whether a store's file is just as it was written."""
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
        connection = sqlite3.connect(path, timeout=WAIT_SECONDS, isolation_level=None)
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


def _upgrade(connection: Connection, path: Path) -> None:
    version = schema.version_of(connection)
    if version > schema.VERSION:
        raise NewerStoreError(str(files.fault(path, tr("it needs a newer version of Pasang"))))
    if version < 0:
        raise _DamageError
    if version < schema.VERSION:
        connection.execute("BEGIN IMMEDIATE")
        schema.upgrade(connection, schema.VERSION)  # Another copy may have got there first.
        connection.execute("COMMIT")


def _check(connection: Connection) -> None:
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise _DamageError
    version = schema.version_of(connection)
    if version < 1:
        raise _DamageError
    if version <= schema.VERSION and _definitions(connection) != _proper_definitions(version):
        raise _DamageError
    if version > schema.VERSION:
        return  # Its tables are not known. Opening it says so.
    for text, digest, *_ in connection.execute("SELECT text, digest, * FROM games"):
        verify(text, digest)


def _definitions(connection: Connection) -> set[str]:
    defined = connection.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL")
    return {"".join(str(sql).split()) for (sql,) in defined}


def _proper_definitions(version: int) -> set[str]:
    with contextlib.closing(sqlite3.connect(":memory:", isolation_level=None)) as blank:
        schema.upgrade(blank, version)
        return _definitions(blank)


def _news_of_mending(backup: Path | None) -> str:
    if backup is None:
        return tr(
            "Your games were damaged. Those that could be read have been kept, "
            "but some games, puzzles or lessons may be missing."
        )
    made = datetime.datetime.fromtimestamp(min(int(backup.stem), _LATEST_SECOND))
    return tr(
        "Your games were damaged, and have been restored from a backup. All that could be read "
        "was added, but some games, puzzles or lessons from after {time} may be missing.",
        time=f"{made:%Y-%m-%d %H:%M}",
    )
