"""A live preview of a theme's folder, for whoever is drawing it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from pasang import files
from pasang.errors import FileError
from pasang.gui.board.stage import Stage
from pasang.gui.context import AppContext
from pasang.gui.dialogs import choosers
from pasang.gui.pages.themes.preview import Preview
from pasang.gui.services.notices import Tone
from pasang.gui.services.themes import ThemeLoader
from pasang.gui.widgets.buttons import Button
from pasang.gui.widgets.inputs import text_field
from pasang.gui.widgets.labels import Label
from pasang.gui.widgets.layouts import column, scrolling
from pasang.gui.widgets.panels import MessageCard, header
from pasang.i18n import tr
from pasang.themes import library
from pasang.themes.manifest import Spot
from pasang.themes.source import Source

# Looking at the folder, unlike watching its files, also notices editors that replace them.
_LOOK_MS = 150


class Workshop(QWidget):
    """Draws a folder again whenever it changes, and lists what is wrong with it."""

    finished = Signal(bool)  # Whether to play with the theme.

    folder: Path

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._notices = context.notices
        self._fingerprint = ""
        self._board_versions: list[int] = []
        self.themes = ThemeLoader(self)
        self.preview = Preview(self.themes)
        self.problems = MessageCard()
        self.problems.words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.fields = {"name": text_field(tr("Name")), "author": text_field(tr("Author"))}
        advice = tr(
            "Open the folder, and edit its pictures in a program such as Inkscape. "
            "Each time that you save one, this preview changes. "
            "Drag the four rings to fit the grid to your art."
        )
        reveal = Button(tr("Open its folder"), self._reveal, icon="folder")
        panel = column(
            header(tr("Workshop"), back=partial(self.finished.emit, False)),
            scrolling(column(*self.fields.values(), Label(advice), reveal, self.problems, None)),
            Button(tr("Export a zip to share…"), self._choose_export, icon="export"),
            Button(tr("Play with this theme"), partial(self.finished.emit, True), "primary"),
        )
        self.setLayout(column(Stage(self.themes, self.preview, panel)))
        self.first_focus = self.preview
        self._looking = QTimer(self, interval=_LOOK_MS)
        self._looking.timeout.connect(self._look)
        self.themes.changed.connect(self._list_warnings)
        self.themes.failed.connect(lambda faults: self.problems.say(faults, Tone.BAD))
        self.preview.fitted.connect(self._save_corners)
        for key, field in self.fields.items():
            field.editingFinished.connect(partial(self._save_field, key))

    def open(self, folder: Path) -> None:
        self.folder = folder
        self._fingerprint = ""
        manifest = library.Theme.at(folder).manifest
        for key, field in self.fields.items():
            field.setText(getattr(manifest, key))
        self._look()

    def showEvent(self, event: QShowEvent) -> None:
        self._looking.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._looking.stop()

    def _look(self) -> None:
        try:
            source = Source(self.folder)
            fingerprint = source.fingerprint
            board = list(map(source.version, source.images("board")))
        except FileError as error:
            fingerprint, board = str(error), []
        if fingerprint != self._fingerprint:
            self._fingerprint = fingerprint
            self.problems.say(tr("Drawing…"))
            self.themes.load(
                self.folder, draft=board != self._board_versions
            )  # Only boards are slow.
            self._board_versions = board

    def _list_warnings(self) -> None:
        if problems := self.themes.images.problems:
            self.problems.say("\n".join(problem.text for problem in problems), Tone.NOTICE)
        else:
            self.problems.say(tr("No problems."), Tone.GOOD)

    def _reveal(self) -> None:
        with self._notices.catching():
            choosers.reveal(self.folder)

    def _save_corners(self, corners: list[Spot]) -> None:
        with self._notices.catching():
            library.set_corners(self.folder, corners)

    def _save_field(self, key: str) -> None:
        if self.fields[key].isModified():
            with self._notices.catching():
                library.set_values(self.folder, {key: self.fields[key].text()})

    def _choose_export(self) -> None:
        def export(path: Path) -> None:
            with self._notices.catching():
                library.export(self.folder, path)
                self._notices.tell_saved(path)

        name = f"{files.safe_name(library.Theme.at(self.folder).name)}.zip"
        choosers.choose_to_save(self, tr("Export the theme"), name, export)
