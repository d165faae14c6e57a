"""The sockets around a lobby, and the limits that keep one client from disturbing the rest."""

import asyncio
import contextlib
import errno
import ipaddress
import os
import socket
import ssl
import sys
import threading
from collections import deque
from collections.abc import Callable
from pathlib import Path
from time import monotonic

from pasang import files
from pasang.errors import PasangError
from pasang.i18n import in_english, tr
from pasang.net import announcements, messages
from pasang.net.lobby import Lobby
from pasang.net.names import Name
from pasang.net.protocol import Limits

_TICK_SECONDS = 0.1
_FAREWELL_SECONDS = 1


def tls_context(certificate: Path, key: Path | None) -> ssl.SSLContext:
    for path in filter(None, (certificate, key)):
        files.read_bytes(path, files.MB)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(certificate, key)
    except OSError as error:
        cause = "it must be a certificate in PEM form, with a key that matches it"
        raise files.fault(certificate, cause) from error
    return context


class Server:
    """It listens as soon as it is made, and serves from `run` until `stop`."""

    def __init__(
        self,
        host: str,
        port: int,
        password: str = "",
        tls: ssl.SSLContext | None = None,
        limits: Limits | None = None,
        *,
        host_password: str = "",
        results_folder: Path | None = None,
    ) -> None:
        self.limits = limits or Limits()
        self.lobby = Lobby(password, self.limits, monotonic, host_password, results_folder)
        self.connections: set[_Connection] = set()
        self._tls, self._stopping = tls, threading.Event()
        self._announced_as: tuple[Name, list[announcements.Destination]] | None = None
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            self._socket = socket.create_server((host, port), family=family, backlog=512)
        except (OSError, UnicodeError, TypeError) as error:
            cause = _why_not_listening(error)
            raise PasangError(
                tr("cannot listen on {host}:{port}: {cause}", host=host, port=port, cause=cause)
            ) from error
        self.port: int = self._socket.getsockname()[1]

    def announce(self, name: Name, destinations: list[announcements.Destination]) -> None:
        """Before `run`."""
        self._announced_as = name, destinations

    def run(self) -> None:
        with in_english():  # Each player's own program puts errors into their language.
            asyncio.run(self._serve())
        self.lobby.close()

    def stop(self) -> None:
        """Safe from any thread, or a signal handler."""
        self._stopping.set()

    async def _serve(self) -> None:
        chores = [asyncio.create_task(chore) for chore in (self._listen(), self._keep_announcing())]
        while not self._stopping.is_set():
            for connection in list(self.connections):
                connection.check_clock()
            self.lobby.tick()
            await asyncio.sleep(_TICK_SECONDS)
        for chore in chores:
            chore.cancel()
        await asyncio.wait(chores)
        for connection in list(self.connections):
            connection.close("shutdown", "the server is stopping")
        while self.connections:
            await asyncio.sleep(_TICK_SECONDS / 5)

    async def _keep_announcing(self) -> None:
        members = self.lobby.members
        while self._announced_as:
            name, destinations = self._announced_as
            facts = {
                "password": members.has_password,
                "tls": self._tls,
                "locked": members.is_locked,
            }
            flags = ",".join(flag for flag in facts if facts[flag]) or "open"
            news = announcements.Announcement(self.port, len(members), flags, name)
            announcements.announce(news, destinations)
            await asyncio.sleep(announcements.EVERY_SECONDS)

    async def _listen(self) -> None:
        """On Windows, asyncio's server stops for good if a caller hangs up before it answers."""
        self._socket.setblocking(False)
        with self._socket:
            async with asyncio.TaskGroup() as admissions:
                while True:
                    try:
                        caller, _ = await asyncio.get_running_loop().sock_accept(self._socket)
                    except OSError:
                        await asyncio.sleep(_TICK_SECONDS)
                    else:
                        admissions.create_task(self._admit(caller))

    async def _admit(self, caller: socket.socket) -> None:
        with contextlib.suppress(OSError):  # It left, or its TLS handshake failed.
            await asyncio.get_running_loop().connect_accepted_socket(
                lambda: _Connection(self),
                caller,
                ssl=self._tls,
                ssl_handshake_timeout=min(10, self.limits.login_seconds) if self._tls else None,
            )


