"""Keeping a session in step with a server, whose word is final."""

from collections.abc import Callable

from pasang.net import commands, messages
from pasang.net.client import Client
from pasang.net.commands import Command
from pasang.net.messages import Message
from pasang.net.protocol import Status
from pasang.play import starting
from pasang.play.events import GameEvent
from pasang.play.seats import Seat
from pasang.play.session import GameSession
from pasang.records import players
from pasang.records.identity import GameIdentity, KnownGame, Origin, new_game_id
from pasang.rules import Game, Side
from pasang.rules.gamefile import continues
from pasang.system.i18n import isolated, tr


class OnlineGame:
    """Shows the server's game in a session, and sends the server what is played here.

    A move appears on the board at once. It is sent again after a lost connection, and taken back
    if the server refuses it.
    """

    def __init__(
        self,
        session: GameSession,
        *,
        send: Callable[[Command], None],
        tell: Callable[[str], None],
        cheer: Callable[[str], None],
    ) -> None:
        """`tell` is given news, and `cheer` the news that a trouble has passed."""
        self._session = session
        self._send = send
        self._tell = tell
        self._cheer = cheer
        self._client: Client | None = None
        self._seat: RemoteSeat | None = None
        self._game_number = ""
        self._confirmed: Game | None = None
        self._sent_after: Game | None = None
        self._away: set[str] = set()
        session.subscribe(self._take_event)

    @property
    def is_seated(self) -> bool:
        """Whether the game on the board is the server's."""
        return self._seat is not None

    def hear(self, message: Message, client: Client) -> None:
        """Take a message that the client has already applied to what it knows."""
        self._client = client
        match message:
            case messages.Welcome(token) if self._seat:
                if not self._game_number.startswith(token):
                    self.abandon(tr("The room was opened again, without this game."))
                elif not self._session.is_over:
                    self._cheer(tr("Connected again."))
            case messages.WholeGame() if client.game:
                self._take_game(client, client.game)
            case messages.Over() if client.is_aborted and client.game and self._seat:
                self._adopt(client.game)
                self._session.call_off(_why_aborted(client))
            case messages.Moved() | messages.Over() if client.game and self._seat:
                self._reconcile(client.game)
            case messages.Times(blue, red, running) if self._seat:
                side = Side(running) if running in tuple(Side) else None
                self._session.set_clock(blue / 1000, red / 1000, side)
            case messages.FirstMoveDue(milliseconds) if self._seat:
                self._count_down(milliseconds / 1000)
            case messages.Error("move") if client.game and self._seat:
                self._adopt(client.game)
            case messages.Error("left"):
                self._tell(tr("Your opponent has left."))
            case messages.RematchAsked(client.name):
                self._tell(tr("You have asked for a rematch."))
            case messages.RematchAsked(name) if client.side:
                self._tell(tr("{name} would like a rematch.", name=isolated(name)))
            case messages.Presence() if self._seat and not self._session.is_over:
                self._report_absences(client)

    def abandon(self, reason: str) -> None:
        """The server's game is out of reach for good. All keep it as the server last had it."""
        seat = self._seat
        self._seat = None
        self._game_number = ""
        if seat:
            seat.offers_rematch = False
            seat.offers_abort = False
            seat.is_in_tournament = False
            if self._confirmed and not self._session.game.outcome:
                self._adopt(self._confirmed)
            self._session.call_off(self._session.called_off or reason)

    def _take_game(self, client: Client, theirs: Game) -> None:
        self._sent_after = None
        self._confirmed = theirs
        if client.game_number != self._game_number:
            self._game_number = client.game_number
            self._away = set()
            self._seat = RemoteSeat(client, self._send, self._stand_up)
            seats = {side: Seat() if side is client.side else self._seat for side in Side}
            self._session.begin(self._identified(starting.dated(theirs), client.side), seats)
        elif self._seat:
            self._reconcile(theirs)
        else:
            self._send(commands.Leave())  # The player moved on while the connection was down.

    def _identified(self, game: Game, own_side: Side | None) -> KnownGame:
        """After a restart, the board has this very game from the store, and it keeps its id."""
        session = self._session
        origin = Origin.ONLINE if own_side else Origin.WATCHED
        is_resumed = (
            bool(session.game.moves)
            and not session.remote_seat
            and session.identity.origin is origin
            and continues(str(game), str(session.game))
        )
        game_id = session.identity.id if is_resumed else new_game_id()
        return KnownGame(game, GameIdentity(game_id, origin, own_side))

    def _count_down(self, seconds: float) -> None:
        """The time for a first move is shown on the mover's clock, which is not running yet."""
        clock = self._session.timekeeper.clock
        if clock and self._confirmed:
            turn = self._confirmed.position.turn
            blue = seconds if turn is Side.BLUE else clock.control.seconds
            red = seconds if turn is Side.RED else clock.control.seconds
            self._session.set_clock(blue, red, turn)

    def _stand_up(self, seat: Seat) -> None:
        if seat is self._seat:
            self._seat = None
            self._send(commands.Leave())

    def _take_event(self, _: GameEvent) -> None:
        if self._seat and self._confirmed and self._is_ahead_of(self._confirmed):
            self._send_unconfirmed(self._confirmed)

    def _is_ahead_of(self, theirs: Game) -> bool:
        """Whether the board has a move or a resignation that the server has yet to confirm."""
        mine = self._session.game
        agrees = mine.moves[: len(theirs.moves)] == theirs.moves and not theirs.outcome
        return agrees and (len(mine.moves) > len(theirs.moves) or mine.outcome is not None)

    def _reconcile(self, theirs: Game) -> None:
        self._confirmed = theirs
        if self._is_ahead_of(theirs):
            self._send_unconfirmed(theirs)
        else:
            self._adopt(theirs)

    def _send_unconfirmed(self, theirs: Game) -> None:
        if self._sent_after is not theirs:
            self._sent_after = theirs
            moves = self._session.game.moves
            ply = len(theirs.moves)
            if ply < len(moves):
                self._send(commands.MakeMove(str(moves[ply]), str(ply + 1)))
            else:
                self._send(commands.Resign())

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
            self._cheer(tr("{name} is back.", name=name))
        self._away = away


def _why_aborted(client: Client) -> str:
    if client.is_ranked:
        return tr("It was aborted, or a first move came too late. It does not count.")
    return tr("It was aborted before both players had moved.")


class RemoteSeat(Seat):
    """A player elsewhere. Their moves come from the server, so they are never asked for one."""

    is_person_here = False
    is_remote = True

    def __init__(
        self, client: Client, send: Callable[[Command], None], stand_up: Callable[[Seat], None]
    ) -> None:
        self.is_in_tournament = client.is_ranked
        self.offers_rematch = not client.is_ranked
        self.offers_abort = True
        self._send = send
        self._stand_up = stand_up

    def ask_for_rematch(self) -> None:
        self._send(commands.Rematch())

    def abort(self) -> None:
        self._send(commands.Abort())

    def leave(self) -> None:
        self._stand_up(self)
