"""The store of every game played or brought in."""

import time
from collections.abc import Callable, Iterable
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from pasang.errors import PasangError
from pasang.i18n import tr
from pasang.play.session import new_game_id
from pasang.play.storage import history, listing, profiles, schema
from pasang.play.storage.database import Database, verify
from pasang.play.storage.listing import Kind, Listing
from pasang.play.tree import is_record
from pasang.rules import Game
from pasang.rules.game import read_game
from pasang.rules.gamefile import continues

DELETED_DAYS = 30  # A deleted game can be brought back for this long.

_SHARED = "shared"  # The holder of a game that two running copies have had on their boards.
_LISTED = "deleted_at IS NULL AND (moves > 0 OR result != '*')"


class StoredGame(NamedTuple):
    """A game, and the id under which it can be played on."""

    id: str
    game: Game


class GameStore:
    """One running copy's view of the store. It never writes over what another copy is showing."""

    def __init__(self, folder: Path | None = None, clock: Callable[[], float] = time.time) -> None:
        self.folder = folder or profiles.current().folder
        self.database = Database(self.folder, clock)
        self._clock = clock
        self._holder = new_game_id()

    def keep(self, game_id: str, game: Game, *, ended: bool = False) -> str:
        """Save the game on the board, and give the id that it is under.

        That is a new one if saving in place would take moves from another copy. `ended` says that
        it has just ended in play, and so counts in the record.
        """
        text = str(game)

        def keep(store: Connection) -> str:
            kept_id, holder = self._place_for(store, game_id, game, text)
            self._leave_others(store, kept_id, text)
            stored = store.execute("SELECT digest FROM games WHERE id = ?", (kept_id,)).fetchone()
            if stored != (schema.digest(text),):
                put(store, Listing.of(kept_id, game), text, self._next_stamp(store))
            store.execute(
                "UPDATE games SET holder = ?, deleted_at = NULL WHERE id = ?", (holder, kept_id)
            )
            store.execute("REPLACE INTO notes VALUES ('on the board', ?)", (kept_id,))
            if ended:
                history.record_outcome(store, game, self._clock())
            return kept_id

        return self.database.write(keep)

    def revise(self, copy_id: str, old: Game, new: Game) -> None:
        """Save an analysis. It goes in place of the stored game, unless that would lose play.

        So other moves for a played game make a copy, as does any change to a game that another
        running copy has on its board.
        """
        text = str(new)
        is_same_play = (old.moves, old.outcome) == (new.moves, new.outcome) or not is_record(old)

        def revise(store: Connection) -> None:
            query = "SELECT id, holder, saved_at FROM games WHERE digest = ? AND deleted_at IS NULL"
            row = store.execute(query, (schema.digest(str(old)),)).fetchone()
            if row and is_same_play and row[1] in (None, self._holder):
                put(store, Listing.of(row[0], new), text, row[2])
                store.execute("UPDATE games SET holder = ? WHERE id = ?", (row[1], row[0]))
                return
            store.execute("DELETE FROM games WHERE id = ? AND holder IS NULL", (copy_id,))
            merge(store, Listing.of(copy_id, new), text, self._next_stamp(store))

        self.database.write(revise)

    def leave(self) -> None:
        """This copy is closing."""
        query = "UPDATE games SET holder = NULL WHERE holder = ?"
        self.database.write(lambda store: store.execute(query, (self._holder,)))

    def last_on_the_board(self) -> StoredGame | None:
        query = """SELECT id FROM games WHERE deleted_at IS NULL AND id = coalesce(
            (SELECT value FROM notes WHERE name = 'on the board'),
            (SELECT id FROM games ORDER BY saved_at DESC LIMIT 1))"""
        found = self.database.read(lambda store: store.execute(query).fetchone())
        return StoredGame(found[0], self.load(found[0])) if found else None

    def text(self, game_id: str) -> str:
        def read(store: Connection) -> str:
            query = "SELECT text, digest FROM games WHERE id = ?"
            if row := store.execute(query, (game_id,)).fetchone():
                return verify(*row)
            raise PasangError(tr("That game is no longer in the library."))

        return self.database.read(read)

    def load(self, game_id: str) -> Game:
        return read_game(self.text(game_id), str(self.database.path))

    def search(self, words: str = "", kind: Kind = Kind.ALL) -> list[Listing]:
        """The newest first. A game in which nothing has happened is not listed."""
        condition, values = listing.condition(words, kind)
        query = f"""SELECT {", ".join(Listing._fields)} FROM games
            WHERE {_LISTED} AND {condition} ORDER BY saved_at DESC"""
        rows = self.database.read(lambda store: store.execute(query, values).fetchall())
        return list(map(Listing._make, rows))

    def add(self, games: Iterable[Game]) -> int:
        """Bring games in, and count those that were not there already."""
        rows = [(Listing.of(new_game_id(), game), str(game)) for game in games]
        return self.database.write(
            lambda store: sum(merge(store, *row, self._next_stamp(store)) for row in rows)
        )

    def delete(self, game_ids: Iterable[str]) -> None:
        self._mark_deleted(game_ids, int(self._clock()))

    def undelete(self, game_ids: Iterable[str]) -> None:
        self._mark_deleted(game_ids, None)

    def maintain(self) -> None:
        """Check the store, back it up if that is due, and drop what was deleted long ago."""
        self.database.check_and_back_up()
        long_ago = self._clock() - DELETED_DAYS * 24 * 3600

        def drop(store: Connection) -> None:
            store.execute("DELETE FROM games WHERE deleted_at < ?", (long_ago,))
            store.execute(
                "DELETE FROM reviews WHERE ifnull(game_id, '') NOT IN (SELECT id FROM games)"
            )

        self.database.write(drop)

    def _mark_deleted(self, game_ids: Iterable[str], when: int | None) -> None:
        query = "UPDATE games SET deleted_at = ? WHERE id = ?"
        rows = [(when, game_id) for game_id in game_ids]
        self.database.write(lambda store: store.executemany(query, rows))

    def _place_for(self, store: Connection, game_id: str, game: Game, text: str) -> tuple[str, str]:
        """The id to save a game under, and its holder from then on."""
        row = store.execute(
            "SELECT id, holder, text FROM games WHERE id = ?", (game_id,)
        ).fetchone()
        if row is None and game.moves:  # A file that is opened again is the same game.
            query = "SELECT id, holder, text FROM games WHERE digest = ?"
            row = store.execute(query, (schema.digest(text),)).fetchone()
        if row is None:
            return game_id, self._holder
        stored_id, holder, stored_text = row
        if holder == self._holder:
            return stored_id, holder
        if continues(text, stored_text):
            return stored_id, _SHARED if holder else self._holder
        return new_game_id(), self._holder

    def _leave_others(self, store: Connection, game_id: str, text: str) -> None:
        """Let go of the game before. It is dropped if it is empty, or only a part of this one."""
        query = "SELECT value FROM notes WHERE name = 'on the board'"
        (last_id,) = store.execute(query).fetchone() or ("",)
        query = f"SELECT text, {_LISTED} FROM games WHERE id = ? AND holder = ?"
        row = store.execute(query, (last_id, self._holder)).fetchone()
        if last_id == game_id or row is None:
            return
        last_text, is_listed = row
        if not is_listed or continues(text, last_text):
            store.execute("DELETE FROM games WHERE id = ? AND deleted_at IS NULL", (last_id,))
        store.execute("UPDATE games SET holder = NULL WHERE id = ?", (last_id,))

    def _next_stamp(self, store: Connection) -> int:
        """Nanoseconds, and later than every game's, even on a laptop whose clock has been reset."""
        (latest,) = store.execute("SELECT max(saved_at) FROM games").fetchone()
        return max(int(self._clock() * 1e9), int(latest or 0) + 1)


def put(store: Connection, entry: Listing, text: str, saved_at: int) -> None:
    columns = (*Listing._fields, "words", "digest", "text", "saved_at")
    store.execute(
        f"REPLACE INTO games ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})",
        (*entry, entry.words, schema.digest(text), text, saved_at),
    )


def merge(store: Connection, entry: Listing, text: str, saved_at: int) -> bool:
    """Add a game from elsewhere without losing anything, and say whether the list has gained."""
    query = "SELECT id, text, deleted_at FROM games WHERE id = ? OR digest = ?"
    for stored_id, stored, deleted_at in store.execute(query, (entry.id, schema.digest(text))):
        if continues(stored, text):
            store.execute("UPDATE games SET deleted_at = NULL WHERE id = ?", (stored_id,))
            return deleted_at is not None
    row = store.execute("SELECT text, holder FROM games WHERE id = ?", (entry.id,)).fetchone()
    if row and (row[1] or not continues(text, row[0])):
        entry = entry._replace(id=new_game_id())
    put(store, entry, text, saved_at)
    return True
