"""The preferences. Each takes effect at once."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QCheckBox, QFormLayout

from pasang import i18n
from pasang.gui import language
from pasang.gui.dialogs import SideWindow
from pasang.gui.widgets import button, choice, clipped, column, row
from pasang.i18n import tr
from pasang.themes import library

if TYPE_CHECKING:
    from pasang.gui.window import MainWindow


class Preferences(SideWindow):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window, tr("Preferences"), 440)
        self._shell, self._settings = window.shell, window.shell.settings
        self._form = QFormLayout()
        self._form.setSpacing(10)
        desktop = {"system": tr("Follow the desktop")}
        themes = {library.key(t.path): clipped(t.name, 40) for t in library.all_themes()}
        self._add_choice(tr("Theme"), "theme", themes)
        self._add_choice(
            tr("Animation"),
            "animation",
            {"off": tr("Off"), "fast": tr("Fast"), "normal": tr("Normal"), "slow": tr("Slow")},
        )
        self._add_choice(
            tr("Colours"), "palette", desktop | {"light": tr("Light"), "dark": tr("Dark")}
        )
        languages = {code: language.name(code) for code in i18n.languages()}
        self._add_choice(tr("Language"), "language", desktop | languages)
        self._add_switch(tr("Mark the possible moves"), "move_marks")
        self._add_switch(tr("Show coordinates"), "coordinates")
        self._add_switch(tr("Warn me before a move that allows suntuk"), "suntuk_warning")
        self.setLayout(column(self._form, row(None, button(tr("Close"), self.close)), margin=18))

    def _add_choice(self, text: str, name: str, options: Mapping[str, str]) -> None:
        box = choice(options, getattr(self._settings, name), text)
        box.activated.connect(lambda: self._set(name, box.currentData()))
        self._form.addRow(text, box)

    def _add_switch(self, text: str, name: str) -> None:
        box = QCheckBox(text)
        box.setChecked(getattr(self._settings, name))
        box.toggled.connect(lambda checked: self._set(name, checked))
        self._form.addRow(box)

    def _set(self, name: str, value: object) -> None:
        if name == "theme":
            self._shell.use_theme(library.path_of(str(value)))
        else:
            setattr(self._settings, name, value)
