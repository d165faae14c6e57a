"""A connection to a server, which comes back by itself when it is lost."""

import time
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtNetwork import QAbstractSocket, QNetworkProxy, QSslCertificate, QSslError, QSslSocket

from pasang import files
from pasang.errors import PasangError
from pasang.i18n import tr
from pasang.net import commands, messages
from pasang.net.client import LONGEST_LINE, Client
from pasang.net.commands import Command
from pasang.net.messages import Message
from pasang.net.protocol import Limits

BEAT_MS, RETRY_MS = 5000, 700
SILENT_SECONDS = 15
_LINES_AT_ONCE = 500  # Then the window gets a turn.

_Error = QAbstractSocket.SocketError


def read_certificate(path: Path) -> QSslCertificate:
    if found := QSslCertificate.fromData(files.read_bytes(path, files.MB)):
        return found[0]
    raise files.fault(path, tr("it is not a certificate in PEM form"))


class Connection(QObject):
    """Feeds a server's lines to a `Client`, and passes on what they mean."""

    heard = Signal(object)
    interrupted = Signal()
    ended = Signal(str)

    def __init__(
        self,
        client: Client,
        address: tuple[str, int],
        *,
        encrypted: bool = False,
        trusted: QSslCertificate | None = None,
    ) -> None:
        super().__init__()
        self.client = client
        self.is_in = False  # Whether the server has welcomed this player.
        self.address = address
        self.encrypted = encrypted or trusted is not None
        self.trusted = trusted
        self._greeted = False
        self._lost_at: float | None = None
        self.socket: QSslSocket | None = None
        self._beat = QTimer(self, interval=BEAT_MS)
        self._beat.timeout.connect(self._check_pulse)
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self.open)
        self._backlog = QTimer(self, singleShot=True)
        self._backlog.timeout.connect(self._read)

    def keep_trying(self) -> None:
        """Treat a first failure as a lost connection: after a restart, the network may be slow."""
        self._lost_at = time.monotonic()

    def open(self) -> None:
        self.socket = socket = QSslSocket(self)
        self._greeted = False
        self._heard_at = time.monotonic()
        socket.setProxy(QNetworkProxy.ProxyType.NoProxy)  # A school's proxy is for the web.
        socket.setReadBufferSize(64 * LONGEST_LINE)
        socket.readyRead.connect(self._read)
        socket.errorOccurred.connect(self._lose)
        socket.sslErrors.connect(self._check_certificate)
        self._beat.start()
        (socket.connectToHostEncrypted if self.encrypted else socket.connectToHost)(*self.address)

    def send(self, *sent: Command) -> None:
        if self.socket and self._greeted:
            self.socket.write("".join(f"{each}\n" for each in sent).encode(errors="replace"))

    def close(self, reason: str = "", *, says_goodbye: bool = True) -> None:
        """Without a goodbye, the server keeps the player's seat for a while."""
        if self.socket and self.socket.state() is QAbstractSocket.SocketState.ConnectedState:
            self.socket.blockSignals(True)
            self.send(*[commands.Quit()] * says_goodbye)
            self.socket.flush()
        self._hang_up()
        self._retry.stop()
        self.ended.emit(reason)

    def _hang_up(self) -> None:
        socket, self.socket, self.is_in = self.socket, None, False
        self._beat.stop()
        if socket:
            socket.blockSignals(True)
            socket.abort()
            socket.deleteLater()

    def _check_certificate(self, errors: list[QSslError]) -> None:
        if self.socket and self.trusted and self.socket.peerCertificate() == self.trusted:
            self.socket.ignoreSslErrors(errors)

    def _check_pulse(self) -> None:
        if time.monotonic() - self._heard_at > SILENT_SECONDS:
            self._lose(_Error.SocketTimeoutError)
        else:
            self.send(commands.Ping())

    def _read(self) -> None:
        self._heard_at = time.monotonic()
        for _ in range(_LINES_AT_ONCE):
            socket = self.socket
            if not (socket and (socket.canReadLine() or socket.bytesAvailable() > LONGEST_LINE)):
                return
            line = bytes(socket.readLine(LONGEST_LINE).data())
            try:
                if not line.endswith(b"\n") or not (self._greeted or line.startswith(b"PASANG ")):
                    raise PasangError(tr("What answered at that address is not a Pasang server."))
                if message := self.client.hear(line.decode(errors="replace")):
                    self._take(message)
            except PasangError as error:
                self.close(str(error))
        self._backlog.start()

    def _take(self, message: Message) -> None:
        match message:
            case messages.Greeting() if not self._greeted:
                self._greeted = True
                self.send(*self.client.introduction())
            case messages.Welcome():
                self.is_in, self._lost_at = True, None
            case messages.Error("version") if not self.is_in and self.client.version > 1:
                self.client.version -= 1
                self.send(*self.client.introduction())
            case messages.Error("token"):
                self.client.token = ""  # The server has forgotten us, so we are new to it.
                self.send(*self.client.introduction())
            case messages.Bye("silent"):
                return
            case messages.Bye(code):
                raise PasangError(_refusal(code))
            case messages.Error(code) if not self.is_in:
                raise PasangError(_refusal(code))
        self.heard.emit(message)

    def _lose(self, error: QAbstractSocket.SocketError) -> None:
        socket = self.socket
        while self.socket and self.socket.canReadLine():
            self._read()  # A farewell may be waiting.
        if socket is None or self.socket is not socket:
            return
        was_in = self.is_in
        self._hang_up()
        if was_in:
            self._lost_at = time.monotonic()
            self.interrupted.emit()
        if self._lost_at is None:
            self.close(_failure(error))
        elif time.monotonic() - self._lost_at > Limits().rejoin_seconds:
            self.close(tr("The room can no longer be reached."))
        else:
            self._retry.start()


def _refusal(code: str) -> str:
    return {
        "password": tr("The password is wrong or missing."),
        "taken": tr("That name is already in use there. Choose another."),
        "name": tr("Type a name of up to 32 letters."),
        "version": tr("That server runs a different version of Pasang."),
        "full": tr("The server is full."),
        "locked": tr("The host has locked the room."),
        "removed": tr("The host has removed you from the room."),
        "shutdown": tr("The host has closed the room."),
    }.get(code, tr("The server closed the connection."))


def _failure(error: QAbstractSocket.SocketError) -> str:
    return {
        _Error.ConnectionRefusedError: tr(
            "The connection was refused. Check the address, and that your friend is hosting."
        ),
        _Error.HostNotFoundError: tr("No computer was found at that address."),
        _Error.SslHandshakeFailedError: tr(
            "An encrypted connection could not be made. The server must offer one, "
            "with a certificate that this computer trusts."
        ),
    }.get(error, tr("The server did not answer. If it is encrypted, tick Encrypted."))
