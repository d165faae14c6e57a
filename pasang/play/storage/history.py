"""The tables behind a player's `History`: results, attempts at puzzles, and their own puzzles."""

import contextlib
import datetime
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from sqlite3 import Connection, IntegrityError
from typing import Any

from pasang.ai import ladder
from pasang.errors import PasangError
from pasang.play import helping, players
from pasang.play.history import Attempt, GameResult, History
from pasang.puzzles.puzzle import Puzzle
from pasang.rules import Game

# The tables, and the type of each of their columns.
_COLUMNS = {
    "outcomes": (str, int, str, str, int),
    "attempts": (int, str, str, int, str),
    "own_puzzles": (str, str),
}
_LONGEST_TEXT = 1000
_HIGHEST_RATING = 10_000


def read(store: Connection) -> History:
    """A row that makes no sense is passed over."""
    outcomes = store.execute("SELECT * FROM outcomes ORDER BY at, rowid")
    results = [GameResult(*row) for row in outcomes if row[2] in ladder.OPPONENTS]
    attempts = store.execute("SELECT * FROM attempts ORDER BY at, rowid").fetchall()
    earlier = Counter(
        (ladder.at_level(level).key, result)
        for level, result in store.execute("SELECT level, result FROM results")
    )
    texts = [text for (text,) in store.execute("SELECT text FROM own_puzzles ORDER BY rowid")]
    return History(
        tuple(results),
        tuple(_attempts(attempts)),
        tuple(filter(None, map(_puzzle, texts))),
        earlier,
    )


def record_outcome(store: Connection, game: Game, now: float) -> None:
    """Only a game's first ending counts, however often it is taken back and ended again."""
    side = players.lone_person(game)
    opponent = players.player(game, side.opponent).opponent if side else None
    identity = helping.identity(game)
    is_known = store.execute("SELECT 1 FROM results WHERE digest = ?", (identity,)).fetchone()
    if game.outcome and side and opponent and not is_known:
        result = {side: "win", None: "draw", side.opponent: "loss"}[game.outcome.winner]
        at = _next_stamp(store, now)
        row = identity, at, opponent.key, result, bool(helping.kinds(game))
        store.execute("INSERT OR IGNORE INTO outcomes VALUES (?, ?, ?, ?, ?)", row)


def add_attempts(store: Connection, attempts: Iterable[Attempt]) -> None:
    rows = [(a.at, a.puzzle, a.day.isoformat(), a.rating, a.result) for a in attempts]
    store.executemany("INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?)", rows)


def add_puzzles(store: Connection, puzzles: Iterable[Puzzle]) -> None:
    rows = [(puzzle.id, str(puzzle)) for puzzle in puzzles]
    store.executemany("INSERT OR IGNORE INTO own_puzzles VALUES (?, ?)", rows)


def exported(store: Connection) -> dict[str, list[Any]]:
    return {table: store.execute(f"SELECT * FROM {table}").fetchall() for table in _COLUMNS}


def bring_in(store: Connection, tables: dict[str, Any]) -> None:
    """Add the rows of a backup that are sound, and are not here yet."""
    for table, types in _COLUMNS.items():
        rows, slots = tables.get(table), ", ".join("?" * len(types))
        for row in rows if isinstance(rows, list) else ():
            if isinstance(row, list) and tuple(map(type, row)) == types and all(map(_fits, row)):
                with contextlib.suppress(IntegrityError):
                    store.execute(f"INSERT INTO {table} VALUES ({slots})", row)


def _fits(value: int | str) -> bool:
    if isinstance(value, int):
        return 0 <= value < 2**62
    return value.isascii() and len(value) <= _LONGEST_TEXT


def _next_stamp(store: Connection, now: float) -> int:
    """Milliseconds, and later than every row's, even on a laptop whose clock has been reset."""
    (latest,) = store.execute("SELECT max(at) FROM outcomes").fetchone()
    return max(int(1000 * now), int(latest or 0) + 1)


def _attempts(rows: list[Any]) -> Iterator[Attempt]:
    for at, puzzle, day, rating, result in rows:
        with contextlib.suppress(ValueError, TypeError):
            rating = min(rating, _HIGHEST_RATING)
            yield Attempt(at, puzzle, datetime.date.fromisoformat(day), rating, result)


@lru_cache(maxsize=4096)  # The history is read again after every attempt.
def _puzzle(text: str) -> Puzzle | None:
    with contextlib.suppress(ValueError, PasangError):
        puzzle = Puzzle.parse(text)
        if puzzle.is_sound:
            return puzzle
    return None
