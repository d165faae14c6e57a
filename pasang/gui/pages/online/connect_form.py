"""The form that joins a server, or hosts one."""

from pathlib import Path

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface, QSslCertificate
from PySide6.QtWidgets import QLineEdit, QWidget

from pasang.errors import PasangError
from pasang.gui.context import AppContext
from pasang.gui.dialogs.choosers import choose_file
from pasang.gui.pages.online.connection import Connection, read_certificate
from pasang.gui.pages.online.room import Room
from pasang.gui.widgets.buttons import Button
from pasang.gui.widgets.inputs import Switch, captioned, text_field
from pasang.gui.widgets.labels import Label
from pasang.gui.widgets.layouts import card, column, halves, row
from pasang.gui.widgets.ornaments import AirMuleh
from pasang.gui.widgets.panels import section
from pasang.gui.widgets.style import Space
from pasang.i18n import tr
from pasang.net import protocol
from pasang.net.client import Client, parse_address
from pasang.net.server import Server

HOST_ON = "0.0.0.0"  # Hosting is for friends on other computers.


def own_addresses(port: int) -> list[str]:
    ending = "" if port == protocol.PORT else f":{port}"
    found = [
        address.toString()
        for address in QNetworkInterface.allAddresses()
        if address.protocol() is QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
        and not (address.isLoopback() or address.isLinkLocal())
    ]
    return [f"{address}{ending}" for address in found or ["127.0.0.1"]]


class ConnectForm(QWidget):
    """A name, and then either a friend's address or hosting."""

    def __init__(self, context: AppContext, room: Room) -> None:
        super().__init__()
        self._room = room
        self._settings = settings = context.settings
        self._notices = context.notices
        self._trusted: QSslCertificate | None = None
        name = settings.online_name or settings.blue_name
        self.name = text_field(tr("Your name"), name, tr("Name"), protocol.LONGEST_NAME)
        self.password = text_field(tr("The host's password"), hint=tr("If there is one"))
        self.password.setEchoMode(QLineEdit.EchoMode.Password)
        self.address = text_field(tr("Address"), settings.online_address, "192.168.1.20")
        self.address.returnPressed.connect(self._join)
        self.name.returnPressed.connect(self.address.setFocus)
        self.encrypted = Switch(tr("Encrypted"))
        who = halves(
            captioned(tr("Your name"), self.name),
            captioned(tr("The host's password"), self.password),
        )
        joining = section(
            "friend",
            tr("Join a friend"),
            Label(tr("Type the address that they see, or your school's server."), "quiet"),
            self.address,
            row(self.encrypted, None, Button(tr("Trust a certificate…"), self._choose_certificate)),
            foot=Button(tr("Join"), self._join, "primary"),
        )
        advice = tr("Friends on your network join this computer. You get an address to give them.")
        hosting = section(
            "online",
            tr("Host"),
            Label(advice, "quiet"),
            None,
            AirMuleh(),
            foot=Button(tr("Host"), self._host, "primary"),
        )
        self.setLayout(column(card(who), halves(joining, hosting), None, gap=Space.ROOMY))
        self.first_focus = self.name

    def trust(self, path: Path) -> None:
        with self._notices.catching():
            self._trusted = read_certificate(path)
            self.encrypted.setChecked(True)

    def _choose_certificate(self) -> None:
        choose_file(self, tr("Trust a certificate…"), "PEM (*.pem *.crt)", self.trust)

    def _client(self) -> Client:
        self._notices.withdraw()
        self._notices.withdraw("online")
        client = Client(self.name.text(), self.password.text())
        if not protocol.is_name(client.name):
            self.name.setFocus()
            wrong = tr("Type a name of up to 32 letters.")
            raise PasangError(wrong if client.name else tr("Type your name first."))
        self._settings.online_name = client.name
        return client

    def _join(self) -> None:
        with self._notices.catching():
            client = self._client()
            address = parse_address(self.address.text())
            self._settings.online_address = self.address.text()
            encrypted = self.encrypted.isChecked()
            trusted = self._trusted if encrypted else None
            self._room.join(Connection(client, address, encrypted=encrypted, trusted=trusted))

    def _host(self) -> None:
        with self._notices.catching():
            client = self._client()
            try:
                server = Server(HOST_ON, protocol.PORT, self.password.text())
            except PasangError:  # The usual port is taken.
                server = Server(HOST_ON, 0, self.password.text())
            self._room.host(server)
            self._room.join(Connection(client, ("127.0.0.1", server.port)))
