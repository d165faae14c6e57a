"""A game: a start, the moves played from it, and what is known about it."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from pasang.rules import gamefile
from pasang.rules.gamefile import DERIVED_TAGS, Transcript
from pasang.rules.notes import Notes
from pasang.rules.position import Position
from pasang.rules.terms import Ending, Move, Outcome, RuleSet, Side
from pasang.system import files
from pasang.system.errors import IllegalMoveError
from pasang.system.i18n import tr


@dataclass(frozen=True)
class Game:
    """A game so far, which never changes: each method gives a new one.

    Make one with `Game.new`, `Game.parse` or `Game.load`. `str` gives its file's text.
    """

    positions: tuple[Position, ...] = field(repr=False)
    moves: tuple[Move, ...] = ()
    _tags: tuple[tuple[str, str], ...] = ()
    _notes: Notes = field(default=Notes(), repr=False)
    _declared: Outcome | None = None

    @classmethod
    def new(cls, start: Position, moves: Iterable[Move | str] = ()) -> "Game":
        """A game from a starting position, with any moves already played."""
        game = cls((start,))
        for move in moves:
            game = game.play(move)
        return game

    @classmethod
    def parse(cls, text: str) -> "Game":
        """Read a game from the text of a .pasang file."""
        if len(text) > gamefile.LIMIT:
            raise files.too_large(tr("The game"), gamefile.LIMIT)
        return read_game(text, tr("The game"))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Game":
        """Read a game from a .pasang file."""
        return read_game(files.read_text(Path(path), gamefile.LIMIT), str(path))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game to a .pasang file. If that fails, any earlier file stays whole."""
        data = str(self).encode()
        if len(data) > gamefile.LIMIT:
            raise files.too_large(path, gamefile.LIMIT)
        files.write(Path(path), data)

    def __str__(self) -> str:
        return gamefile.write(
            Transcript(self.positions, self.moves, self._tags, self._notes, self._declared)
        )

    @property
    def start(self) -> Position:
        """The position before the first move."""
        return self.positions[0]

    @property
    def position(self) -> Position:
        """The position after the last move."""
        return self.positions[-1]

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, on the board or by declaration, or None while it goes on."""
        return self.position.outcome or self._declared

    @property
    def result(self) -> str:
        """1-0 if Blue won, 0-1 if Red won, 1/2-1/2 for a draw, and * while it goes on."""
        return gamefile.result_text(self.outcome)

    @property
    def tags(self) -> dict[str, str]:
        """A copy of the tags, apart from those that the game itself decides."""
        return dict(self._tags)

    def with_tags(self, **tags: str | None) -> "Game":
        """The game with some tags set, or removed by None."""
        for name in tags:
            if name.capitalize() in DERIVED_TAGS or not name.isidentifier():
                raise ValueError(f"{name!r} cannot be set as a tag")
        merged = {**self.tags, **tags}
        kept = ((name, value) for name, value in merged.items() if value is not None)
        return replace(self, _tags=tuple(sorted(kept)))

    def play(self, move: Move | str) -> "Game":
        """The game after one more move, which must be legal."""
        if self._declared:
            raise IllegalMoveError(tr("The game is over."))
        if isinstance(move, str):
            move = self.position.parse_move(move)
        positions = (*self.positions, self.position.play(move))
        return replace(self, positions=positions, moves=(*self.moves, move))

    def resign(self, side: Side) -> "Game":
        """The game ended by one side's resignation."""
        if self.outcome:
            raise IllegalMoveError(tr("The game is over."))
        return replace(self, _declared=Outcome(Side(side).opponent, Ending.RESIGNATION))

    def until(self, ply: int) -> "Game":
        """The game as it stood after its first `ply` moves."""
        if not 0 <= ply <= len(self.moves):
            raise IndexError(f"ply {ply} is not between 0 and {len(self.moves)}")
        notes = self._notes.until(ply)
        return Game(self.positions[: ply + 1], self.moves[:ply], self._tags, notes)


def notes_of(game: Game) -> Notes:
    """A game's comments, marks and variations. It is no method, so that it is not public."""
    return game._notes


def with_notes(game: Game, notes: Notes) -> Game:
    """The game with other comments, marks and variations in place of its own."""
    return replace(game, _notes=notes)


def lost_on_time(game: Game, side: Side) -> Game:
    """The game ended by one side's running out of time."""
    return replace(game.resign(side), _declared=Outcome(side.opponent, Ending.TIME))


def read_game(text: str, source: str) -> Game:
    """The game in a file's text, of any length. Errors name it as `source`."""
    return Game(*gamefile.read(text, source))


def next_starter(game: Game) -> Side:
    """Whose player is Blue in a rematch: by tradition the last to capture, or else each in turn."""
    if game.start.rules is RuleSet.STANDARD:
        return Side.RED
    return game.positions[-2].turn if game.moves else Side.BLUE