def _why_not_listening(error: Exception) -> str:
    number = getattr(error, "errno", None) or 0
    if number == errno.EADDRINUSE:
        return tr("Address already in use by another program")
    if number <= 0:
        return str(error)
    if sys.platform == "win32":  # There, strerror knows nothing of sockets.
        import ctypes

        return ctypes.FormatError(number) if number >= errno.WSABASEERR else os.strerror(number)
    return os.strerror(number)


class _Connection(asyncio.Protocol):
    """One client's socket: it cuts what arrives into lines for the lobby, within the limits."""

    def __init__(self, server: Server) -> None:
        self._server, self._limits = server, server.limits
        self._received = b""
        self._backlog: deque[bytes] = deque()
        self._opened = self._heard = monotonic()
        self._allowance = float(self._limits.burst_lines)
        self._patience = self._limits.silent_seconds
        self._closed = False
        self._cancel_abort: Callable[[], None] = lambda: None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self._transport, connections = transport, self._server.connections
        self.address: str = (transport.get_extra_info("peername") or ["0.0.0.0"])[0]
        with contextlib.suppress(OSError):  # asyncio sets this only on sockets that it made.
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        connections.add(self)
        self._server.lobby.greet(self)
        crowded = not ipaddress.ip_address(self.address).is_loopback and (
            sum(other.address == self.address for other in connections)
            > self._limits.connections_an_address
        )
        if crowded or len(connections) > self._limits.connections:
            self.close("full", "the server has too many connections")

    def connection_lost(self, error: Exception | None) -> None:
        self._closed = True
        self._cancel_abort()
        self._server.connections.discard(self)
        self._server.lobby.drop(self)

    def data_received(self, data: bytes) -> None:
        if not self._closed:
            *lines, self._received = (self._received + data).split(b"\n")
            self._backlog += lines
            if len(self._received) > self._limits.line_bytes:
                self._backlog.append(self._received)
            self._take_turn()

    def _take_turn(self) -> None:
        """One line at a time, so that a client who sends many holds up nobody else."""
        if self._backlog and not self._closed:
            self._take(self._backlog.popleft())
        if self._backlog and not self._closed:
            self._transport.pause_reading()
            asyncio.get_running_loop().call_soon(self._take_turn)
        elif not self._transport.is_closing():
            self._transport.resume_reading()

    def send(self, *lines: str) -> None:
        if lines and not self._closed and not self._transport.is_closing():
            self._transport.write("\n".join((*lines, "")).encode())
            if self._transport.get_write_buffer_size() > self._limits.unread_bytes:
                self._transport.abort()

    def close(self, code: str, reason: str) -> None:
        if not self._closed:
            self.send(str(messages.Bye(code, reason)))
            self._closed = True
            # Closing outright would reset a client that is still sending, and lose the reason.
            with contextlib.suppress(OSError):
                if self._transport.can_write_eof():
                    self._transport.write_eof()
                else:
                    self._transport.close()
            timer = asyncio.get_running_loop().call_later(_FAREWELL_SECONDS, self._transport.abort)
            self._cancel_abort = timer.cancel

    def check_clock(self) -> None:
        now = monotonic()
        if now - self._heard > self._patience:
            self.close("silent", f"nothing was heard for {self._patience:g} seconds")
        elif now - self._opened > self._limits.login_seconds and not self._server.lobby.knows(self):
            self.close("silent", f"there was no HELLO in {self._limits.login_seconds:g} seconds")

    def _take(self, line: bytes) -> None:
        limits, before, self._heard = self._limits, self._heard, monotonic()
        earned = (self._heard - before) * limits.lines_a_second
        self._allowance = min(limits.burst_lines, self._allowance + earned) - 1
        if len(line) > limits.line_bytes:
            self.close("limit", f"a line may have {limits.line_bytes} bytes at most")
        elif self._allowance < 0:
            self.close("limit", f"send no more than {limits.lines_a_second:g} lines a second")
        else:
            try:
                text = line.decode("utf-8-sig")
            except UnicodeDecodeError:
                self.send(str(messages.Error("command", "that line is not UTF-8")))
                return
            if text.strip().upper() == "PING":
                self._patience = limits.heartbeat_seconds
            self._server.lobby.hear(self, text)
