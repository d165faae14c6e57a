"""Giving a player's store their new name, without replaying thousands of games."""

from collections.abc import Iterable
from sqlite3 import Connection

from pasang.records.identity import Origin
from pasang.rules import Side, gamefile
from pasang.storage import kinship, schema
from pasang.storage.listing import Listing


def rename(store: Connection, old_name: str, name: str) -> None:
    """The old name is remembered, so that a backup made under it still finds this player."""
    if old_name:
        add_aliases(store, [name_alias(old_name)])
    rename_own_side(store, name)


def name_alias(name: str) -> str:
    """A name as the table of aliases has it."""
    return f"name {name.casefold()}"


def add_aliases(store: Connection, aliases: Iterable[str]) -> None:
    """Note other names and ids of this player."""
    store.executemany("INSERT OR IGNORE INTO aliases VALUES (?)", [(each,) for each in aliases])


def rename_own_side(store: Connection, name: str) -> None:
    """A room's game stays as the room wrote it, and a damaged one is left for the next check."""
    if not name:
        return
    for side in Side:
        query = f"""SELECT text, digest, {", ".join(Listing._fields)} FROM games
            WHERE own_side = ? AND {side} != ? AND origin NOT IN (?, ?)"""
        rows = store.execute(query, (side, name, Origin.ONLINE, Origin.WATCHED)).fetchall()
        for text, digest, *columns in rows:
            if isinstance(text, str) and schema.digest(text) == digest:
                _rename(store, Listing(*columns), text, side, name)


def _rename(store: Connection, entry: Listing, text: str, side: Side, name: str) -> None:
    entry = entry._replace(blue=name) if side is Side.BLUE else entry._replace(red=name)
    text = gamefile.with_tag_changed(text, side.capitalize(), name)
    store.execute(
        f"UPDATE games SET {side} = ?, words = ?, family = ?, digest = ?, text = ? WHERE id = ?",
        (name, entry.words, kinship.family(text), schema.digest(text), text, entry.id),
    )
