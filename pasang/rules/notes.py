"""What people write beside the moves: comments, marks such as ?!, and variations."""

from typing import NamedTuple

from pasang.rules.terms import Move

MARKS = ("!", "?", "!!", "??", "!?", "?!")  # In the order of PGN's $1 to $6.
DEEPEST_VARIATION = 50
MOST_MOVES = 5000  # In a game with all its variations.


class Notes(NamedTuple):
    """Each note has the number of its line's plies that come before it.

    A mark belongs to the last of those moves, and a variation is played in place of it.
    """

    comments: tuple[tuple[int, str], ...] = ()
    marks: tuple[tuple[int, str], ...] = ()
    variations: tuple[tuple[int, "AnnotatedLine"], ...] = ()

    def until(self, ply: int) -> "Notes":
        return Notes(
            tuple(note for note in self.comments if note[0] <= ply),
            tuple(note for note in self.marks if note[0] <= ply),
            tuple(note for note in self.variations if note[0] <= ply),
        )

    def comment_at(self, ply: int) -> str:
        return " ".join(text for at, text in self.comments if at == ply and text)


class AnnotatedLine(NamedTuple):
    """Moves that follow one another, with their notes."""

    moves: tuple[Move, ...]
    notes: Notes
