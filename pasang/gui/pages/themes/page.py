"""The Themes page: the chooser, with the workshop in its place while a theme is being made."""

from pathlib import Path

from PySide6.QtWidgets import QStackedLayout

from pasang.gui.context import AppContext
from pasang.gui.navigator import Navigator, PageName
from pasang.gui.page import Page
from pasang.gui.pages.themes.chooser import ThemeChooser
from pasang.gui.pages.themes.workshop import Workshop


class ThemesPage(Page):
    """Shows one of its two views."""

    def __init__(self, context: AppContext, navigator: Navigator) -> None:
        super().__init__(context, navigator)
        self.chooser = ThemeChooser(context)
        self.workshop = Workshop(context)
        self._views = QStackedLayout(self)
        self._views.addWidget(self.chooser)
        self._views.addWidget(self.workshop)
        self.first_focus = self.chooser.first_focus
        self.chooser.edit_asked.connect(self.edit)
        self.workshop.finished.connect(self._finish_editing)

    def enter(self) -> None:
        self.chooser.refresh()

    def leave(self) -> None:
        self.chooser.gallery.painter.stop()

    def open_files(self, paths: list[Path]) -> None:
        self._show(self.chooser)
        self.chooser.install(paths[0])

    def edit(self, folder: Path) -> None:
        self.workshop.open(folder)
        self._show(self.workshop)

    def _show(self, view: ThemeChooser | Workshop) -> None:
        self._views.setCurrentWidget(view)
        self.first_focus = view.first_focus
        view.first_focus.setFocus()

    def _finish_editing(self, to_play: bool) -> None:
        folder = self.workshop.folder
        self._show(self.chooser)
        self.chooser.gallery.forget(folder)
        if to_play or folder == self.context.themes.path:
            self.context.use_theme(folder)
        self.chooser.refresh()
        if to_play:
            self.navigator.show_page(PageName.PLAY)
