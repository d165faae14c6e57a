"""Small pictures of themes, each drawn when a list first asks for it."""

from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QImage

from pasang.gui.board.painting import picture
from pasang.gui.board.sample import sample
from pasang.gui.board.scene import Scene
from pasang.gui.services.themes import ROLES, ThemeImages, shipped_images
from pasang.gui.services.worker import Worker
from pasang.jobs import theme_tasks
from pasang.themes import art, library

GAME = "game"  # The picture of a whole theme, beside those of its five images.

_MOST_KEPT = 40
_SMALL = 128


class Thumbnails(QObject):
    """`faults` has what is wrong with each theme that could not be drawn."""

    drawn = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pictures: dict[Path, dict[str, QImage]] = {}
        self.faults: dict[Path, str] = {}
        self.worker = Worker(self, quiet=True)
        self._asked: list[Path] = []
        self._drawing = QTimer(self, singleShot=True)
        self._drawing.timeout.connect(self._draw_next)

    def picture(self, path: Path, role: str = GAME) -> QImage | None:
        """A list asks as it paints, so only what is in view is drawn."""
        if path not in self.pictures and path not in self.faults:
            self._asked.append(path)
            self._drawing.start()
        return self.pictures.get(path, {}).get(role)

    def forget(self, path: Path) -> None:
        """A theme has changed, so it is drawn again."""
        self.pictures.pop(path, None)
        self.faults.pop(path, None)
        self.drawn.emit()

    def _draw_next(self) -> None:
        asked = self._asked
        self._asked = []
        path = next((p for p in asked if p not in self.pictures and p not in self.faults), None)
        if path is None or self.worker.busy:
            return

        def failed(problems: str) -> None:
            self.faults[path] = problems
            self.drawn.emit()

        if path == library.default_path() and (images := shipped_images()):
            self._keep(path, images)
        else:
            self.worker.run(
                theme_tasks.draw_theme,
                path,
                art.THUMBNAIL,
                done=lambda drawn: self._keep(path, ThemeImages.of(drawn)),
                failed=failed,
            )

    def _keep(self, path: Path, images: ThemeImages) -> None:
        self.pictures[path] = {
            GAME: picture(images, Scene(sample().cells), art.THUMBNAIL, coordinates=False),
            "board": images.board.scaledToWidth(_SMALL, Qt.TransformationMode.SmoothTransformation),
            **{role: images.frames[cell][0] for cell, role in ROLES.items()},
        }
        for oldest in list(self.pictures)[:-_MOST_KEPT]:
            del self.pictures[oldest]
        self.drawn.emit()
