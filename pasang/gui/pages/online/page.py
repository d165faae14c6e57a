"""The Online page: a form until there is a connection, and then the lobby."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QStackedWidget

from pasang.gui.context import AppContext
from pasang.gui.dialogs.questions import ask
from pasang.gui.navigator import Navigator, PageName
from pasang.gui.page import Page
from pasang.gui.pages.online.connect_form import ConnectForm
from pasang.gui.pages.online.lobby import Lobby
from pasang.gui.pages.online.room import Room
from pasang.gui.services.notices import Offer
from pasang.gui.widgets.buttons import Command
from pasang.gui.widgets.layouts import column
from pasang.gui.widgets.panels import header
from pasang.gui.widgets.style import Space
from pasang.i18n import isolated, tr


class OnlinePage(Page):
    """Owns the `Room`, which stays connected while other pages are on show."""

    def __init__(self, context: AppContext, navigator: Navigator) -> None:
        super().__init__(context, navigator)
        self.room = Room(self, context)
        self.form = ConnectForm(context, self.room)
        self.lobby = Lobby(context, self.room, self._disconnect)
        self._views = QStackedWidget()
        self._views.addWidget(self.form)
        self._views.addWidget(self.lobby)
        self.setLayout(
            column(header(tr("Online")), self._views, margin=Space.ROOMY, grow=self._views)
        )
        self.keep_narrow(1000)
        self._soon = QTimer(self, singleShot=True)  # A long lobby arrives as many lines.
        self._soon.timeout.connect(self.refresh)
        self.room.changed.connect(lambda: self._soon.start())
        self.room.invited.connect(self._tell_of_invitation)
        self.room.seated.connect(partial(navigator.show_page, PageName.PLAY))
        self.refresh()

    def enter(self) -> None:
        self.notices.withdraw("invitation")
        self.context.patterns.refresh()
        self.refresh()

    def refresh(self) -> None:
        connection = self.room.connection
        view: Lobby | ConnectForm = self.lobby if connection else self.form
        if view is not self._views.currentWidget():
            self._views.setCurrentWidget(view)
            if self.isVisible():
                view.first_focus.setFocus()
        self.first_focus = view.first_focus
        self.lobby.refresh()
        if not (connection and connection.client.offers):
            self.notices.withdraw("invitation")

    def can_close(self, close: Command) -> bool:
        if self.room.hosts_games:
            self._confirm_stop(close)
        return not self.room.hosts_games

    def _disconnect(self) -> None:
        if self.room.hosts_games:
            self._confirm_stop(lambda: None)
        else:
            self.navigator.confirm_leave(self.room.end)

    def _confirm_stop(self, then: Command) -> None:
        def stop() -> None:
            self.room.end()
            then()

        question = tr("Games are being played here. Stopping ends them.")
        ask(self, question, {tr("Stop hosting"): stop})

    def _tell_of_invitation(self, name: str) -> None:
        if not self.isVisible():
            offer = Offer(tr("See it"), partial(self.navigator.show_page, PageName.ONLINE))
            text = tr("{name} invites you to play.", name=isolated(name))
            self.notices.tell(text, offer=offer, topic="invitation")
