"""Choosing a theme, installing one, and starting a new one."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from pasang.gui.board.sample import sample
from pasang.gui.board.stage import Stage
from pasang.gui.board.view import BoardView
from pasang.gui.context import AppContext
from pasang.gui.dialogs import choosers
from pasang.gui.dialogs.questions import ask
from pasang.gui.pages.themes.theme_gallery import ThemeGallery
from pasang.gui.services.background import Background
from pasang.gui.services.notices import Offer, Tone
from pasang.gui.services.worker import Worker
from pasang.gui.widgets.buttons import Button, action
from pasang.gui.widgets.labels import Line
from pasang.gui.widgets.layouts import column, row
from pasang.gui.widgets.panels import header
from pasang.gui.widgets.style import Space
from pasang.i18n import isolated, tr
from pasang.jobs import theme_tasks
from pasang.themes import art, library
from pasang.themes.library import AlreadyInstalledError, Theme


class ThemeChooser(QWidget):
    """A gallery, beside a board in the theme that is in use. Choosing one uses it at once."""

    edit_asked = Signal(object)  # A theme's folder.

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context = context
        self._notices = context.notices
        self._files = Background(self)
        self.installer = Worker(self)
        self.gallery = ThemeGallery()
        self.board = BoardView(context.themes)
        self.board.cells = sample().cells
        self.board.setFocusPolicy(self.focusPolicy())
        self.credit = Line(role="small")
        self._edit = Button(tr("Edit"), lambda: self.edit_asked.emit(self.theme.path), icon="edit")
        title = tr("Install a theme")
        install = Button(tr("Install"), icon="import").with_menu(
            action(
                self,
                tr("A zip file…"),
                partial(choosers.choose_file, self, title, "Zip (*.zip)", self.install),
            ),
            action(
                self, tr("A folder…"), partial(choosers.choose_folder, self, title, self.install)
            ),
        )
        reveal = Button(tr("Open its folder"), self._reveal, "flat", "folder")
        panel = column(
            header(tr("Themes")),
            self.gallery,
            row(self.credit, reveal, grow=self.credit),
            row(
                Button(tr("New theme"), self.start_new, "primary", "add"),
                self._edit,
                install,
                gap=Space.TIGHT,
            ),
            gap=Space.SNUG - 2,
            grow=self.gallery,
        )
        self.setLayout(column(Stage(context.themes, self.board, panel, narrowest=360)))
        self.first_focus = self.gallery
        self.gallery.current_changed.connect(self._use)

    @property
    def theme(self) -> Theme:
        return self.gallery.current or Theme.at(library.default_path())

    def refresh(self) -> None:
        self._files.run(library.all_themes, self._list, self._notices.fail)

    def install(self, path: Path) -> None:
        """A theme is drawn before it is installed, so that a bad one never is."""
        if path.name.lower() == "theme.prop":
            path = path.parent
        self._notices.tell(
            tr("Checking the theme…"), offer=Offer(tr("Cancel"), self.installer.cancel)
        )
        self.installer.run(
            theme_tasks.draw_theme,
            path,
            art.THUMBNAIL,
            done=lambda _: self._copy_in(path, replace=False),
            failed=self._notices.fail,
        )

    def start_new(self) -> None:
        original, name = self.theme.path, str(tr("My theme"))
        folder = library.free_folder(name)
        self._files.run(
            lambda: library.create(original, folder, name),
            lambda _: self.edit_asked.emit(folder),
            self._notices.fail,
        )

    def _list(self, themes: list[Theme]) -> None:
        current = self._context.themes.path
        if current and current not in [theme.path for theme in themes]:
            themes.append(Theme.at(current))
        if themes != self.gallery.items:
            self.gallery.show_items(themes)
        self.gallery.choose(next((n for n, each in enumerate(themes) if each.path == current), 0))
        self._describe()

    def _copy_in(self, path: Path, *, replace: bool) -> None:
        def copy() -> Path | AlreadyInstalledError:
            try:
                return library.install(path, replace=replace)
            except AlreadyInstalledError as error:
                return error

        def copied(result: Path | AlreadyInstalledError) -> None:
            self._notices.withdraw()
            if isinstance(result, AlreadyInstalledError):
                ask(
                    self,
                    str(result),
                    {tr("Replace it"): partial(self._copy_in, path, replace=True)},
                )
                return
            self.gallery.forget(result)
            self._context.use_theme(result)
            self._notices.tell(
                tr("{name} is installed.", name=isolated(Theme.at(result).name)), Tone.GOOD
            )
            self.refresh()

        self._files.run(copy, copied, self._notices.fail)

    def _reveal(self) -> None:
        path = self.theme.path
        with self._notices.catching():
            choosers.reveal(path if path.is_dir() else path.parent)

    def _use(self) -> None:
        if not self.gallery.current:
            return
        self._describe()
        self._notices.withdraw()
        if fault := self.gallery.faults.get(self.theme.path):
            self._notices.fail(fault)
        else:
            self._context.use_theme(self.theme.path)

    def _describe(self) -> None:
        theme = self.theme
        credits = theme.manifest.author, theme.manifest.licence
        self.credit.say(" · ".join(map(isolated, filter(None, credits))))
        self._edit.setEnabled(theme.path.is_dir() and not theme.is_built_in)
