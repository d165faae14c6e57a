"""A server inside the window."""

import os
import secrets
import sys
import threading

from PySide6.QtNetwork import QAbstractSocket, QHostAddress, QNetworkAddressEntry, QNetworkInterface

from pasang.errors import PasangError
from pasang.net import announcements, protocol
from pasang.net.announcements import Destination
from pasang.net.names import Name
from pasang.net.server import Server
from pasang.play.storage.settings import Settings

HOST_ON = "0.0.0.0"  # Hosting is for friends on other computers.
# Many of Qt's calls give up the interpreter's lock. Python's usual wait to get it back from a busy
# server is 5 ms, and a frame makes dozens of such calls.
_THREAD_SWITCH_SECONDS = 0.0005


def destination(settings: Settings) -> Destination:
    """Where rooms are announced. Without an address, that is every network."""
    return announcements.read_destination(
        os.environ.get("PASANG_ANNOUNCE_TO") or settings.announce_to
    )


class Hosting:
    """Serves and announces a room from a thread. Only this window knows the host's password."""

    def __init__(self, name: str, password: str, settings: Settings) -> None:
        self.host_password = secrets.token_hex(16)
        self.problem = ""  # Why an interrupted tournament could not be carried on.
        address, port = destination(settings)
        try:
            self.server = Server(HOST_ON, protocol.PORT, password, host_password=self.host_password)
        except PasangError:  # The usual port is taken.
            self.server = Server(HOST_ON, 0, password, host_password=self.host_password)
        # Windows sends a broadcast to everyone on one network only, so each is named.
        each_network = [entry.broadcast().toString() for entry in _networks()]
        targets = [address] if address else each_network or [announcements.LOOPBACK]
        self.server.announce(Name(name), [(target, port) for target in targets if target])
        try:
            self.server.lobby.resume_tournament()
        except PasangError as error:
            self.problem = str(error)
        ending = "" if self.server.port == protocol.PORT else f":{self.server.port}"
        own = [entry.ip().toString() for entry in _networks() if not entry.ip().isLinkLocal()]
        self.addresses = ", ".join(f"{each}{ending}" for each in own or ["127.0.0.1"])
        sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
        threading.Thread(target=self.server.run).start()


def _networks() -> list[QNetworkAddressEntry]:
    return [
        entry
        for interface in QNetworkInterface.allInterfaces()
        if QNetworkInterface.InterfaceFlag.IsRunning in interface.flags()
        for entry in interface.addressEntries()
        if _is_outward(entry.ip())
    ]


def _is_outward(address: QHostAddress) -> bool:
    is_ipv4 = address.protocol() is QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
    return is_ipv4 and not address.isLoopback()
