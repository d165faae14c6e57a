"""Being in a server's room: the connection, the game, and the server itself when hosting."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from pasang.gui.context import AppContext
from pasang.gui.pages.online.connection import Connection
from pasang.gui.pages.online.hosting import Hosting
from pasang.gui.pages.online.returning import TicketKeeper, connection_for
from pasang.gui.services.notices import Tone
from pasang.i18n import isolated, tr
from pasang.net import messages
from pasang.net.client import Client
from pasang.net.commands import Command
from pasang.net.messages import Message, Phase
from pasang.net.protocol import Status
from pasang.play.events import GameBegan, GameCalledOff, GameEvent
from pasang.play.online import OnlineGame

_GATHER_MS = 40


class Room(QObject):
    """Joins a connection to the game on the board, whichever page is on show."""

    changed = Signal()  # Once for many lines.
    invited = Signal(str)  # By this player.
    seated = Signal()

    def __init__(self, parent: QObject, context: AppContext) -> None:
        super().__init__(parent)
        self.connection: Connection | None = None
        self.hosting: Hosting | None = None
        self._session = context.game.session
        self._notices = context.notices
        self._tickets = TicketKeeper(context)
        self._game = OnlineGame(
            self._session,
            send=self.send,
            tell=self._tell,
            cheer=partial(self._tell, tone=Tone.GOOD),
        )
        self._gathering = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._gathering.timeout.connect(self.changed)
        context.game.happened.connect(self._take_event)
        context.closing.connect(self._close)

    @property
    def client(self) -> Client | None:
        return self.connection.client if self.connection else None

    @property
    def is_in(self) -> bool:
        return bool(self.connection and self.connection.is_in)

    @property
    def hosts_games(self) -> bool:
        """Whether stopping would end someone's game, or a tournament."""
        if not (self.hosting and self.client):
            return False
        tournament = self.client.tournament
        is_under_way = tournament is not None and tournament.phase is not Phase.OVER
        return is_under_way or Status.PLAYING in self.client.players.values()

    def come_back(self) -> bool:
        """Return to the room that the last run was in. Says whether that run was its host."""
        found = self._tickets.left_behind()
        if found and not found.was_hosting:
            connection = connection_for(found)
            connection.keep_trying()
            self.join(connection)
        return bool(found and found.was_hosting)

    def host(self, name: str, hosting: Hosting) -> None:
        self.hosting = hosting
        self.join(
            Connection(Client(name, hosting.host_password), ("127.0.0.1", hosting.server.port))
        )
        if hosting.problem:
            self._notices.fail(hosting.problem)

    def join(self, connection: Connection) -> None:
        self.connection = connection
        connection.setParent(self)
        connection.heard.connect(self._hear)
        connection.interrupted.connect(self._interrupt)
        connection.ended.connect(self._end)
        connection.open()
        self.changed.emit()

    def send(self, *commands: Command) -> None:
        if self.connection and self.connection.is_in:
            self.connection.send(*commands)

    def end(self) -> None:
        """A host says no goodbye, which would resign its game, but stops the server for all."""
        if self.connection:
            self.connection.close(says_goodbye=not self.hosting)

    def _close(self) -> None:
        """A game that is still on keeps its seat and its ticket, for the next launch."""
        if self.connection and self._session.in_online_game and not self.hosting:
            self._tickets.release()
            self.connection.close(says_goodbye=False)
        self.end()

    def _hear(self, message: Message) -> None:
        assert self.connection
        seats = self._session.seats
        self._game.hear(message, self.connection.client)
        if isinstance(message, messages.Welcome | messages.WholeGame):
            self._tickets.keep(self.connection, is_hosting=bool(self.hosting))
        match message:
            case messages.WholeGame() if self._session.seats is not seats:
                self.seated.emit()
            case messages.Error("busy" | "nobody" | "invitation"):
                self._tell(tr("That player is no longer available."))
            case messages.Error("value" | "full", cause):
                self._notices.fail(tr("The server refused that. {cause}", cause=cause))
            case messages.Declined(name):
                self._tell(tr("{name} declined.", name=isolated(name)))
            case messages.Invited(name=name):
                self.invited.emit(name)
            case messages.Trouble(""):
                self._notices.withdraw("results")
            case messages.Trouble(cause):
                text = tr(
                    "The results are not saved yet. Pasang will keep trying. {cause}", cause=cause
                )
                self._notices.tell(text, Tone.BAD, topic="results")
        if not self._gathering.isActive():
            self._gathering.start()

    def _tell(self, text: str, tone: Tone = Tone.NOTICE) -> None:
        self._notices.tell(text, tone, topic="online")

    def _take_event(self, event: GameEvent) -> None:
        if isinstance(event, GameBegan | GameCalledOff):
            self._notices.withdraw("online")

    def _interrupt(self) -> None:
        if self._game.is_seated:
            self._tell(tr("The connection was lost. Trying again…"))
        self.changed.emit()

    def _end(self, reason: str) -> None:
        if self.connection:
            self.connection.deleteLater()
        if self.hosting:
            self.hosting.server.stop()
        cause = reason or (
            tr("The host has closed the room.") if self.hosting else tr("You have left the room.")
        )
        self.connection = self.hosting = None
        self._tickets.discard()
        self._notices.withdraw("online")
        self._game.abandon(cause)
        if reason:
            self._notices.tell(reason, Tone.BAD, topic="online")
        self.changed.emit()
