"""Reviews, kept in the store beside their games so that none is worked out twice.

A review is filed under its game's moves, so comments and variations do not disturb it. One that
cannot be read is no loss: the game is reviewed again.
"""

import json
from collections.abc import Sequence
from typing import Any

from pasang.coach.grades import Grade, Prospect, Verdict
from pasang.coach.reasons import Reason, ReasonKind
from pasang.rules import Game, Move, Position
from pasang.storage import schema
from pasang.storage.games import GameStore
from pasang.system.errors import PasangError

METHOD = 2  # Raise it when reviews improve enough for the old ones to be worked out again.


def keep(store: GameStore, game: Game, grades: Sequence[Grade]) -> None:
    """It lasts as long as the stored game does."""
    row = _key(game), schema.digest(str(game)), json.dumps(list(map(_written, grades)))
    query = "REPLACE INTO reviews VALUES (?, (SELECT id FROM games WHERE digest = ?), ?)"
    store.database.write(lambda rows: rows.execute(query, row))


def find(store: GameStore, game: Game) -> list[Grade]:
    """A grade for every move, or none."""
    query = "SELECT text FROM reviews WHERE key = ?"
    row = store.database.read(lambda rows: rows.execute(query, (_key(game),)).fetchone())
    if row is None:
        return []
    (text,) = row
    try:
        entries = json.loads(text)
        return [_read(*each) for each in zip(game.positions[:-1], game.moves, entries, strict=True)]
    except (PasangError, ValueError, TypeError, LookupError, AttributeError, RecursionError):
        return []


def _key(game: Game) -> str:
    return schema.digest(" ".join(map(str, (METHOD, game.start.rules, game.start, *game.moves))))


def _written(grade: Grade) -> dict[str, object]:
    """Only a marked move's lines are ever shown, and replaying the rest would take time."""
    lines = (grade.line, grade.best_line) if grade.reason else ((), (grade.best,))
    return {
        "verdict": grade.verdict,
        "chances": [grade.after_move, grade.after_best],
        "edge": grade.edge,
        "lines": [" ".join(map(str, line)) for line in lines],
        "reason": grade.reason,
    }


def _read(position: Position, move: Move, entry: Any) -> Grade:
    starts = position.play(move), position
    line, best_line = (
        Game.new(start, text.split()).moves
        for start, text in zip(starts, entry["lines"], strict=True)
    )
    played, best = (_prospect(*pair) for pair in entry["chances"])
    reason = None
    if entry["reason"]:
        kind, *numbers = entry["reason"]
        reason = Reason(ReasonKind(kind), *map(int, numbers))
    verdict = Verdict(entry["verdict"])
    edge = float(entry["edge"])
    return Grade(
        position.turn, move, best_line[0], played, best, verdict, edge, line, best_line, reason
    )


def _prospect(chance: float, proved: object) -> Prospect:
    if not 0 <= chance <= 1 or (proved and chance not in (0, 0.5, 1)):
        raise ValueError(chance)
    return Prospect(chance, bool(proved))
