"""Bringing format 1's history folder and record into the store. Its files are only read."""

import re
from pathlib import Path
from sqlite3 import Connection

from pasang import files
from pasang.errors import FileError
from pasang.play.session import new_game_id
from pasang.play.storage import games
from pasang.play.storage.games import GameStore
from pasang.play.storage.listing import Listing
from pasang.rules import Game, gamefile
from pasang.rules.game import read_game

_STAMP_DIGITS = 20  # A history file's name starts with its time, in nanoseconds.
_LATEST_STAMP = 2**62
_RECORD_LIMIT = 64 * files.MB
_RESULT = re.compile(r"(\w+) ([1-8]) (win|draw|loss)")


def open_store(folder: Path | None = None) -> GameStore:
    """The player's store, with everything that an older version left brought in."""
    store = GameStore(folder)
    migrate(store)
    return store


def migrate(store: GameStore) -> None:
    """Each file comes in once, and is marked in the same transaction, so a kill repeats nothing."""
    with files.reporting(store.folder):
        history = sorted(store.folder.glob(f"history/{'[0-9]' * _STAMP_DIGITS}-*.pasang"))
        # The record grows if the older version is run again, and is then read again.
        records = {
            f"record of {path.stat().st_size} bytes": path
            for path in store.folder.glob("record.txt")
        }
    if not (history or records):
        return
    query = "SELECT name FROM migrated"
    done = {name for (name,) in store.database.read(lambda rows: rows.execute(query).fetchall())}
    found: dict[str, Game | None] = {}
    results: list[tuple[str, ...]] = []
    for name, path in ({path.name: path for path in history} | records).items():
        if name in done:
            continue
        try:
            data = files.read_bytes(path, _RECORD_LIMIT if name in records else gamefile.LIMIT)
            found[name] = None  # One that is damaged is reported once. One in use is tried again.
            if name in records:
                lines = files.numbered_lines(files.decode(data))
                results = [read.groups() for _, line in lines if (read := _RESULT.fullmatch(line))]
            else:
                found[name] = read_game(files.decode(data), str(path))
        except FileError as error:
            store.database.news.append(str(error))

    def bring_in(rows: Connection) -> None:
        for name, game in found.items():
            is_new = rows.execute("INSERT OR IGNORE INTO migrated VALUES (?)", (name,)).rowcount
            if game and is_new:
                stamp = min(int(name[:_STAMP_DIGITS]), _LATEST_STAMP)
                games.merge(rows, Listing.of(new_game_id(), game), str(game), stamp)
        rows.executemany("INSERT OR IGNORE INTO results VALUES (?, ?, ?)", results)

    if found:
        store.database.write(bring_in)
