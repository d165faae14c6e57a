"""What all the windows share: the settings, the theme in use, and a way to tell the player."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from pasang.gui.skin import SkinLoader
from pasang.i18n import tr
from pasang.play.storage.settings import Settings
from pasang.themes import library


class Shell(QObject):
    setting_changed = Signal(str)
    noticed = Signal(str)
    murmured = Signal(str)  # A notice that goes at the next move.
    patterns_changed = Signal()
    closing = Signal()

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.settings = settings
        self.skins = SkinLoader(self)
        self.skins.failed.connect(self._fall_back)
        self.skins.load(library.path_of(settings.theme))
        settings.listeners.append(self._relay)

    def use_theme(self, path: Path) -> None:
        self.settings.theme = library.key(path)
        self.skins.load(path)

    def tell_problems(self) -> None:
        if problems := self.settings.problems:
            self.noticed.emit("\n".join(problems))
            problems.clear()

    def _relay(self, name: str) -> None:
        self.tell_problems()
        self.setting_changed.emit(name)

    def _fall_back(self, problems: str) -> None:
        if self.skins.path == library.default_path():
            self.noticed.emit(problems)
            return
        self.skins.load(library.default_path())
        text = tr("That theme cannot be used, so Wooden is shown. {cause}", cause=problems)
        self.noticed.emit(text)
