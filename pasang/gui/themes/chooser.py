"""Choosing a theme, installing one, and starting a new one."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QMenu, QPushButton

from pasang import files
from pasang.gui import dialogs
from pasang.gui.board.painting import picture
from pasang.gui.board.scene import Scene
from pasang.gui.dialogs import SideWindow
from pasang.gui.gallery import untinted
from pasang.gui.skin import FORMAT, Skin
from pasang.gui.themes.sample import sample
from pasang.gui.themes.workshop import Workshop
from pasang.gui.widgets import Notice, button, clipped, column, label, row
from pasang.gui.worker import Worker
from pasang.i18n import tr
from pasang.jobs import theme_tasks
from pasang.themes import art, library
from pasang.themes.library import AlreadyInstalledError, Theme

if TYPE_CHECKING:
    from pasang.gui.window import MainWindow

_SIDE = 196


class Chooser(SideWindow):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window, tr("Themes"), 920, 500)
        self._window, self._shell = window, window.shell
        self.themes: list[Theme] = []
        self._faults: dict[Path, str] = {}
        self.painter, self.installer = Worker(self), Worker(self)
        self.list, self.notice = QListWidget(), Notice()
        self.list.setAccessibleName(tr("Themes"))
        self.list.setViewMode(QListWidget.ViewMode.IconMode)
        self.list.setMovement(QListWidget.Movement.Static)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setIconSize(QSize(_SIDE, _SIDE))
        self.list.setSpacing(3)
        self.name, self.credit = label(role="heading"), label(role="quiet")
        self._edit = button(tr("Edit…"), lambda: self._open_workshop(self.theme.path))
        install = QPushButton(tr("Install"), autoDefault=False)
        install.setMenu(QMenu(install))
        for text, kind in ((tr("A zip file…"), "Zip (*.zip)"), (tr("A folder…"), "")):
            choose = partial(
                dialogs.choose_to_open, self, tr("Install a theme"), kind, self.install
            )
            install.menu().addAction(text, choose)
        buttons = row(
            button(tr("New theme…"), self.start_new),
            self._edit,
            install,
            button(tr("Open its folder"), self._reveal),
            None,
            button(tr("Close"), self.close),
        )
        about = column(self.name, self.credit, gap=0)
        self.setLayout(column(self.list, about, self.notice, buttons, margin=14, gap=10))
        self.setAcceptDrops(True)
        self.list.currentRowChanged.connect(self._use)
        self.refresh()

    @property
    def theme(self) -> Theme:
        return self.themes[max(0, self.list.currentRow())]

    def refresh(self) -> None:
        self.themes, self._faults, current = library.all_themes(), {}, self._shell.skins.path
        if current and current not in [theme.path for theme in self.themes]:
            self.themes.append(Theme.at(current))
        blank = QPixmap(_SIDE, _SIDE)
        blank.fill(Qt.GlobalColor.transparent)
        self.list.blockSignals(True)
        self.list.clear()
        for theme in self.themes:
            item = QListWidgetItem(untinted(blank), clipped(theme.name, 40))
            item.setSizeHint(QSize(_SIDE + 14, _SIDE + 34))
            self.list.addItem(item)
            if theme.path == current:
                self.list.setCurrentItem(item)
        self.list.blockSignals(False)
        self._describe()
        self._draw(0)

    def install(self, path: Path) -> None:
        """A theme is drawn before it is installed, so that a bad one never is."""
        if path.name.lower() == "theme.prop":
            path = path.parent
        self.notice.tell(tr("Checking the theme…"), tr("Cancel"), self.installer.cancel)
        self.installer.run(
            theme_tasks.draw_theme,
            path,
            art.THUMBNAIL,
            done=lambda _: self._copy_in(path, replace=False),
            failed=self.notice.tell,
        )

    def start_new(self) -> None:
        with self.notice.catching():
            folder = files.claim(library.own_folder(), tr("My theme"), None)
            library.create(self.theme.path, folder, tr("My theme"))
            self._open_workshop(folder)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dialogs.dropped_paths(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        self.install(dialogs.dropped_paths(event.mimeData())[0])

    def _copy_in(self, path: Path, *, replace: bool) -> None:
        self.notice.hide()
        with self.notice.catching():
            try:
                self._shell.use_theme(library.install(path, replace=replace))
            except AlreadyInstalledError as error:
                again = partial(self._copy_in, path, replace=True)
                dialogs.ask(self, str(error), {tr("Replace it"): again})
            else:
                self.refresh()

    def _open_workshop(self, folder: Path) -> None:
        Workshop(self._window, folder).show()
        self.close()

    def _reveal(self) -> None:
        path = self.theme.path
        dialogs.reveal(path if path.is_dir() else path.parent)

    def _use(self) -> None:
        self._describe()
        if self.theme.path not in self._faults:
            self._shell.use_theme(self.theme.path)

    def _describe(self) -> None:
        theme = self.theme
        self.name.setText(clipped(theme.name, 80))
        self.credit.setText(
            " · ".join(filter(None, (theme.manifest.author, theme.manifest.licence)))
        )
        self._edit.setEnabled(theme.path.is_dir() and not theme.is_built_in)
        if theme.path in self._faults:
            self.notice.tell(self._faults[theme.path], passing=True)
        elif self.notice.passing:
            self.notice.hide()

    def _draw(self, index: int) -> None:
        if index == len(self.themes):
            return
        theme, item = self.themes[index], self.list.item(index)

        def drawn(result: art.Art) -> None:
            image = picture(
                Skin.of(result), Scene(sample().cells), art.THUMBNAIL, coordinates=False
            )
            side, box = art.THUMBNAIL, image.rect()
            left, top = (box.width() - side) // 2, (box.height() - side) // 2
            square = image.convertToFormat(FORMAT).copy(left, top, side, side)
            item.setIcon(untinted(QPixmap.fromImage(square)))
            self._draw(index + 1)

        def failed(problems: str) -> None:
            self._faults[theme.path] = problems
            item.setText(f"⚠ {item.text()}")
            self._draw(index + 1)

        self.painter.run(
            theme_tasks.draw_theme, theme.path, art.THUMBNAIL, done=drawn, failed=failed
        )
