"""What a `GameSession` tells its listeners. The session has already changed when they hear."""

from dataclasses import dataclass

from pasang.rules import Move, Outcome, Position


@dataclass(frozen=True)
class GameBegan:
    """Another game has taken the board. It may have moves, and may even be over."""


@dataclass(frozen=True)
class MovePlayed:
    """The game is one move longer."""

    before: Position
    move: Move


@dataclass(frozen=True)
class GameRewritten:
    """The moves changed in another way: by undo, redo, a branch or a server's correction."""


@dataclass(frozen=True)
class GameEnded:
    """The game has its result. If a move ended it, `MovePlayed` came first."""

    outcome: Outcome


@dataclass(frozen=True)
class GameCalledOff:
    """An online game was aborted, or its server has gone. It gets no result, unless it had one."""


@dataclass(frozen=True)
class PauseChanged:
    """A demonstration was paused or resumed."""


@dataclass(frozen=True)
class NotesChanged:
    """The moves are the same, with other comments, marks, variations or names."""


@dataclass(frozen=True)
class IdentityChanged:
    """The moves are the same, but the game is no longer rated, or is now a line of its own."""


GameEvent = (
    GameBegan
    | MovePlayed
    | GameRewritten
    | GameEnded
    | GameCalledOff
    | PauseChanged
    | NotesChanged
    | IdentityChanged
)
