"""Keeping a session in step with a server, whose word is final."""

from collections.abc import Callable

from pasang.i18n import isolated, tr
from pasang.net import commands
from pasang.net.client import Client, ServerMessage
from pasang.net.protocol import Status
from pasang.play import players
from pasang.play.events import GameEvent
from pasang.play.seats import Seat
from pasang.play.session import GameSession
from pasang.rules import Game, Side


class OnlineGame:
    """Shows the server's game in a session, and sends the server what is played here.

    A move appears on the board at once. It is sent again after a lost connection, and taken back
    if the server refuses it.
    """

    def __init__(
        self,
        session: GameSession,
        *,
        send: Callable[[str], None],
        tell: Callable[[str], None],
        lost: Callable[[str], None],
    ) -> None:
        """`tell` is given passing news. `lost` is told why a game had to become a local one."""
        self._session = session
        self._send = send
        self._tell = tell
        self._lost = lost
        self._client: Client | None = None
        self._seat: RemoteSeat | None = None
        self._game_number = ""
        self._sent_after: Game | None = None
        self._away: set[str] = set()
        session.subscribe(self._take_event)

    @property
    def is_seated(self) -> bool:
        return self._seat is not None

    def hear(self, message: ServerMessage, client: Client) -> None:
        """Take a message that the client has already applied to what it knows."""
        self._client = client
        match message:
            case ("WELCOME", _) if self._seat:
                if self._game_number.startswith(client.token):
                    self._tell(tr("Connected again."))
                else:
                    self.abandon(tr("The server no longer has this game."))
            case ("GAME", _) if client.game:
                self._take_game(client, client.game)
            case ("MOVED" | "OVER", _) if client.game and self._seat:
                self._reconcile(client.game)
            case ("ERROR", "move") if client.game and self._seat:
                self._adopt(client.game)
            case ("ERROR", "left"):
                self._tell(tr("Your opponent has left."))
            case ("REMATCH", client.name):
                self._tell(tr("You have asked for a rematch."))
            case ("REMATCH", name):
                self._tell(tr("{name} would like a rematch.", name=isolated(name)))
            case ("PLAYER", _) if self._seat and not self._session.game.outcome:
                self._report_absences(client)

    def abandon(self, reason: str) -> None:
        """The server's game is out of reach for good."""
        was_seated = self.is_seated
        self._seat = None
        self._game_number = ""
        if was_seated:
            self._lost(reason)

    def _take_game(self, client: Client, theirs: Game) -> None:
        self._sent_after = None
        if client.game_number != self._game_number:
            self._game_number = client.game_number
            self._seat = RemoteSeat(self._send, self._stand_up)
            seats = {side: Seat() if side is client.side else self._seat for side in Side}
            self._session.begin(players.dated(theirs), seats)
        elif self._seat:
            self._reconcile(theirs)
        else:
            self._send(commands.LEAVE)  # The player moved on while the connection was down.

    def _stand_up(self, seat: Seat) -> None:
        if seat is self._seat:
            self._seat = None
            self._send(commands.LEAVE)

    def _take_event(self, _: GameEvent) -> None:
        theirs = self._client and self._client.game
        if self._seat and theirs and self._is_ahead_of(theirs):
            self._send_unconfirmed(theirs)

    def _is_ahead_of(self, theirs: Game) -> bool:
        """Whether the board has a move or a resignation that the server has yet to confirm."""
        mine = self._session.game
        agrees = mine.moves[: len(theirs.moves)] == theirs.moves and not theirs.outcome
        return agrees and (len(mine.moves) > len(theirs.moves) or mine.outcome is not None)

    def _reconcile(self, theirs: Game) -> None:
        if self._is_ahead_of(theirs):
            self._send_unconfirmed(theirs)
        else:
            self._adopt(theirs)

    def _send_unconfirmed(self, theirs: Game) -> None:
        if self._sent_after is not theirs:
            self._sent_after = theirs
            moves = self._session.game.moves
            ply = len(theirs.moves)
            self._send(commands.move(moves[ply], ply + 1) if ply < len(moves) else commands.RESIGN)

    def _adopt(self, theirs: Game) -> None:
        self._sent_after = None
        dated = theirs.with_tags(Date=self._session.game.tags.get("Date"))
        if dated != self._session.game:
            self._session.adopt(dated)

    def _report_absences(self, client: Client) -> None:
        names = {players.player(self._session.game, side).name for side in Side}
        away = {name for name in names if client.players.get(name) is Status.AWAY}
        for name in map(isolated, away - self._away):
            self._tell(tr("{name} lost the connection, and has two minutes to return.", name=name))
        for name in map(isolated, self._away - away):
            self._tell(tr("{name} is back.", name=name))
        self._away = away


class RemoteSeat(Seat):
    """A player elsewhere. Their moves come from the server, so they are never asked for one."""

    is_person_here = False
    is_remote = True

    def __init__(self, send: Callable[[str], None], stand_up: Callable[[Seat], None]) -> None:
        self._send = send
        self._stand_up = stand_up

    def ask_for_rematch(self) -> None:
        self._send(commands.REMATCH)

    def leave(self) -> None:
        self._stand_up(self)
