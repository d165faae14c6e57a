"""A theme's images, ready to paint, and fetching them at the size that a board needs."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from pasang.errors import FileError
from pasang.gui.worker import Worker
from pasang.jobs import theme_tasks
from pasang.themes import art
from pasang.themes.manifest import PIECES, Manifest
from pasang.themes.source import Source

FORMAT = QImage.Format.Format_ARGB32_Premultiplied
ROLES: dict[str, str] = dict(zip("xoBR", PIECES, strict=True))

_decoder = ThreadPoolExecutor(1)


@dataclass(frozen=True, eq=False)
class Skin:
    manifest: Manifest
    board: QImage
    frames: dict[str, list[QImage]]  # By cell letter.
    warnings: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, drawn: art.Art) -> "Skin":
        images = {}
        for role, data in drawn.images.items():
            image = QImage()
            image.loadFromData(data)
            images[role] = image.convertToFormat(FORMAT)
        frames = {}
        for cell, role in ROLES.items():
            strip, side = images[role], images[role].height()
            frames[cell] = [strip.copy(x, 0, side, side) for x in range(0, strip.width(), side)]
        return cls(drawn.manifest, images["board"], frames, drawn.warnings)

    @classmethod
    def sketch(cls) -> "Skin":
        """Something to play on in the moment before a theme has been drawn."""
        board = QImage(64, 64, FORMAT)
        board.fill(QColor("#d39c55"))
        frames = {}
        for cell, colour in zip(ROLES, ("#26232a", "#f5eedd", "#2563cf", "#d62430"), strict=True):
            frames[cell] = [QImage(128, 128, FORMAT)]
            frames[cell][0].fill(0)
            with QPainter(frames[cell][0]) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(Qt.PenStyle.NoPen))
                painter.setBrush(QColor(colour))
                rounding = 8 if cell == "B" else 54
                painter.drawRoundedRect(QRectF(10, 10, 108, 108), rounding, rounding)
        manifest = Manifest(background="#ff1f1712", grid_lines="#ff5d3212", coordinates="#ff4d280e")
        return cls(manifest, board, frames)


class SkinLoader(QObject):
    """Keeps one theme drawn large enough for every board that shows it."""

    changed = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.skin = Skin.sketch()
        self.path: Path | None = None
        self._size, self._is_draft = 0, False
        self._shown: Path | None = None
        self._worker = Worker(self)
        self._decoding: Future[Skin] | None = None
        self._poll = QTimer(self, interval=10)
        self._poll.timeout.connect(self._collect)

    @property
    def busy(self) -> bool:
        return self._worker.busy or self._decoding is not None

    def load(self, path: Path, *, draft: bool = False) -> None:
        """A draft is shown small and quick first."""
        self.path, self._shown = path, None
        self._fetch(draft=draft)

    def need(self, pixels: float) -> None:
        if (size := art.size_for(pixels)) > self._size:
            first, self._size = not self._size, size
            self._fetch(at_once=first)

    def _fetch(self, *, at_once: bool = False, draft: bool = False) -> None:
        if not (self.path and self._size):
            return
        self._decoding, self._is_draft = None, draft
        if at_once and (drawn := self._cached(self.path)):  # No sketch flashes by at launch.
            self._wear(Skin.of(drawn))
        else:
            size = art.THUMBNAIL if draft else self._size
            self._worker.run(
                theme_tasks.draw_theme, self.path, size, done=self._decode, failed=self._fail
            )

    def _cached(self, path: Path) -> art.Art | None:
        try:
            return art.recall(art.cache_path(Source(path), self._size))
        except FileError:
            return None

    def _decode(self, drawn: art.Art) -> None:
        self._decoding = _decoder.submit(Skin.of, drawn)
        self._poll.start()

    def _collect(self) -> None:
        decoding = self._decoding
        if decoding is None or decoding.done():
            self._poll.stop()
            self._decoding = None
            if decoding:
                self._wear(decoding.result())

    def _wear(self, skin: Skin) -> None:
        self.skin, self._shown = skin, self.path
        if self._is_draft:
            self._fetch()
        self.changed.emit()

    def _fail(self, problems: str) -> None:
        if self._shown != self.path:  # A theme that is only too slow at a larger size stays on.
            self.failed.emit(problems)
