"""The Players page: who is playing, how they are getting on, and everyone side by side."""

from functools import partial
from pathlib import Path

from pasang import files
from pasang.gui.context import AppContext
from pasang.gui.dialogs import choosers
from pasang.gui.dialogs.questions import ask
from pasang.gui.navigator import Navigator
from pasang.gui.page import Page
from pasang.gui.pages.players.class_tab import ClassTab
from pasang.gui.pages.players.form import ProfileForm
from pasang.gui.pages.players.member_list import MemberList
from pasang.gui.pages.players.progress_tab import ProgressTab
from pasang.gui.services.background import Background
from pasang.gui.services.worker import Worker
from pasang.gui.widgets.buttons import Button, Command
from pasang.gui.widgets.inputs import tabs
from pasang.gui.widgets.layouts import column, frame, row, wide
from pasang.gui.widgets.panels import Progress, header
from pasang.gui.widgets.portraits import PLAYERS_PICTURES, players_picture
from pasang.gui.widgets.style import Space
from pasang.i18n import isolated, tr
from pasang.jobs import store_tasks
from pasang.play import roster
from pasang.play.roster import Member


class PlayersPage(Page):
    """Picking a name switches to that profile. Edit and Delete are about the one in use."""

    def __init__(self, context: AppContext, navigator: Navigator) -> None:
        super().__init__(context, navigator)
        self._settings = context.settings
        self._reader = Background(self)
        self._exporter = Worker(self)
        self._exporting = Progress(self._exporter.cancel)
        self.list = MemberList(context.settings.profile)
        self.form = ProfileForm(self._close_form)
        self.progress = ProgressTab(context, navigator)
        self.class_ = ClassTab(context)
        self.tabs = tabs({tr("My progress"): self.progress, tr("Everyone"): self.class_})
        self.delete = Button(tr("Delete"), self._confirm_deletion, icon="delete")
        self._choices = frame(
            column(
                self.list,
                Button(tr("Add a player"), self._add, icon="add"),
                row(Button(tr("Edit"), self._edit, icon="edit"), self.delete),
                self._exporting,
            )
        )
        left = wide(frame(column(self._choices, self.form)), 250)
        body = row(left, self.tabs, gap=Space.ROOMY, grow=self.tabs)
        self.setLayout(column(header(tr("Who is playing?")), body, margin=Space.ROOMY, grow=body))
        self.keep_narrow(1300)
        self.first_focus = self.list
        self.form.hide()
        self.delete.setEnabled(False)
        self.list.picked.connect(self._switch)

    def enter(self) -> None:
        self.progress.refresh()
        # After the saves that are waiting, so that the table has this player's latest.
        self.context.library.use(lambda _: None, lambda _: self._read())

    def refresh(self) -> None:
        self.enter()

    def _read(self) -> None:
        self._reader.run(roster.everyone, self._show_members, self.notices.fail)

    def _show_members(self, members: list[Member]) -> None:
        self.list.show_members(members)
        self.class_.show_members(members)
        self.delete.setEnabled(len(members) > 1)

    def _switch(self) -> None:
        if (member := self.list.current) and member.profile != self._settings.profile:
            self.navigator.switch_profile(member.profile)

    def _open_form(
        self, title: str, name: str, picture: str, then: ProfileForm.Then, taken: list[str]
    ) -> None:
        self._choices.hide()
        self.form.begin(title, name, picture, taken, then)

    def _close_form(self) -> None:
        self.form.hide()
        self._choices.show()
        self.list.setFocus()

    def _add(self) -> None:
        used = {players_picture(member.picture) for member in self.list.items}
        picture = next((each for each in PLAYERS_PICTURES if each not in used), "star")
        taken = [member.name for member in self.list.items]
        self._open_form(tr("New player"), "", picture, self._create, taken)

    def _create(self, name: str, picture: str) -> None:
        with self.notices.catching():
            self.navigator.switch_profile(roster.add(self._settings, name, picture))
        self._read()  # In case the switch is waiting for an answer, and is then called off.

    def _edit(self) -> None:
        settings = self._settings
        taken = [member.name for member in self.list.items if member.profile != settings.profile]
        picture = players_picture(settings.profile_picture)
        self._open_form(
            tr("Your name and picture"), settings.profile_name, picture, self._rename, taken
        )

    def _rename(self, name: str, picture: str) -> None:
        self._settings.profile_name, self._settings.profile_picture = name, picture
        self.enter()

    def _confirm_deletion(self) -> None:
        question = tr(
            "Delete {name}, with all their games, ratings and lessons? "
            "An export keeps them in a file, which any player can restore.",
            name=isolated(self._settings.shown_name),
        )
        name = f"pasang-{files.safe_name(self._settings.shown_name)}.zip"
        answers: dict[str, Command] = {
            tr("Export, then delete…"): partial(
                choosers.choose_to_save, self, tr("Export…"), name, self._export
            ),
            tr("Delete"): self._delete,
        }
        ask(self, question, answers)

    def _export(self, path: Path) -> None:
        def fail(cause: str) -> None:
            self._exporting.hide()
            self.notices.fail(cause)

        def run(_: None) -> None:
            self._exporter.run(
                store_tasks.back_up,
                self._settings.profile.folder,
                self._settings.path,
                path,
                progress=self._exporting.advance,
                done=lambda _: self._delete(),
                failed=fail,
            )
            self._exporting.begin(tr("Exporting…"))

        self.context.library.use(lambda _: None, run)

    def _delete(self) -> None:
        self._exporting.hide()
        own = self._settings.profile
        heir = next(member.profile for member in self.list.items if member.profile != own)
        self.navigator.switch_profile(heir, then_delete=own)
