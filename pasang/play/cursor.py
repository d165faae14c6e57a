"""Looking through a game while it goes on."""

from collections.abc import Callable

from pasang.play.events import GameEvent, IdentityChanged, MovePlayed, NotesChanged, PauseChanged
from pasang.play.modes import Allowed
from pasang.play.session import GameSession
from pasang.rules import Move, Position


class Cursor:
    """The place on show in a session's game. At the end it follows the play; earlier, it stays."""

    def __init__(self, session: GameSession, on_move: Callable[[], None] = lambda: None) -> None:
        """`on_move` is called when the player moves the cursor, and not when the game does."""
        self._session = session
        self._on_move = on_move
        self._earlier_ply: int | None = None
        session.subscribe(self._follow)

    @property
    def ply(self) -> int:
        """How many moves lead to the place on show."""
        return len(self._session.game.moves) if self._earlier_ply is None else self._earlier_ply

    @property
    def position(self) -> Position:
        """The position on show."""
        return self._session.game.positions[self.ply]

    @property
    def position_before(self) -> Position | None:
        """The one in which the last move was made."""
        return self._session.game.positions[self.ply - 1] if self.ply else None

    @property
    def last_move(self) -> Move | None:
        """The move that led to the position on show."""
        return self._session.game.moves[self.ply - 1] if self.ply else None

    @property
    def looking_back(self) -> bool:
        """Whether the place on show is before the game's end."""
        return self._earlier_ply is not None

    @property
    def can_play_on(self) -> bool:
        """Whether the game may be taken up again from the earlier place on show."""
        return self.looking_back and self._session.mode.allows(Allowed.UNDO)

    @property
    def accepts_move(self) -> bool:
        """Whether a move made on the position on show would count."""
        if self.looking_back:
            return self.can_play_on and self.position.turn in self._session.people
        return self._session.awaits_person

    def look_at(self, ply: int) -> None:
        """Show another place. Any beyond the last move follows the play again."""
        before = self.ply
        self._earlier_ply = max(0, ply) if ply < len(self._session.game.moves) else None
        if not self._session.game.moves:
            self._earlier_ply = None
        if self.ply != before:
            self._on_move()

    def play_on(self) -> None:
        """Carry on from the position on show, whoever is to move."""
        if self.can_play_on:
            self._session.branch(self.ply)

    def play(self, move: Move) -> None:
        """Make a move in the position on show, even if it is an earlier one."""
        self.play_on()
        self._session.play(move)

    def _follow(self, event: GameEvent) -> None:
        if not isinstance(event, MovePlayed | PauseChanged | NotesChanged | IdentityChanged):
            self._earlier_ply = None
