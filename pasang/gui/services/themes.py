"""A theme's images, ready to paint, and fetching them at the size that a board needs."""

import bisect
import itertools
import math
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter

from pasang.gui.services.background import Background
from pasang.gui.services.tasks import ignore
from pasang.gui.services.worker import Worker
from pasang.jobs import theme_tasks
from pasang.system import files
from pasang.system.errors import FileError
from pasang.system.i18n import tr
from pasang.themes import art, library
from pasang.themes.manifest import PIECES, Manifest
from pasang.themes.source import Source

FORMAT = QImage.Format.Format_ARGB32_Premultiplied
ROLES: dict[str, str] = dict(zip("xoBR", PIECES, strict=True))

_QUICKEST_BEAT = 20
_BARE_SIDE = 128


@dataclass(frozen=True, eq=False)
class ThemeImages:
    """A theme as Qt's images. `frames` has each piece's, by its cell letter.

    A piece from an animated file has `durations`, in milliseconds. The rest follow the frame rate.
    """

    manifest: Manifest
    board: QImage
    frames: dict[str, list[QImage]]
    durations: dict[str, tuple[int, ...]] = field(default_factory=dict)

    @cached_property
    def beat(self) -> int:
        """The milliseconds between looks at which frame is due, or 0 if nothing moves."""
        times = [time for ends in self._frame_ends.values() if len(ends) > 1 for time in ends]
        return max(math.gcd(*times), _QUICKEST_BEAT) if times else 0

    def frame_at(self, cell: str, moment: int) -> int:
        """Which of a piece's frames shows, so many milliseconds from the start."""
        ends = self._frame_ends[cell]
        return bisect.bisect_right(ends, moment % ends[-1])

    @cached_property
    def _frame_ends(self) -> dict[str, list[int]]:
        usual = round(1000 / self.manifest.frame_rate)
        return {
            cell: list(itertools.accumulate(self.durations.get(cell) or [usual] * len(frames)))
            for cell, frames in self.frames.items()
        }

    @classmethod
    def of(cls, drawn: art.Art) -> "ThemeImages":
        """Decode a drawn theme's pictures."""
        images = {role: _decoded(role, data) for role, data in drawn.images.items()}
        frames = {}
        for cell, role in ROLES.items():
            strip = images[role]
            side = strip.height()
            frames[cell] = [strip.copy(x, 0, side, side) for x in range(0, strip.width(), side)]
        durations = {cell: tuple(drawn.durations.get(role, ())) for cell, role in ROLES.items()}
        return cls(drawn.manifest, images["board"], frames, durations)


def _decoded(role: str, png: bytes) -> QImage:
    image = QImage()
    if not image.loadFromData(png):
        raise files.fault(role, tr("it is not a picture, or it is damaged"))
    return image.convertToFormat(FORMAT)


@cache
def shipped_images() -> ThemeImages | None:
    """The default theme, which needs no drawing. None, if one of its files is lost."""
    try:
        return ThemeImages.of(art.shipped_art())
    except FileError:
        return None


def default_images() -> ThemeImages:
    """What a board shows until its theme is drawn."""
    return shipped_images() or _bare_images()


@cache
def _bare_images() -> ThemeImages:
    """Discs on a grid. They need no file, so a game can be played whatever is missing."""
    board = QImage(_BARE_SIDE, _BARE_SIDE, FORMAT)
    board.fill(QColor("#c8a56e"))
    frames = {}
    for cell, role in ROLES.items():
        disc = QImage(_BARE_SIDE, _BARE_SIDE, FORMAT)
        disc.fill(Qt.GlobalColor.transparent)
        with QPainter(disc) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(QColor(role))
            painter.drawEllipse(disc.rect().adjusted(12, 12, -12, -12))
        frames[cell] = [disc]
    return ThemeImages(Manifest(grid_lines="#ff4a3720", coordinates="#ff4a3720"), board, frames)


class ThemeLoader(QObject):
    """Keeps one theme drawn large enough for every board that shows it."""

    changed = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.path: Path | None = None
        self._images: ThemeImages | None = None
        self._shown: Path | None = None
        self._size = 0
        self._unusable: set[Path | None] = set()  # Since a theme was last shown.
        self._wanted: object = None  # Marks the latest request, so that an older one is dropped.
        self._worker = Worker(self)
        self._decoder = Background(self)

    @property
    def images(self) -> ThemeImages:
        """The default theme stands in until another has been drawn."""
        return self._images or default_images()

    @images.setter
    def images(self, images: ThemeImages) -> None:
        self._images = images

    @property
    def busy(self) -> bool:
        """Whether a theme is being drawn or loaded."""
        return self._worker.busy or self._decoder.busy

    def load(self, path: Path) -> None:
        """Change to a theme. The old one shows until it is drawn."""
        self.path = path
        self._shown = None
        if path == library.default_path() and not self._size:
            # Decoded while the rest of the window is being built.
            self._decoder.run(shipped_images, ignore, self._fail)
        self._fetch()

    def fall_back(self, cause: str) -> str:
        """Load the first built-in theme that has not failed too. Gives the words that say so."""
        self._unusable.add(self.path)
        for path in library.built_in_paths():
            if path not in self._unusable:
                self.load(path)
                return tr(
                    "That theme cannot be used, so {name} is shown. {cause}",
                    name=library.Theme.at(path).title,
                    cause=cause,
                )
        return cause

    def need(self, pixels: float) -> None:
        """A board is shown this large, so the theme may have to be drawn larger."""
        if (size := max(art.size_for(pixels), art.SHIPPED_SIZE)) > self._size:
            is_first = not self._size
            self._size = size
            self._fetch(at_once=is_first)

    def _fetch(self, *, at_once: bool = False) -> None:
        if not (self.path and self._size):
            return
        self._wanted = object()
        is_shipped = self.path == library.default_path() and self._size == art.SHIPPED_SIZE
        if is_shipped and (images := shipped_images()):
            self._worker.cancel()
            self._show(images)
        elif at_once and (drawn := self._cached(self.path)):  # The first frame is the real one.
            self._show(ThemeImages.of(drawn))
        else:
            self._worker.run(
                theme_tasks.draw_theme, self.path, self._size, done=self._decode, failed=self._fail
            )

    def _cached(self, path: Path) -> art.Art | None:
        try:
            return art.recall(art.cache_path(Source(path), self._size))
        except FileError:
            return None

    def _decode(self, drawn: art.Art) -> None:
        wanted = self._wanted

        def decoded(images: ThemeImages) -> None:
            if wanted is self._wanted:
                self._show(images)

        self._decoder.run(lambda: ThemeImages.of(drawn), decoded, self._fail)

    def _show(self, images: ThemeImages) -> None:
        self._images = images
        self._shown = self.path
        self._unusable.clear()
        self.changed.emit()

    def _fail(self, problems: str) -> None:
        if self._shown != self.path:  # A theme that is only too slow at a larger size stays on.
            self.failed.emit(problems)


def drop_locations(parent: QObject) -> None:
    """Have a worker clean the pictures of the home's themes. A failure waits for a new launch."""
    if library.own_folder().exists():
        worker = Worker(parent, quiet=True)

        def finish(_: object) -> None:
            worker.stop()

        worker.run(theme_tasks.drop_locations, done=finish, failed=finish)
