"""Being in a server's room: the connection, the game, and the server itself when hosting."""

import threading

from PySide6.QtCore import QObject, Signal

from pasang.gui.context import AppContext
from pasang.gui.pages.online.connection import Connection
from pasang.gui.services.notices import Tone
from pasang.i18n import isolated, tr
from pasang.net.client import ServerMessage
from pasang.net.protocol import Status
from pasang.net.server import Server
from pasang.play.online import OnlineGame


class Room(QObject):
    """Joins a connection to the game on the board, whichever page is on show."""

    changed = Signal()
    invited = Signal(str)  # By this player.
    seated = Signal()

    def __init__(self, parent: QObject, context: AppContext) -> None:
        super().__init__(parent)
        self.connection: Connection | None = None
        self.server: Server | None = None
        self._controller = context.game
        self._notices = context.notices
        self._game = OnlineGame(
            context.game.session, send=self.send, tell=self._tell, lost=self._play_on_here
        )
        context.closing.connect(self.end)

    @property
    def hosts_games(self) -> bool:
        """Whether stopping would end someone's game."""
        statuses = self.connection.client.players.values() if self.connection else ()
        return self.server is not None and Status.PLAYING in statuses

    def host(self, server: Server) -> None:
        self.server = server
        threading.Thread(target=server.run).start()

    def join(self, connection: Connection) -> None:
        self.connection = connection
        connection.setParent(self)
        connection.heard.connect(self._hear)
        connection.interrupted.connect(self._interrupt)
        connection.ended.connect(self._end)
        connection.open()
        self.changed.emit()

    def send(self, line: str) -> None:
        if self.connection and self.connection.is_in:
            self.connection.send(line)

    def end(self) -> None:
        if self.connection:
            self.connection.close()

    def _hear(self, message: ServerMessage) -> None:
        assert self.connection
        session = self._controller.session
        game_id = session.game_id
        self._game.hear(message, self.connection.client)
        match message:
            case ("GAME", _) if session.game_id != game_id:
                self._notices.withdraw("online")
                self.seated.emit()
            case ("ERROR", "busy" | "nobody" | "invitation"):
                self._tell(tr("That player is no longer available."))
            case ("DECLINED", name):
                self._tell(tr("{name} declined.", name=isolated(name)))
            case ("INVITED", name):
                self.invited.emit(name)
        self.changed.emit()

    def _tell(self, text: str) -> None:
        self._notices.tell(text, topic="online")

    def _interrupt(self) -> None:
        if self._game.is_seated:
            self._tell(tr("The connection was lost. Trying again…"))
        self.changed.emit()

    def _end(self, reason: str) -> None:
        if self.connection:
            self.connection.deleteLater()
        if self.server:
            self.server.stop()
        self.connection = self.server = None
        if reason:
            self._notices.tell(reason, Tone.BAD, topic="online")
        self._game.abandon(reason)
        self.changed.emit()

    def _play_on_here(self, reason: str) -> None:
        session = self._controller.session
        self._controller.start(session.game, session.game_id)
        if reason:
            text = tr("{cause} The game so far is in Games.", cause=reason)
            self._notices.tell(text, Tone.BAD, topic="online")
