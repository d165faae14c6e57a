"""The form that joins a server, or hosts one."""

from pathlib import Path

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface, QSslCertificate
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from pasang.errors import PasangError
from pasang.gui import dialogs
from pasang.gui.online.link import Link, read_certificate
from pasang.gui.online.session import Session
from pasang.gui.widgets import Notice, button, column, frame, label, row
from pasang.i18n import tr
from pasang.net import protocol
from pasang.net.client import Client, parse_address
from pasang.net.server import Server
from pasang.play.storage.settings import Settings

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


class Door(QWidget):
    def __init__(self, session: Session, settings: Settings, notice: Notice) -> None:
        super().__init__()
        self._session, self._settings, self._notice = session, settings, notice
        self._trusted: QSslCertificate | None = None
        self.name = QLineEdit(settings.online_name or settings.blue_name)
        self.name.setMaxLength(protocol.LONGEST_NAME)
        self.address = QLineEdit(settings.online_address, placeholderText="192.168.1.20")
        self.address.setAccessibleName(tr("Address"))
        self.address.returnPressed.connect(self._join)
        self.password = QLineEdit(echoMode=QLineEdit.EchoMode.Password, maxLength=200)
        self.password.setPlaceholderText(tr("Optional"))
        self.encrypted = QCheckBox(tr("Encrypted"))
        form = QFormLayout()
        form.addRow(tr("Your name"), self.name)
        form.addRow(tr("Password"), self.password)
        joining = column(
            label(tr("Join a friend"), "heading"),
            label(tr("Type the address that they see, or your school's server."), "quiet"),
            self.address,
            row(self.encrypted, button(tr("Trust a certificate…"), self._choose_certificate)),
            None,
            button(tr("Join"), self._join, "primary"),
            margin=14,
        )
        hosting = column(
            label(tr("Host"), "heading"),
            label(
                tr("Friends on your network join this computer. You get an address to give them."),
                "quiet",
            ),
            None,
            button(tr("Host"), self._host, "primary"),
            margin=14,
        )
        self.setLayout(column(form, row(frame(joining, "card"), frame(hosting, "card")), gap=14))

    def trust(self, path: Path) -> None:
        with self._notice.catching():
            self._trusted = read_certificate(path)
            self.encrypted.setChecked(True)

    def _choose_certificate(self) -> None:
        kind = "PEM (*.pem *.crt)"
        dialogs.choose_to_open(self, tr("Trust a certificate…").rstrip("…"), kind, self.trust)

    def _client(self) -> Client:
        self._notice.hide()
        client = Client(self.name.text(), self.password.text())
        if not protocol.is_name(client.name):
            raise PasangError(tr("Type a name of up to 32 letters."))
        self._settings.online_name = client.name
        return client

    def _join(self) -> None:
        with self._notice.catching():
            client, address = self._client(), parse_address(self.address.text())
            self._settings.online_address, secret = self.address.text(), self.encrypted.isChecked()
            trusted = self._trusted if secret else None
            self._session.join(
                Link(self._session, client, address, encrypted=secret, trusted=trusted)
            )

    def _host(self) -> None:
        with self._notice.catching():
            client = self._client()
            try:
                server = Server(HOST_ON, protocol.PORT, self.password.text())
            except PasangError:  # The usual port is taken.
                server = Server(HOST_ON, 0, self.password.text())
            self._session.host(server)
            self._session.join(Link(self._session, client, ("127.0.0.1", server.port)))
