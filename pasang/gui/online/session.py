"""Keeping the board in step with a server, whose word is final."""

import threading

from PySide6.QtCore import QObject, Signal

from pasang.gui.online.link import Link
from pasang.gui.table import Table
from pasang.i18n import tr
from pasang.net.client import Heard
from pasang.net.protocol import Status
from pasang.net.server import Server
from pasang.play import players
from pasang.play.sitting import Seat
from pasang.rules import Game, Side


class Session(QObject):
    """It outlives the lobby's window, so that a game goes on when that is closed."""

    changed = Signal()
    told = Signal(str)
    called = Signal()  # An invitation has come.
    seated = Signal()

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._table, self._sitting = table, table.sitting
        self.link: Link | None = None
        self.server: Server | None = None
        self._seat: _Remote | None = None
        self._number = ""
        self._sent: Game | None = None
        self._away: set[str] = set()
        table.changed.connect(self._send_ahead)
        table.shell.closing.connect(self.end)

    def host(self, server: Server) -> None:
        self.server = server
        threading.Thread(target=server.run).start()

    def join(self, link: Link) -> None:
        self.link = link
        link.heard.connect(self._hear)
        link.interrupted.connect(self._interrupt)
        link.ended.connect(self._end)
        link.open()
        self.changed.emit()

    def send(self, line: str) -> None:
        if self.link and self.link.is_in:
            self.link.send(line)

    def end(self) -> None:
        if self.link:
            self.link.close()

    def stand_up(self, seat: "_Remote") -> None:
        if seat is self._seat:
            self._seat = None
            self.send("LEAVE")

    def _hear(self, heard: Heard) -> None:
        assert self.link
        client, tell = self.link.client, self._table.shell.noticed.emit
        match heard:
            case ("WELCOME", _) if self._seat:
                if self._number.startswith(client.token):
                    self._table.shell.murmured.emit(tr("Connected again."))
                else:
                    self._go_local(tr("The server no longer has this game."))
            case ("GAME", _):
                self._take_game()
            case ("MOVED" | "OVER", _):
                self._follow()
            case ("ERROR", "move") if client.game and self._seat:
                self._show(client.game)
            case ("ERROR", "left"):
                tell(tr("Your opponent has left."))
            case ("ERROR", "busy" | "nobody" | "invitation"):
                self.told.emit(tr("That player is no longer available."))
            case ("DECLINED", name):
                self.told.emit(tr("{name} declined.", name=name))
            case ("INVITED", _):
                self.called.emit()
            case ("REMATCH", name):
                own = name == client.name
                waiting = tr("You have asked for a rematch.")
                self._table.shell.murmured.emit(
                    waiting if own else tr("{name} would like a rematch.", name=name)
                )
            case ("PLAYER", _):
                self._report_absences()
        self.changed.emit()

    def _take_game(self) -> None:
        assert self.link and self.link.client.game
        client, self._sent = self.link.client, None
        if client.game_number != self._number:
            self._number, self._seat = client.game_number, _Remote(self)
            seats = {side: Seat() if side is client.side else self._seat for side in Side}
            self._sitting.begin(players.dated(self.link.client.game), seats)
            self.seated.emit()
        elif self._seat:
            self._follow()
        else:
            self.send("LEAVE")  # The player moved on while the connection was down.

    def _is_ahead(self, theirs: Game) -> bool:
        """Whether the board has a move or a resignation that the server has yet to confirm."""
        mine = self._sitting.game
        agrees = mine.moves[: len(theirs.moves)] == theirs.moves and not theirs.outcome
        return agrees and (len(mine.moves) > len(theirs.moves) or mine.outcome is not None)

    def _follow(self) -> None:
        if self.link and self._seat and (theirs := self.link.client.game):
            if self._is_ahead(theirs):
                self._send_ahead()
            else:
                self._show(theirs)

    def _send_ahead(self) -> None:
        mine, theirs = self._sitting.game, self.link and self.link.client.game
        if self._seat and theirs and self._sent is not theirs and self._is_ahead(theirs):
            self._sent, ply = theirs, len(theirs.moves)
            self.send(f"MOVE {mine.moves[ply]} {ply + 1}" if ply < len(mine.moves) else "RESIGN")

    def _show(self, theirs: Game) -> None:
        self._sent, dated = None, theirs.with_tags(Date=self._sitting.game.tags.get("Date"))
        if dated != self._sitting.game:
            self._sitting.replace(dated)

    def _report_absences(self) -> None:
        if self.link and self._seat and not self._sitting.game.outcome:
            names = {players.player(self._sitting.game, side).name for side in Side}
            away = {name for name in names if self.link.client.players.get(name) is Status.AWAY}
            for name in away - self._away:
                text = tr("{name} lost the connection, and has two minutes to return.", name=name)
                self._table.shell.murmured.emit(text)
            for name in self._away - away:
                self._table.shell.murmured.emit(tr("{name} is back.", name=name))
            self._away = away

    def _interrupt(self) -> None:
        if self._seat:
            self._table.shell.murmured.emit(tr("The connection was lost. Trying again…"))
        self.changed.emit()

    def _end(self, reason: str) -> None:
        link, self.link = self.link, None
        if link:
            link.deleteLater()
        if self.server:
            self.server.stop()
            self.server = None
        self._go_local(reason)
        if reason:
            self.told.emit(reason)
        self.changed.emit()

    def _go_local(self, reason: str) -> None:
        seat, self._seat, self._number = self._seat, None, ""
        if seat:
            self._table.start(self._sitting.game)
            if reason:
                kept = tr("The game so far is in your history.")
                self._table.shell.noticed.emit(f"{reason} {kept}")


class _Remote(Seat):
    """Its moves come from the server as whole games, so it is never asked for one."""

    is_person_here = False
    is_remote = True

    def __init__(self, session: Session) -> None:
        self._session = session

    def ask_for_rematch(self) -> None:
        self._session.send("REMATCH")

    def leave(self) -> None:
        self._session.stand_up(self)
