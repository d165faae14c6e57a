"""Bringing into the store what earlier releases kept beside it. Their files are only read."""

import re
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from pasang.records.identity import Origin
from pasang.rules import Game, gamefile
from pasang.rules.game import read_game
from pasang.storage import game_rows, history, profiles
from pasang.storage.games import GameStore
from pasang.storage.profiles import Profile
from pasang.storage.settings import Settings
from pasang.system import files
from pasang.system.errors import FileError
from pasang.system.text import decode, numbered_lines

_STAMP_DIGITS = 20  # A history file's name starts with its time, in nanoseconds.
_LATEST_STAMP = 2**62
_RECORD_LIMIT = 64 * files.MB
_RESULT = re.compile(r"(\w+) ([1-8]) (win|draw|loss)")


def open_store(profile: Profile | None = None) -> GameStore:
    """A player's store, with everything that an older version left brought in."""
    profile = profile or profiles.current()
    store = GameStore(profile.folder)
    migrate(store, Settings(profile))
    return store


def migrate(store: GameStore, settings: Settings) -> None:
    """Bring in the games, record and lessons of the player whose settings these are."""
    _migrate_files(store, settings.profile.folder)
    migrate_lessons(store, settings.stored)


def migrate_lessons(store: GameStore, settings: dict[str, Any]) -> None:
    """Lessons used to be a setting."""
    listed = settings.get("lessons_done")
    if not isinstance(listed, list):
        return
    keys = {key for key in listed if isinstance(key, str) and key.isascii()}
    stored = store.database.read(lambda rows: rows.execute("SELECT key FROM lessons").fetchall())
    if missing := keys - {key for (key,) in stored}:
        store.database.write(lambda rows: history.add_lessons(rows, missing))


def _migrate_files(store: GameStore, folder: Path) -> None:
    """Each file comes in once, and is marked in the same transaction, so a kill repeats nothing."""
    with files.reporting(folder):
        game_paths = sorted(folder.glob(f"history/{'[0-9]' * _STAMP_DIGITS}-*.pasang"))
        # The record grows if the older version is run again, and is then read again.
        records = {
            f"record of {path.stat().st_size} bytes": path for path in folder.glob("record.txt")
        }
    if not (game_paths or records):
        return
    query = "SELECT name FROM migrated"
    done = {name for (name,) in store.database.read(lambda rows: rows.execute(query).fetchall())}
    found: dict[str, Game | None] = {}
    results: list[tuple[str, ...]] = []
    for name, path in ({path.name: path for path in game_paths} | records).items():
        if name in done:
            continue
        try:
            data = files.read_bytes(path, _RECORD_LIMIT if name in records else gamefile.LIMIT)
            found[name] = None  # One that is damaged is reported once. One in use is tried again.
            if name in records:
                lines = numbered_lines(decode(data))
                results = [read.groups() for _, line in lines if (read := _RESULT.fullmatch(line))]
            else:
                found[name] = read_game(decode(data), str(path))
        except FileError as error:
            store.database.news.append(str(error))

    def bring_in(rows: Connection) -> None:
        for name, game in found.items():
            is_new = rows.execute("INSERT OR IGNORE INTO migrated VALUES (?)", (name,)).rowcount
            if game and is_new:
                stamp = min(int(name[:_STAMP_DIGITS]), _LATEST_STAMP)
                game_rows.merge(rows, game, Origin.UNKNOWN, stamp)
        rows.executemany("INSERT OR IGNORE INTO results VALUES (?, ?, ?)", results)

    if found:
        store.database.write(bring_in)
