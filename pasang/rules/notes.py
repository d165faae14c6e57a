"""What people write beside the moves: comments, marks such as ?!, and variations."""

from typing import NamedTuple

from pasang.rules.terms import Move

MARKS = ("!", "?", "!!", "??", "!?", "?!")  # In the order of PGN's $1 to $6.
DEEPEST_VARIATION = 50
MOST_MOVES = 5000  # In a game with all its variations.


class Notes(NamedTuple):
    """The comments, marks and variations of a line, each with the number of plies before it.

    A mark belongs to the last of those moves, and a variation is played in place of it.
    """

    comments: tuple[tuple[int, str], ...] = ()
    marks: tuple[tuple[int, str], ...] = ()
    variations: tuple[tuple[int, "AnnotatedLine"], ...] = ()

    def until(self, ply: int) -> "Notes":
        """The notes on the first `ply` moves."""
        return Notes(
            tuple((at, text) for at, text in self.comments if at <= ply),
            tuple((at, mark) for at, mark in self.marks if at <= ply),
            tuple((at, line) for at, line in self.variations if at <= ply),
        )

    def comment_at(self, ply: int) -> str:
        """All the comments that follow a ply, as one text."""
        return " ".join(text for at, text in self.comments if at == ply and text)


class AnnotatedLine(NamedTuple):
    """Moves that follow one another, with their notes."""

    moves: tuple[Move, ...]
    notes: Notes
