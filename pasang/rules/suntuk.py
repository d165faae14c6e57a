"""Why a player is suntuk: everywhere that their kas could go, and why each place fails."""

from itertools import takewhile
from typing import NamedTuple

from pasang.rules import moves, refusals
from pasang.rules.geometry import ALONG_FILE, ALONG_RANK, Point, ray
from pasang.rules.position import Position
from pasang.rules.refusals import MoveRefusal
from pasang.rules.terms import SELECTION_DISTANCES, WORTH, Cell, Stage


class DeadEnd(NamedTuple):
    """A move that fails. `tokens` is its longest line, or None if the kas cannot even land."""

    origin: Point
    point: Point
    tokens: int | None
    refusal: MoveRefusal


def dead_ends(position: Position) -> list[DeadEnd]:
    """Why each point that the kas might try fails. Empty unless the side to move is suntuk."""
    if position.legal_moves or not position.tokens_left:
        return []
    tries = _selections(position) if position.stage is Stage.SELECTION else _captures(position)
    found = {}
    for origin, point in tries:
        refusal = refusals.of_landing(position, origin, point)
        tokens = len([culprit for culprit in refusal.culprits if position[culprit] in WORTH])
        lands = position[point] is Cell.EMPTY
        found[point] = DeadEnd(origin, point, tokens if lands else None, refusal)
    return sorted(found.values(), key=lambda dead_end: dead_end.point)


def _captures(position: Position) -> list[tuple[Point, Point]]:
    """Each empty point in reach, and whatever blocks the way beyond them."""
    kas = position.kas(position.turn)
    assert kas
    tries = []
    for step in (*ALONG_RANK, *ALONG_FILE):
        path = ray(kas, step)
        free = list(takewhile(lambda point: position[point] is Cell.EMPTY, path))
        tries += [(kas, point) for point in path[: len(free) + 1]]
    return tries


def _selections(position: Position) -> list[tuple[Point, Point]]:
    """Each token that could slide or jump into the passage, and where it would land."""
    passage = moves.open_passages(position.cells, position.turn)[0]
    tries = []
    for landing in moves.home_file(position.turn, passage):
        for step in ALONG_RANK:
            beside = takewhile(lambda point: position[point] in WORTH, ray(landing, step))
            for distance, origin in enumerate(beside, 1):
                if distance in SELECTION_DISTANCES[position.rules]:
                    tries.append((origin, landing))
    return tries
