"""Telling whether a game from a file is one that is stored: the same, an older save or a newer."""

import hashlib
import re

from pasang.rules import Game
from pasang.rules.game import notes_of
from pasang.rules.notes import AnnotatedLine

# The tags that change as one game is played.
_CHANGING = ("Format", "Result", "Clocks", "Termination", "Helped")
_NAMES = ("Blue", "Red")
_TAG_LINE = re.compile(r'^\[(\S+) "(.*)"]$', re.MULTILINE)


def family(text: str) -> str:
    """The same for every save of one game, given its text as it is stored.

    A game with an id stays itself when its player is renamed.
    """
    tags = _tags(text)
    passed_over = (*_CHANGING, *_NAMES) if "Id" in tags else _CHANGING
    lasting = [(name, value) for name, value in tags.items() if name not in passed_over]
    return hashlib.sha256(repr(lasting).encode()).hexdigest()[:16]


def id_tag(text: str) -> str:
    """The Id tag in a stored text, as a result is filed under it."""
    return _tags(text).get("Id", "").strip()[:64]


def has_notes(text: str) -> bool:
    """Whether a stored text has a comment or a variation."""
    _, _, moves = text.partition("\n\n")
    return "{" in moves or "(" in moves


def has_same_moves(text: str, other: str) -> bool:
    """Whether two stored texts of one game have the same moves, notes and result."""
    if _tags(text).get("Result") != _tags(other).get("Result"):
        return False
    return text.partition("\n\n")[2] == other.partition("\n\n")[2]


def has_same_players(game: Game, other: Game) -> bool:
    """Whether two games have the same players, date and terms, whatever their ids."""
    passed_over = dict.fromkeys([*_CHANGING, "Id"], "")
    return game.tags | passed_over == other.tags | passed_over


def holds(later: Game, earlier: Game) -> bool:
    """Whether one game has every move and note of another, and any result that it had."""
    if later.start != earlier.start:
        return False
    if earlier.outcome and (later.outcome, later.moves) != (earlier.outcome, earlier.moves):
        return False
    return _holds_line(_main_line(later), _main_line(earlier))


def _main_line(game: Game) -> AnnotatedLine:
    return AnnotatedLine(game.moves, notes_of(game))


def _holds_line(later: AnnotatedLine, earlier: AnnotatedLine) -> bool:
    if later.moves[: len(earlier.moves)] != earlier.moves:
        return False
    if not set(earlier.notes.marks) <= set(later.notes.marks):
        return False
    if any(text not in later.notes.comment_at(ply) for ply, text in earlier.notes.comments):
        return False
    return all(
        any(at == ply and _holds_line(other, line) for at, other in later.notes.variations)
        for ply, line in earlier.notes.variations
    )


def _tags(text: str) -> dict[str, str]:
    header, _, _ = text.partition("\n\n")
    return dict(_TAG_LINE.findall(header))
