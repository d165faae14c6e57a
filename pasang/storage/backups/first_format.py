"""Reading backup format 1: one unnamed player's games as files, and their history in the index."""

import contextlib
import re
import sqlite3
from pathlib import Path, PurePosixPath
from sqlite3 import Connection
from typing import Any

from pasang.records.identity import GameIdentity, KnownGame, Origin
from pasang.rules import gamefile
from pasang.rules.game import read_game
from pasang.storage import database, migration, schema
from pasang.storage.backups.archive import BackupArchive
from pasang.storage.games import GameStore
from pasang.storage.listing import Listing
from pasang.storage.transfer import Progress
from pasang.system import files
from pasang.system.errors import FileError
from pasang.system.text import decode

_STORE_VERSION = 3  # That of the release which wrote this format.
_LISTED_COLUMNS = Listing._fields[: Listing._fields.index("cells") + 1]
_GAME_FILE = re.compile(r"games/[^/.][^/]*")
_LARGEST_NUMBER = 2**62

# The tables that the index holds, and the type of each of their columns.
_TABLES = {
    "results": (str, int, str),
    "reviews": (str, str, str),
    "outcomes": (str, int, str, str, int),
    "attempts": (int, str, str, int, str),
    "own_puzzles": (str, str),
}


def convert(backup: BackupArchive, folder: Path, progress: Progress) -> dict[str, Any]:
    """Build the store that the backup was made from, and upgrade it. Gives the settings."""
    settings = _settings(backup)
    with database.old_store(folder, _STORE_VERSION) as store:
        _add_games(backup, store, progress)
        for table, types in _TABLES.items():
            _add_rows(store, table, types, backup.index.get(table))
    migration.migrate_lessons(GameStore(folder), settings)
    return settings


def _settings(backup: BackupArchive) -> dict[str, Any]:
    return backup.read_object("settings.json") if "settings.json" in backup.names else {}


def _add_games(backup: BackupArchive, store: Connection, progress: Progress) -> None:
    listed = backup.index.get("games")
    stamps = listed if isinstance(listed, dict) else {}
    present = [name for name in backup.names if _GAME_FILE.fullmatch(name)]
    names = dict.fromkeys([*(f"games/{game_id}.pasang" for game_id in stamps), *present])
    columns = (*_LISTED_COLUMNS, "words", "digest", "text", "saved_at")
    query = f"REPLACE INTO games ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    for done, name in enumerate(names, 1):
        data = backup.read(name, 2 * gamefile.LIMIT)
        try:
            game = read_game(decode(data), name)
        except FileError as error:
            raise backup.damaged(error) from error
        game_id = files.safe_name(PurePosixPath(name).stem)
        entry = Listing.of(KnownGame(game, GameIdentity(game_id, Origin.UNKNOWN)))
        stamp = stamps.get(game_id)
        saved_at = stamp if isinstance(stamp, int) and _fits(stamp) else 0
        text = str(game)
        listing = entry[: len(_LISTED_COLUMNS)]
        store.execute(query, (*listing, entry.words, schema.digest(text), text, saved_at))
        progress(done / len(names))


def _add_rows(store: Connection, table: str, types: tuple[type, ...], rows: object) -> None:
    """A row that makes no sense is passed over, as the release that wrote it would have done."""
    slots = ", ".join("?" * len(types))
    for row in rows if isinstance(rows, list) else ():
        if isinstance(row, list) and tuple(map(type, row)) == types and all(map(_fits, row)):
            with contextlib.suppress(sqlite3.IntegrityError):
                store.execute(f"INSERT INTO {table} VALUES ({slots})", row)


def _fits(value: int | str) -> bool:
    if isinstance(value, int):
        return 0 <= value < _LARGEST_NUMBER
    return value.isascii()
