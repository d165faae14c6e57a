"""Games in files and on the clipboard. Whatever fails, the game on the board stays."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication

from pasang import files
from pasang.errors import PasangError
from pasang.gui import dialogs
from pasang.gui.board.painting import picture, png_bytes
from pasang.gui.board.scene import Scene
from pasang.gui.skin import Skin
from pasang.gui.worker import Worker
from pasang.i18n import tr
from pasang.jobs import theme_tasks
from pasang.patterns.pattern import Pattern
from pasang.play import players
from pasang.rules import Game, Position, Side
from pasang.themes.art import Art

if TYPE_CHECKING:
    from pasang.gui.window import MainWindow

RECENT_FILES = 8
PICTURE_SIZE = 1700


class Documents:
    def __init__(self, window: "MainWindow") -> None:
        self._window, self._sitting = window, window.table.sitting
        self._settings, self._painter = window.shell.settings, Worker(window)
        self._saved: tuple[object, Path] | None = None  # The seats stand for one game.

    @property
    def path(self) -> Path | None:
        return self._saved[1] if self._saved and self._saved[0] is self._sitting.seats else None

    def choose_and_open(self) -> None:
        kind = f"{tr('Pasang games')} (*.pasang)"
        dialogs.choose_to_open(self._window, tr("Open a game"), kind, self.open)

    def open(self, path: Path) -> None:
        with self._window.view.notice.catching():
            self._window.start(Game.load(path), then=lambda: self.remember(path))

    def remember(self, path: Path) -> None:
        self._saved, name = (self._sitting.seats, path), str(path.absolute())
        others = [other for other in self._settings.recent_files if other != name]
        self._settings.recent_files = [name, *others][:RECENT_FILES]
        self._window.show_title()

    def save(self) -> None:
        if self.path:
            self._write(self.path)
        else:
            self.save_as()

    def save_as(self) -> None:
        name = f"{self._file_stem()}.pasang"
        dialogs.choose_to_save(self._window, tr("Save the game"), name, self._write)

    def export_picture(self) -> None:
        name = f"{self._file_stem()}.png"
        dialogs.choose_to_save(self._window, tr("Export the board"), name, self._draw)

    def copy_position(self) -> None:
        QGuiApplication.clipboard().setText(str(self._sitting.position))

    def copy_game(self) -> None:
        QGuiApplication.clipboard().setText(str(self._sitting.game))

    def paste(self) -> None:
        """A game, a position or a pattern. The last two keep the players and the rules."""
        text, current = QGuiApplication.clipboard().text(), self._sitting.game
        with self._window.view.notice.catching():
            if not text.strip():
                raise PasangError(tr("There is no game or position on the clipboard."))
            if "[" in text:
                self._window.start(Game.parse(text))
                return
            if "/" in text[:4000] and len(files.numbered_lines(text[:4000])) == 1:
                start = Position.parse(text[:4000], current.start.rules)
            else:
                start = Pattern.parse(text).position(current.start.rules)
            blue, red = (players.player(current, side) for side in Side)
            self._window.start(players.dated(players.with_players(Game.new(start), blue, red)))

    def _file_stem(self) -> str:
        game = self._sitting.game
        names = [players.display_name(game, side) for side in Side]
        return files.safe_name(" ".join([game.tags.get("Date", ""), *names]))

    def _write(self, path: Path) -> None:
        self._saving(path, self._sitting.game.save, then=self.remember)

    def _draw(self, path: Path) -> None:
        scene = Scene(self._sitting.position.cells, self._sitting.last_move)
        flipped, coordinates = self._window.view.board.flipped, self._settings.coordinates

        def paint(art: Art) -> None:
            skin = Skin.of(art)
            image = picture(skin, scene, PICTURE_SIZE, flipped=flipped, coordinates=coordinates)
            self._saving(path, lambda target: files.write(target, png_bytes(image)))

        shell = self._window.shell
        self._painter.run(
            theme_tasks.draw_theme,
            shell.skins.path,
            PICTURE_SIZE,
            done=paint,
            failed=shell.noticed.emit,
        )

    def _saving(
        self, path: Path, save: Callable[[Path], None], then: Callable[[Path], None] | None = None
    ) -> None:
        notice = self._window.view.notice
        with notice.catching():
            save(path)
            notice.tell(tr("Saved as {file}.", file=path.name), passing=True)
            if then:
                then(path)
