"""Keeping the ticket with which a restarted program gets back into its room."""

from functools import partial

from PySide6.QtCore import QLockFile
from PySide6.QtNetwork import QSslCertificate

from pasang.gui.context import AppContext
from pasang.gui.pages.online.connection import Connection
from pasang.net.client import Client
from pasang.play.storage import ticket
from pasang.play.storage.ticket import Ticket


class TicketKeeper:
    """Holds a lock while it has a ticket, so that a second running copy does not take the seat."""

    def __init__(self, context: AppContext) -> None:
        self._background = context.library.background
        self._path = ticket.path_of(context.settings.profile)
        self._lock = QLockFile(f"{self._path}.lock")
        self._lock.setStaleLockTime(0)  # It is then stale only once its process has gone.

    def left_behind(self) -> Ticket | None:
        if not (self._path.exists() and self._take_lock()):
            return None
        found = ticket.read(self._path)
        if found is None or found.was_hosting:
            self.discard()
        return found

    def keep(self, connection: Connection, *, is_hosting: bool) -> None:
        client, trusted = connection.client, connection.trusted
        certificate = bytes(trusted.toPem().data()).decode() if trusted else ""
        who = str(client.name), client.token
        if self._take_lock():
            self._write(
                Ticket(*connection.address, *who, connection.encrypted, certificate, is_hosting)
            )

    def discard(self) -> None:
        if self._lock.isLocked():
            self._write(None)
        self.release()

    def release(self) -> None:
        self._lock.unlock()

    def _take_lock(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def _write(self, kept: Ticket | None) -> None:
        """Saving the game reports a disk that cannot be written."""
        self._background.run(
            partial(ticket.write, self._path, kept), lambda _: None, lambda _: None
        )


def connection_for(found: Ticket) -> Connection:
    trusted = next(iter(QSslCertificate.fromData(found.certificate.encode(errors="replace"))), None)
    client = Client(found.name, "", found.token)
    return Connection(client, (found.host, found.port), encrypted=found.encrypted, trusted=trusted)
