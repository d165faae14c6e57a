"""Play Online: the door until there is a connection, and then the lobby."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStackedWidget

from pasang.gui import dialogs
from pasang.gui.dialogs import SideWindow
from pasang.gui.gallery import thumbnail
from pasang.gui.online.door import Door, own_addresses
from pasang.gui.online.session import Session
from pasang.gui.widgets import Notice, button, choice, clipped, column, frame, label, row
from pasang.i18n import tr
from pasang.net.client import Client
from pasang.net.protocol import Status
from pasang.patterns import library
from pasang.rules import RuleSet
from pasang.rules.terms import rules_name

if TYPE_CHECKING:
    from pasang.gui.window import MainWindow

_NAME = Qt.ItemDataRole.UserRole


def _session_of(window: "MainWindow") -> Session:
    if session := window.table.findChild(Session):
        return session
    session = Session(window.table)

    def call() -> None:
        text, show = tr("You have an invitation."), partial(window.side_window, "online")
        window.view.notice.tell(text, tr("See it"), show)

    session.called.connect(call)
    session.seated.connect(lambda: window.view.notice.hide())
    return session


class LobbyWindow(SideWindow):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window, tr("Play Online"), 720, 440)
        self._window, self.session, self.notice = window, _session_of(window), Notice()
        self.door = Door(self.session, window.shell.settings, self.notice)
        self.status = label(role="heading")
        self.status.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.people, self.offers = QListWidget(), QListWidget()
        self.people.setAccessibleName(tr("Players"))
        self.offers.setAccessibleName(tr("Invitations"))
        self.offers.setIconSize(QSize(56, 56))
        own = [entry.pattern for entry in library.own()[0] if not entry.pattern.is_draft]
        self._patterns = [*library.traditional(), *own]
        titles = {n: clipped(library.title(p.name), 24) for n, p in enumerate(self._patterns)}
        self.pattern = choice(titles, 0, tr("Patterns"))
        for n, pattern in enumerate(self._patterns):
            self.pattern.setItemIcon(n, thumbnail(pattern.cells))
        self.pattern.setIconSize(QSize(28, 28))
        self.rules = choice({r.value: rules_name(r) for r in RuleSet}, None, tr("Rules"))
        self.invite = button("", self._invite, "primary")
        self.watch = button(tr("Watch"), partial(self._send, "WATCH", self.people))
        self._answers = [
            button(tr("Decline"), partial(self._send, "DECLINE", self.offers)),
            button(tr("Accept"), partial(self._send, "ACCEPT", self.offers), "primary"),
        ]
        self._leave = button("", self._disconnect)
        left = column(
            label(tr("Players"), "quiet"),
            self.people,
            row(self.pattern, self.rules),
            row(self.watch, self.invite),
        )
        right = column(label(tr("Invitations"), "quiet"), self.offers, row(*self._answers))
        heading = row(self.status, self._leave)
        heading.setStretch(0, 1)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.door)
        self._pages.addWidget(frame(column(heading, row(left, right, gap=16), gap=12)))
        self.setLayout(column(self._pages, self.notice, margin=16))

        self._soon = QTimer(self, singleShot=True)  # A long lobby arrives as many lines.
        self._soon.timeout.connect(self._show_session)
        self.session.changed.connect(self._show_soon)
        self.session.told.connect(self._tell)
        self.session.seated.connect(self.close)
        self.people.currentRowChanged.connect(self._show_buttons)
        self._show_session()

    def _show_soon(self) -> None:
        self._soon.start()

    def _tell(self, text: str) -> None:
        self.notice.tell(text)

    def _show_session(self) -> None:
        link, server = self.session.link, self.session.server
        self._pages.setCurrentIndex(link is not None)
        if link is None:
            return
        if not link.is_in:
            self.status.setText(tr("Connecting…"))
        elif server:
            addresses = ", ".join(own_addresses(server.port))
            self.status.setText(tr("Give your friends this address: {address}", address=addresses))
        else:
            self.status.setText(tr("You are here as {name}.", name=link.client.name))
        self._leave.setText(tr("Stop hosting") if server else tr("Disconnect"))
        self._list(link.client)
        self._show_buttons()

    def _list(self, client: Client) -> None:
        words = {"Waiting": tr("Waiting"), "Playing": tr("Playing"), "Away": tr("Away")}
        people = {
            name: QListWidgetItem(f"{name} – {words[status]}")
            for name, status in sorted(client.players.items())
            if name != client.name
        }
        offers = {
            name: QListWidgetItem(
                thumbnail(offer.pattern.cells), f"{name}\n{rules_name(offer.rules)}"
            )
            for name, offer in client.offers.items()
        }
        for view, items in ((self.people, people), (self.offers, offers)):
            picked, scrolled = _picked(view), view.verticalScrollBar().value()
            view.clear()
            for name, item in items.items():
                item.setData(_NAME, name)
                view.addItem(item)
            view.setCurrentRow(list(items).index(picked) if picked in items else 0)
            view.verticalScrollBar().setValue(scrolled)

    def _show_buttons(self) -> None:
        if link := self.session.link:
            client, free = link.client, link.is_in and not self._window.table.sitting.is_bound
            status = client.players.get(_picked(self.people)) if free else None
            self.invite.setText(tr("Withdraw the invitation") if client.invited else tr("Invite"))
            self.invite.setEnabled(status is Status.WAITING or bool(client.invited))
            self.watch.setEnabled(status is Status.PLAYING)
            for answer in self._answers:
                answer.setEnabled(free and bool(client.offers))

    def _send(self, command: str, view: QListWidget) -> None:
        self.notice.hide()
        self.session.send(f"{command} {_picked(view)}")

    def _invite(self) -> None:
        if self.session.link and self.session.link.client.invited:
            self.session.send("WITHDRAW")
        else:
            pattern = self._patterns[self.pattern.currentData()]
            self._send(f"INVITE {pattern} {self.rules.currentData()}", self.people)

    def _disconnect(self) -> None:
        link = self.session.link
        if self.session.server and link and Status.PLAYING in link.client.players.values():
            question = tr("Games are being played here. Stopping ends them.")
            dialogs.ask(self, question, {tr("Stop hosting"): self.session.end})
        else:
            self._window.once_free(self.session.end)


def _picked(view: QListWidget) -> str:
    return str(view.currentItem().data(_NAME)) if view.currentItem() else ""
