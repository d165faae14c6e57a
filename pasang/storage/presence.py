"""Knowing which players have a window open, so that nobody's files are taken from under one.

Each window holds a read lock on an empty SQLite file. The system ends it if the window is killed.
"""

import contextlib
import sqlite3
from collections.abc import Iterator

from pasang.storage import profiles
from pasang.storage.profiles import Profile
from pasang.system import files
from pasang.system.errors import FileError, PasangError
from pasang.system.i18n import tr

_WAIT_SECONDS = 2.0  # For a visit or a deletion to end.


class WindowPresence:
    """Says, until it is closed, that a window is open as this player."""

    def __init__(self, profile: Profile) -> None:
        self.is_alone = not is_present(profile)
        self._lock = _shared_lock(profile)

    def close(self) -> None:
        """The window has gone to another player, or is closing."""
        if self._lock:
            self._lock.close()


def is_present(profile: Profile) -> bool:
    """Whether any window is open as this player."""
    try:
        with keeping_out(profile, "", seconds=0):
            return False
    except PasangError:
        return True


@contextlib.contextmanager
def visiting(profile: Profile) -> Iterator[None]:
    """For brief work on any player's files, which a deletion waits for.

    Opening a store makes its file, so doing that during a deletion would leave a ghost.
    """
    lock = _shared_lock(profile)
    try:
        profiles.check_is_here(profile)
        yield
    finally:
        if lock:
            lock.close()


@contextlib.contextmanager
def keeping_out(profile: Profile, name: str, seconds: float = _WAIT_SECONDS) -> Iterator[None]:
    """For work on the files of a player who has no window open. It is refused if they have one."""
    try:
        lock = _lock(profile, "BEGIN EXCLUSIVE", seconds)
    except (FileError, sqlite3.DatabaseError) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            text = tr("{name} has Pasang open in another window. Close that first.", name=name)
            raise PasangError(text) from error
        lock = None  # On a disk that cannot be written, no window holds a lock either.
    try:
        yield
    finally:
        if lock:
            lock.close()


def _shared_lock(profile: Profile) -> sqlite3.Connection | None:
    with contextlib.suppress(FileError, sqlite3.DatabaseError):  # No launch depends on it.
        return _lock(profile, "BEGIN", _WAIT_SECONDS)
    return None


def _lock(profile: Profile, begin: str, seconds: float) -> sqlite3.Connection:
    folder = files.make_folder(profiles.data_folder(profile.home) / ".in-use")
    path = folder / (profile.folder_name or "first")
    connection = sqlite3.connect(path, timeout=seconds, isolation_level=None)
    try:
        connection.execute("PRAGMA journal_mode = MEMORY")  # Nothing is ever written.
        connection.execute(begin)
        connection.execute("SELECT count(*) FROM sqlite_master").fetchall()
    except sqlite3.DatabaseError:
        connection.close()
        raise
    return connection
