"""The form that joins a room, or hosts one."""

from pathlib import Path

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtNetwork import QSslCertificate
from PySide6.QtWidgets import QLineEdit, QWidget

from pasang.errors import PasangError
from pasang.gui.context import AppContext
from pasang.gui.dialogs.choosers import choose_file, reveal
from pasang.gui.pages.online import hosting
from pasang.gui.pages.online.connection import Connection, read_certificate
from pasang.gui.pages.online.finder import RoomFinder, RoomList
from pasang.gui.pages.online.room import Room
from pasang.gui.widgets.buttons import Button
from pasang.gui.widgets.inputs import Switch, captioned, text_field
from pasang.gui.widgets.labels import IconLabel, Label
from pasang.gui.widgets.layouts import card, column, halves, row, set_role
from pasang.gui.widgets.ornaments import AirMuleh
from pasang.gui.widgets.panels import EmptyState, section
from pasang.gui.widgets.style import Space
from pasang.i18n import tr
from pasang.net import results
from pasang.net.announcements import FoundRoom
from pasang.net.client import Client, parse_address
from pasang.net.names import LONGEST_NAME, is_name, tidy_name


class ConnectForm(QWidget):
    """A name, and then a room from the list, a typed address, or hosting."""

    def __init__(self, context: AppContext, room: Room) -> None:
        super().__init__()
        self._room = room
        self._settings = settings = context.settings
        self._notices = context.notices
        self._trusted: QSslCertificate | None = None
        self._wanted: FoundRoom | None = (
            None  # It was picked before a name or a password was typed.
        )
        self._finder = RoomFinder(self)
        name = settings.online_name or settings.profile_name or settings.blue_name
        self.name = text_field(tr("Your name"), name, tr("Name"), LONGEST_NAME)
        self.password = text_field(tr("The room's password"), hint=tr("If there is one"))
        self.password.setEchoMode(QLineEdit.EchoMode.Password)
        self.rooms = RoomList(tr("Rooms nearby"))
        self.rooms.setMinimumHeight(1)
        self._no_rooms = EmptyState("")
        self.address = text_field(tr("Address"), settings.online_address, tr("Or type an address"))
        self.encrypted = Switch(tr("Encrypted"))
        self._hosting = Button(tr("Host"), self._host)
        self._past = Button(tr("Past tournaments"), self._show_past, icon="folder")
        who = halves(
            captioned(tr("Your name"), self.name),
            captioned(tr("The room's password"), self.password),
        )
        title = Label(tr("Join a room"), "heading")
        found = column(self.rooms, self._no_rooms)
        trust = Button(tr("Trust a certificate…"), self._choose_certificate, "slim")
        joining = card(
            row(IconLabel("friend"), title, grow=title),
            found,
            row(self.address, Button(tr("Join"), self._join_typed), grow=self.address),
            row(self.encrypted, None, trust),
            grow=found,
        )
        advice = tr(
            "Open a room on this computer, for a friend or a whole class. It shows in their list. "
            "You can hold a tournament there."
        )
        firewall = tr("If Windows asks about its firewall, press Allow.")
        offering = section(
            "online",
            tr("Host a room"),
            Label(advice, "quiet"),
            Label(firewall, "small"),
            None,
            AirMuleh(),
            self._past,
            foot=self._hosting,
        )
        body = halves(joining, offering)
        self.setLayout(column(card(who), body, gap=Space.ROOMY, grow=body))
        self.first_focus = self.name
        self.name.returnPressed.connect(self._carry_on)
        self.password.returnPressed.connect(self._carry_on)
        self.address.returnPressed.connect(self._join_typed)
        self.rooms.picked.connect(lambda: self._join_found(self.rooms.current))
        self._finder.changed.connect(self._list_rooms)
        self._list_rooms()

    def trust(self, path: Path) -> None:
        with self._notices.catching():
            self._trusted = read_certificate(path)
            self.encrypted.setChecked(True)

    def showEvent(self, event: QShowEvent) -> None:
        self._past.setVisible(results.usual_folder().is_dir())
        words = tr("This computer cannot listen for rooms. Type the address that the host sees.")
        with self._notices.catching():
            if self._finder.listen(hosting.destination(self._settings)[1]):
                words = tr(
                    "Looking for rooms on your network. They appear here when someone hosts."
                )
        self._no_rooms.words.say(words)

    def hideEvent(self, event: QHideEvent) -> None:
        self._finder.stop()
        self._wanted = None

    def _list_rooms(self) -> None:
        rooms, had_rooms = self._finder.rooms, bool(self.rooms.items)
        self.rooms.replace_items(rooms, key=lambda room: room.address)
        if rooms and not had_rooms:
            self.rooms.choose(0)
        set_role(self._hosting, "" if rooms else "primary")  # Most should join, if they can.
        self.rooms.setVisible(bool(rooms))
        self._no_rooms.setVisible(not rooms)

    def _choose_certificate(self) -> None:
        choose_file(self, tr("Trust a certificate…"), "PEM (*.pem *.crt)", self.trust)

    def _show_past(self) -> None:
        with self._notices.catching():
            reveal(results.usual_folder())

    def _checked_name(self) -> str:
        self._notices.withdraw()
        self._notices.withdraw("online")
        name = tidy_name(self.name.text())
        if not is_name(name):
            self.name.setFocus()
            wrong = tr("Type a name of up to 32 letters.")
            raise PasangError(wrong if name else tr("Type your name first."))
        self._settings.online_name = name
        return name

    def _carry_on(self) -> None:
        if self._wanted:
            self._join_found(self._wanted)
        elif self.rooms.items:
            self.rooms.choose(0)
            self.rooms.setFocus()
        else:
            self.address.setFocus()

    def _join_found(self, found: FoundRoom | None) -> None:
        self._wanted = found
        with self._notices.catching():
            name = self._checked_name()
            if found and found.announcement.has("password") and not self.password.text().strip():
                self.password.setFocus()
                raise PasangError(tr("This room has a password. Type it, and press Enter."))
            if found:
                self._join(name, found.address, encrypted=found.announcement.has("tls"))

    def _join_typed(self) -> None:
        with self._notices.catching():
            name, address = self._checked_name(), parse_address(self.address.text())
            self._settings.online_address = self.address.text()
            self._join(name, address, encrypted=False)

    def _join(self, name: str, address: tuple[str, int], *, encrypted: bool) -> None:
        """Anyone can announce a room, so an announcement may turn encryption on, but never off."""
        encrypted = encrypted or self.encrypted.isChecked()
        client, trusted = Client(name, self.password.text()), self._trusted if encrypted else None
        if not self._room.connection:
            self._room.join(Connection(client, address, encrypted=encrypted, trusted=trusted))

    def _host(self) -> None:
        with self._notices.catching():
            name = self._checked_name()
            self._room.host(name, hosting.Hosting(name, self.password.text(), self._settings))
