"""Who is in the room, and the invitations to and from them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from pasang.gui.context import AppContext
from pasang.gui.pages.online.connect_form import own_addresses
from pasang.gui.pages.online.room import Room
from pasang.gui.widgets import style
from pasang.gui.widgets.buttons import Button, Command
from pasang.gui.widgets.gallery import Gallery
from pasang.gui.widgets.inputs import Choice
from pasang.gui.widgets.labels import Label
from pasang.gui.widgets.layouts import card, column, frame, halves, row, tall
from pasang.gui.widgets.lists import RIGHT, ItemList, write
from pasang.gui.widgets.panels import EmptyState
from pasang.gui.widgets.style import Type, px
from pasang.gui.widgets.thumbnails import paint_thumbnail
from pasang.i18n import isolated, tr
from pasang.net import commands
from pasang.net.client import Client, Offer
from pasang.net.protocol import Status
from pasang.patterns import library
from pasang.rules import RuleSet
from pasang.rules.terms import rules_name


class PlayerList(ItemList[tuple[str, Status]]):
    """Each name, and what that player is doing."""

    def item_size(self) -> QSize:
        return QSize(px(100), px(36))

    def describe(self, item: tuple[str, Status]) -> str:
        return f"{isolated(item[0])} – {_status_name(item[1])}"

    def paint_item(self, painter: QPainter, box: QRect, item: tuple[str, Status]) -> None:
        name, status = item
        box = box.adjusted(px(10), 0, -px(10), 0)
        colour = style.colours().good if status is Status.WAITING else style.colours().quiet
        taken = write(painter, box, _status_name(status), Type.SMALL, colour, RIGHT)
        write(painter, box.adjusted(0, 0, -taken - px(8), 0), name, bold=True)


class OfferList(ItemList[tuple[str, Offer]]):
    """Each invitation, with its pattern and rules."""

    def item_size(self) -> QSize:
        return QSize(px(100), px(62))

    def describe(self, item: tuple[str, Offer]) -> str:
        return f"{isolated(item[0])} – {rules_name(item[1].rules)}"

    def paint_item(self, painter: QPainter, box: QRect, item: tuple[str, Offer]) -> None:
        name, offer = item
        paint_thumbnail(
            painter, QRect(box.left(), box.top() + px(4), px(64), px(54)), offer.pattern.cells
        )
        words = box.adjusted(px(68), px(8), -px(8), -px(30))
        write(painter, words, name, bold=True)
        write(
            painter,
            words.translated(0, px(22)),
            rules_name(offer.rules),
            Type.SMALL,
            style.colours().quiet,
        )


class Lobby(QWidget):
    """Shows what the room's client knows, and sends what the player chooses."""

    def __init__(self, context: AppContext, room: Room, disconnect: Command) -> None:
        super().__init__()
        self._room = room
        self._session = context.game.session
        self._own_patterns = context.patterns
        self.status = Label(role="heading")
        self.status.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.people = PlayerList(tr("Players"))
        self.offers = OfferList(tr("Invitations"))
        self.patterns = Gallery(tr("Patterns"), 76)
        self.rules = Choice(tr("Rules"), {rules: rules_name(rules) for rules in RuleSet})
        self.invite = Button("", self._invite, "primary")
        self.watch = Button(tr("Watch"), self._watch, icon="watch")
        self.accept = Button(tr("Accept"), partial(self._answer, commands.accept), "primary")
        self.decline = Button(tr("Decline"), partial(self._answer, commands.decline))
        self.leave = Button("", disconnect)
        self._nobody = EmptyState(tr("Nobody else is here yet. Players will appear as they join."))
        self._invitations = frame(
            column(
                Label(tr("Invitations"), "strong"),
                tall(self.offers, 140),
                row(self.accept, self.decline),
            )
        )
        left = column(
            self._invitations,
            Label(tr("Players"), "strong"),
            self.people,
            self._nobody,
            row(self.invite, self.watch),
        )
        self.people.setMinimumHeight(1)
        self._invitations.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        right = column(
            Label(tr("Your invitation's pattern and rules"), "strong"), self.patterns, self.rules
        )
        body = halves(left, right)
        self.setLayout(
            column(card(row(self.status, self.leave, grow=self.status)), body, grow=body)
        )
        self.first_focus = self.patterns
        self.people.current_changed.connect(self._show_buttons)
        self.people.activated.connect(self.invite.click)
        self.offers.activated.connect(self.accept.click)
        context.patterns.changed.connect(self._list_patterns)
        self._list_patterns()

    def refresh(self) -> None:
        connection, server = self._room.connection, self._room.server
        if connection is None:
            self.people.show_items([])
            return
        if not connection.is_in:
            self.status.say(tr("Connecting…"))
        elif server:
            addresses = ", ".join(own_addresses(server.port))
            self.status.say(tr("Give your friends this address: {address}", address=addresses))
        else:
            self.status.say(tr("You are here as {name}.", name=isolated(connection.client.name)))
        self.leave.say(tr("Stop hosting") if server else tr("Disconnect"))
        self._list(connection.client)
        self._show_buttons()

    def _list_patterns(self) -> None:
        own = [entry.pattern for entry in self._own_patterns.entries if not entry.pattern.is_draft]
        patterns, chosen = [*library.traditional(), *own], self.patterns.current
        self.patterns.show_items(patterns)
        self.patterns.choose(patterns.index(chosen) if chosen in patterns else 0)

    def _list(self, client: Client) -> None:
        others = sorted(item for item in client.players.items() if item[0] != client.name)
        is_first_company = not self.people.items
        self.people.replace_items(others, key=lambda item: item[0])
        if others and is_first_company:
            self.people.choose(0)
        self.offers.replace_items(list(client.offers.items()), key=lambda item: item[0])
        if client.offers and not self.offers.current:
            self.offers.choose(0)
        self.people.setVisible(bool(others))
        self._nobody.setVisible(not others)
        self._invitations.setVisible(bool(client.offers))

    def _show_buttons(self) -> None:
        if connection := self._room.connection:
            is_free = connection.is_in and not self._session.in_online_game
            status = self.people.current[1] if self.people.current and is_free else None
            has_invited = bool(connection.client.invited)
            self.invite.say(tr("Withdraw the invitation") if has_invited else tr("Invite"))
            self.invite.setEnabled(status is Status.WAITING or has_invited)
            self.watch.setEnabled(status is Status.PLAYING)
            self.accept.setEnabled(is_free)

    def _invite(self) -> None:
        if self._room.connection and self._room.connection.client.invited:
            self._room.send(commands.WITHDRAW)
        elif self.people.current:
            pattern = self.patterns.current or library.traditional()[0]
            self._room.send(commands.invite(self.people.current[0], pattern, self.rules.value))

    def _watch(self) -> None:
        if self.people.current:
            self._room.send(commands.watch(self.people.current[0]))

    def _answer(self, command: Callable[[str], str]) -> None:
        if self.offers.current:
            self._room.send(command(self.offers.current[0]))


def _status_name(status: Status) -> str:
    return {Status.WAITING: tr("Waiting"), Status.PLAYING: tr("Playing")}.get(status, tr("Away"))
