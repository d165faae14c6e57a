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
from pasang.gui.widgets.panels import ProgressPanel, header
from pasang.gui.widgets.portraits import PLAYERS_PICTURES, players_picture
from pasang.gui.widgets.style import Space
from pasang.i18n import isolated, tr
from pasang.jobs import store_tasks
from pasang.play import roster
from pasang.play.roster import Member
from pasang.play.storage import profiles
from pasang.play.storage.profiles import Profile
from pasang.play.storage.settings import Settings


class PlayersPage(Page):
    """The buttons are about the profile that is chosen in the list."""

    def __init__(self, context: AppContext, navigator: Navigator) -> None:
        super().__init__(context, navigator)
        self._settings = context.settings
        self._reader = Background(self)
        self._exporter = Worker(self)
        self._exporting = ProgressPanel(self._exporter.cancel)
        self.list = MemberList(context.settings.profile)
        self.form = ProfileForm(self._close_form)
        self.progress = ProgressTab(context, navigator)
        self.class_ = ClassTab(context)
        self.tabs = tabs({tr("My progress"): self.progress, tr("Everyone"): self.class_})
        self.delete = Button(tr("Delete"), self._confirm_deletion, icon="delete")
        self.switch = Button(tr("Play as this player"), self._switch, "primary")
        self._choices = frame(
            column(
                self.list,
                self.switch,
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
        self.switch.setEnabled(False)
        self.list.activated.connect(self._switch)
        self.list.current_changed.connect(self._show_buttons)
        # The table needs the whole width of a small screen.
        self.tabs.currentChanged.connect(lambda tab: left.setVisible(not tab))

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
        self._show_buttons()

    @property
    def _chosen(self) -> Settings:
        member = self.list.current
        is_other = member and member.profile != self._settings.profile
        return Settings(member.profile) if member and is_other else self._settings

    def _show_buttons(self) -> None:
        member = self.list.current
        self.delete.setEnabled(member is not None and len(self.list.items) > 1)
        self.switch.setEnabled(member is not None and member.profile != self._settings.profile)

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
        settings = self._chosen

        def rename(name: str, picture: str) -> None:
            settings.profile_name, settings.profile_picture = name, picture
            with self.notices.catching():
                settings.save()
            self.enter()

        taken = [member.name for member in self.list.items if member.profile != settings.profile]
        picture = players_picture(settings.profile_picture)
        self._open_form(tr("Name and picture"), settings.profile_name, picture, rename, taken)

    def _confirm_deletion(self) -> None:
        settings = self._chosen
        question = tr(
            "Delete {name}, with all their games, ratings and lessons? "
            "An export keeps them in a file, which any player can restore.",
            name=isolated(settings.shown_name),
        )
        name = f"pasang-{files.safe_name(settings.shown_name)}.zip"
        export = partial(self._export, settings.profile)
        answers: dict[str, Command] = {
            tr("Export, then delete…"): partial(
                choosers.choose_to_save, self, tr("Export…"), name, export
            ),
            tr("Delete"): partial(self._delete, settings.profile),
        }
        ask(self, question, answers)

    def _export(self, profile: Profile, path: Path) -> None:
        def fail(cause: str) -> None:
            self._exporting.hide()
            self.notices.fail(cause)

        def run(_: None) -> None:
            self._exporting.begin(tr("Exporting…"))
            self._exporter.run(
                store_tasks.back_up,
                profile.folder,
                profile.settings_path,
                path,
                progress=self._exporting.advance,
                done=lambda _: self._delete(profile),
                failed=fail,
            )

        self.context.library.use(lambda _: None, run)

    def _delete(self, profile: Profile) -> None:
        self._exporting.hide()
        if profile == self._settings.profile:
            heir = next(member.profile for member in self.list.items if member.profile != profile)
            self.navigator.switch_profile(heir, then_delete=profile)
        else:
            self._reader.run(
                partial(profiles.delete, profile), lambda _: self._read(), self.notices.fail
            )
