"""A live preview of a theme's folder, for whoever is drawing it."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from pasang import files
from pasang.errors import FileError
from pasang.gui import dialogs
from pasang.gui.dialogs import SideWindow
from pasang.gui.skin import SkinLoader
from pasang.gui.themes.preview import Preview
from pasang.gui.widgets import Notice, button, column, frame, label, row
from pasang.i18n import tr
from pasang.themes import library
from pasang.themes.manifest import Spot
from pasang.themes.source import Source

if TYPE_CHECKING:
    from pasang.gui.window import MainWindow

# Looking at the folder, unlike watching its files, also notices editors that replace them.
_LOOK_MS = 150


class Workshop(SideWindow):
    def __init__(self, window: "MainWindow", folder: Path) -> None:
        super().__init__(window, tr("Theme Workshop"), 1000, 680)
        self._shell, self.folder, self._fingerprint = window.shell, folder, ""
        self._board: list[int] = []
        self.skins = SkinLoader(self)
        self.preview, self.notice = Preview(self.skins), Notice()
        self.problems = QPlainTextEdit(readOnly=True)
        self.problems.setAccessibleName(tr("Problems"))
        manifest = library.Theme.at(folder).manifest
        self.fields = {key: QLineEdit(getattr(manifest, key)) for key in ("name", "author")}
        for (key, field), hint in zip(self.fields.items(), (tr("Name"), tr("Author")), strict=True):
            field.setPlaceholderText(hint)
            field.setAccessibleName(hint)
            field.editingFinished.connect(lambda key=key: self._save_field(key))
        advice = tr(
            "Open the folder, and edit its pictures in a program such as Inkscape. "
            "Each time that you save one, this preview changes. "
            "Drag the four rings to fit the grid to your art."
        )
        panel = column(
            *self.fields.values(),
            label(advice),
            button(tr("Open its folder"), lambda: dialogs.reveal(folder)),
            label(tr("Problems"), "heading"),
            self.problems,
            self.notice,
            button(tr("Export a zip to share…"), self._choose_export),
            button(tr("Play with this theme"), self._use, "primary"),
            margin=14,
        )
        self.setLayout(row(self.preview, frame(panel, width=310), gap=0))
        self.skins.changed.connect(self._list_warnings)
        self.skins.failed.connect(self.problems.setPlainText)
        self.preview.fitted.connect(self._save_corners)
        self.preview.setFocus()
        self._looking = QTimer(self, interval=_LOOK_MS)
        self._looking.timeout.connect(self._look)
        self._looking.start()
        self._look()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._looking.stop()
        if self._shell.skins.path == self.folder:
            self._shell.skins.load(self.folder)
        super().closeEvent(event)

    def _look(self) -> None:
        try:
            source = Source(self.folder)
            fingerprint, board = (
                source.fingerprint,
                list(map(source.version, source.images("board"))),
            )
        except FileError as error:
            fingerprint, board = str(error), []
        if fingerprint != self._fingerprint:
            self._fingerprint = fingerprint
            self.problems.setPlainText(tr("Drawing…"))
            self.skins.load(self.folder, draft=board != self._board)  # Only boards are slow.
            self._board = board

    def _list_warnings(self) -> None:
        self.problems.setPlainText("\n".join(self.skins.skin.warnings) or f"✓ {tr('No problems.')}")

    def _save_corners(self, corners: list[Spot]) -> None:
        with self.notice.catching():
            library.set_corners(self.folder, corners)

    def _save_field(self, key: str) -> None:
        if self.fields[key].isModified():
            with self.notice.catching():
                library.set_values(self.folder, {key: self.fields[key].text()})

    def _choose_export(self) -> None:
        def export(path: Path) -> None:
            with self.notice.catching():
                library.export(self.folder, path)
                self.notice.tell(tr("Saved as {file}.", file=path.name))

        name = f"{files.safe_name(library.Theme.at(self.folder).name)}.zip"
        dialogs.choose_to_save(self, tr("Export the theme"), name, export)

    def _use(self) -> None:
        self.close()
        self._shell.use_theme(self.folder)
