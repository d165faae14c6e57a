"""The main window: the game, its menus, and the way to every side window."""

import pkgutil
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow

from pasang import files
from pasang.errors import FileError
from pasang.gui import dialogs, language, look
from pasang.gui.dialogs import SideWindow
from pasang.gui.documents import Documents
from pasang.gui.gameview import PANEL_WIDTH, GameView
from pasang.gui.menus import Menus
from pasang.gui.shell import Shell
from pasang.gui.table import Table, last_game
from pasang.gui.widgets import Command, clipped
from pasang.gui.worker import stop_workers
from pasang.i18n import tr
from pasang.patterns import library
from pasang.play import players
from pasang.play.storage.settings import Settings
from pasang.rules import Game

# Each is imported when it is first opened, which keeps the launch quick.
SIDE_WINDOWS = {
    "new game": "newgame:NewGame",
    "history": "history:History",
    "preferences": "preferences:Preferences",
    "lessons": "lessons:Lessons",
    "help": "help:Help",
    "about": "help:About",
    "patterns": "patterns.studio:Studio",
    "themes": "themes.chooser:Chooser",
    "online": "online.lobby:LobbyWindow",
}


class MainWindow(QMainWindow):
    def __init__(self, settings: Settings, game: Game | None = None) -> None:
        super().__init__()
        language.apply(settings.language)
        look.apply(settings.palette)
        self.shell = Shell(settings, self)
        game = game or last_game(settings.problems) or players.usual_game(settings)
        self.table = Table(self.shell, game)
        self.documents = Documents(self)
        self._build()
        self.setAcceptDrops(True)
        if not self.restoreGeometry(QByteArray.fromHex(settings.window.encode(errors="replace"))):
            room = self.screen().availableSize()
            height = min(room.height() - 60, room.width() - PANEL_WIDTH, 860)
            self.resize(height + PANEL_WIDTH - 24, height)
        self.table.changed.connect(self._show_sitting)
        self.shell.setting_changed.connect(self._take_setting)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._take_palette)
        if not settings.lessons_offered:
            settings.lessons_offered = True
            text = tr("New to pasang? A few short lessons will show you how to play.")
            self.view.notice.tell(text, tr("Learn to play"), lambda: self.side_window("lessons"))
        self.shell.tell_problems()
        self.table.sitting.proceed()

    def start(self, game: Game, then: Command = lambda: None) -> None:
        """Put a game on the board. The one that was there stays in the history."""

        def begin() -> None:
            self.view.notice.hide()
            self.table.start(game)
            self.activateWindow()
            then()

        self.once_free(begin)

    def once_free(self, command: Command) -> None:
        if self.table.sitting.is_bound:
            question = tr("You are playing online. Leaving the game resigns it.")
            dialogs.ask(self, question, {tr("Resign"): lambda: self._resign_then(command)})
        else:
            command()

    def side_window(self, name: str) -> Any:
        kind = pkgutil.resolve_name(f"pasang.gui.{SIDE_WINDOWS[name]}")
        window = next((w for w in self._side_windows() if type(w) is kind), None) or kind(self)
        window.show()
        window.raise_()
        window.activateWindow()
        return window

    def review(self, game: Game | None = None) -> None:
        from pasang.gui.review.window import ReviewWindow

        ReviewWindow(self, game or self.table.sitting.game).show()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def show_title(self) -> None:
        path, pattern = self.documents.path, self.table.sitting.game.tags.get("Pattern", "")
        subject = files.one_line(clipped(path.name if path else library.title(pattern), 60))
        self.setWindowTitle(f"{subject} – Pasang".replace("[*]", "[*][*]") if subject else "Pasang")

    def take_file(self, path: Path) -> None:
        if path.is_dir() or path.suffix.lower() == ".zip":
            self.side_window("themes").install(path)
        elif path.suffix.lower() in (".txt", ".csv") and not _holds_game(path):
            self.side_window("patterns").shelf.import_file(path)
        else:
            self.documents.open(path)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dialogs.dropped_paths(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        for path in dialogs.dropped_paths(event.mimeData()):
            self.take_file(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.table.sitting.is_bound:
            self.once_free(self.close)
            event.ignore()
        elif not all(window.close() for window in self._side_windows()):
            event.ignore()
        else:
            self.shell.settings.window = bytes(self.saveGeometry().data()).hex()
            self.table.sitting.withdraw()
            self.shell.closing.emit()
            stop_workers(self)

    def _resign_then(self, command: Command) -> None:
        self.table.sitting.resign()
        command()

    def _side_windows(self) -> list[SideWindow]:
        return [window for window in self.findChildren(SideWindow) if window.isVisible()]

    def _build(self) -> None:
        if old := self.takeCentralWidget():
            old.deleteLater()
        self.view = GameView(self.table, self.review)
        self.setCentralWidget(self.view)
        self._menus = Menus(self)
        self.view.setFocus()

    def _show_sitting(self) -> None:
        self._menus.show_sitting()
        self.show_title()

    def _take_palette(self) -> None:
        look.apply(self.shell.settings.palette)

    def _take_setting(self, name: str) -> None:
        if name == "palette":
            self._take_palette()
        elif name == "language":
            language.apply(self.shell.settings.language)
            for window in self._side_windows():
                window.close()
            self._build()
            self.view.show_sitting()
            self.show_title()
            self.side_window("preferences")


def _holds_game(path: Path) -> bool:
    """Notepad likes to add .txt to a game's name."""
    try:
        return "[start" in files.read_text(path, files.MB).lower()
    except FileError:
        return False
