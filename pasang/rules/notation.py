"""Reading a move as people type it, and drawing a board in text."""

import re

from pasang.rules import refusals
from pasang.rules.geometry import FILES, NAMED_POINTS, SIZE, ranks_of
from pasang.rules.position_view import PositionView
from pasang.rules.terms import Move
from pasang.system.errors import AmbiguousMoveError, IllegalMoveError, MalformedMoveError
from pasang.system.i18n import tr
from pasang.system.text import quoted

_POINT = r"([a-k](?:1[01]|[1-9]))"
MOVE = re.compile(rf"([a-k])|{_POINT}[-\u2010-\u2015−]{_POINT}(?:[x×]{_POINT})?")


def find_move(position: PositionView, text: str) -> Move:
    """The one legal move that some text means, or an error that says why there is none."""
    text = text.strip()
    parts = MOVE.fullmatch(text.lower())
    if not parts:
        raise MalformedMoveError(
            tr("{text} is malformed: a move looks like c or c4-c7xa7", text=quoted(text))
        )
    passage, *point_names = parts.groups()
    origin, target, token = (NAMED_POINTS.get(name) for name in point_names)
    if origin and target:
        fits = [
            move for move in position.legal_moves if (move.origin, move.target) == (origin, target)
        ]
        if not fits:
            raise _illegal(text, refusals.of_move(position, origin, target).reason)
        fits = [move for move in fits if token is None or token in move.captured]
        if not fits:
            raise _illegal(text, tr("{point} is in no line that this move can take.", point=token))
    else:
        fits = [move for move in position.legal_moves if str(move) == passage]
        if not fits:
            raise _illegal(text, refusals.of_passage(position, FILES.index(passage)).reason)
    if len(fits) > 1:
        choices = ", ".join(map(str, fits))
        raise AmbiguousMoveError(
            tr("{move} is ambiguous: write one of {choices}", move=text, choices=choices)
        )
    return fits[0]


def diagram(cells: str) -> str:
    """A board as lines of text, with its ranks numbered and its files lettered."""
    ranks = (f"{SIZE - row:2} {' '.join(rank)}" for row, rank in enumerate(ranks_of(cells)))
    return "\n".join([*ranks, f"   {' '.join(FILES)}"])


def _illegal(text: str, reason: str) -> IllegalMoveError:
    return IllegalMoveError(tr("{move} is illegal. {reason}", move=text, reason=reason))
