"""Keeping the maker's pictures up with its design. Only the slots that change are drawn again."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QImage

from pasang.gui.services.themes import FORMAT, ROLES, ThemeImages, ThemeLoader
from pasang.gui.services.worker import Worker
from pasang.gui.widgets.buttons import Command
from pasang.i18n import tr
from pasang.jobs import maker_tasks
from pasang.jobs.maker_tasks import Drawn, Frames
from pasang.themes import manifest
from pasang.themes.art import Problem
from pasang.themes.making.recipe import Design, Order
from pasang.themes.manifest import PIECES, Manifest

_PIECE_SIZE = 144
_BOARD_SIZES = (600, 800, 1000, 1400)


def images_of(frames: Frames) -> list[QImage]:
    rgba = QImage.Format.Format_RGBA8888
    return [QImage(pixels, *frames.size, rgba).convertToFormat(FORMAT) for pixels in frames.pixels]


class Previewer(QObject):
    """Its worker also does the maker's other jobs, in turn, since it holds the opened pictures."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.themes = ThemeLoader(self)
        self.frames: dict[str, list[QImage]] = {}
        self.problems: list[Problem] = []
        self._folder = Path()
        self._design: Design | None = None
        self._checked: Design | None = None
        self.durations: dict[str, tuple[int, ...]] = {}
        self._drawn: dict[str, tuple[Order, int]] = {}
        self._given_up: dict[Order, str] = {}  # What ended the worker, which is not tried again.
        self._board_size = _BOARD_SIZES[0]
        self._jobs: list[Command] = []
        self._worker = Worker(self)

    @property
    def busy(self) -> bool:
        return self._worker.busy

    @property
    def is_current(self) -> bool:
        return not self._stale()

    def open(self, folder: Path) -> None:
        self.close()
        self._folder = folder
        self._show()

    def close(self) -> None:
        self._design = self._checked = None
        self.frames, self.problems, self._drawn, self._given_up = {}, [], {}, {}
        self._jobs.clear()
        self._worker.stop()

    def show(self, design: Design) -> None:
        is_restyled = self._design is None or design.manifest != self._design.manifest
        self._design = design
        self._next()
        if is_restyled:
            self._show()

    def need(self, pixels: float) -> None:
        size = next((size for size in _BOARD_SIZES if size >= pixels), _BOARD_SIZES[-1])
        self._board_size = size
        self._next()

    def draw_afresh(self) -> None:
        """The worker remembers its warnings in the language in which it found them."""
        if not self.busy:
            self._worker.stop()
        self._drawn, self._checked = {}, None
        self._next()

    def ask(
        self,
        task: Callable[..., object],
        *arguments: object,
        done: Callable[[Any], object],
        failed: Callable[[str], object],
    ) -> None:
        self._jobs.append(partial(self._run, task, *arguments, done=done, failed=failed))
        self._next()

    def cancel(self) -> None:
        self._jobs.clear()
        self._worker.stop()
        self._give_up(tr("Drawing it was cancelled. Undo, or choose another picture."))
        self._drawn, self._checked = {}, None
        self._next()

    def _stale(self) -> dict[Order, int]:
        """Pieces first, since a board can be slow."""
        sizes = dict.fromkeys(PIECES, _PIECE_SIZE) | {"board": self._board_size}
        wanted = [(self._design.order(role), sizes[role]) for role in sizes] if self._design else []
        return {
            order: size
            for order, size in wanted
            if self._drawn.get(order.role) != (order, size) and order not in self._given_up
        }

    def _next(self) -> None:
        if self._worker.busy or self._design is None:
            return
        design = self._design
        if sizes := self._stale():
            self._run(
                maker_tasks.draw_slots,
                self._folder,
                sizes,
                done=lambda _: None,
                failed=self._give_up,
                progress=partial(self._take, sizes),
            )
        elif self._jobs:
            self._jobs.pop(0)()
        elif self._checked is not design:
            self._checked = design
            take = partial(self._take_problems, design)
            self._run(maker_tasks.check, design, done=take, failed=lambda _: None)
        self.changed.emit()

    def _run(
        self,
        task: Callable[..., object],
        *arguments: object,
        done: Callable[[Any], object],
        failed: Callable[[str], object],
        progress: Callable[[Any], object] | None = None,
    ) -> None:
        def ended(tell: Callable[[Any], object], outcome: object) -> None:
            tell(outcome)
            if not self._worker.process_id:  # What it had drawn, and would check, went with it.
                self._drawn = {}
            self._next()

        self._worker.run(
            task,
            *arguments,
            done=partial(ended, done),
            failed=partial(ended, failed),
            progress=progress,
        )

    def _take(self, sizes: dict[Order, int], drawn: Drawn) -> None:
        role = drawn.order.role
        if not drawn.is_draft:
            self._drawn[role] = drawn.order, sizes[drawn.order]
        if drawn.frames:
            self.frames[role] = images_of(drawn.frames)
            self.durations[role] = drawn.frames.durations
        else:
            self.frames.pop(role, None)
        self._show()

    def _give_up(self, cause: str) -> None:
        for order in list(self._stale())[:1]:
            self._given_up[order] = cause
            self.frames.pop(order.role, None)
            self._show()

    def _take_problems(self, design: Design, found: list[Problem]) -> None:
        undrawn = [
            Problem(cause, order.role, is_fatal=True)
            for order, cause in self._given_up.items()
            if order == design.order(order.role)
        ]
        settings = [Problem(text) for text in manifest.read(design.text)[1]]
        self.problems = [*undrawn, *sorted(found, key=lambda p: not p.is_fatal), *settings]

    def _show(self) -> None:
        blank = QImage(8, 8, FORMAT)
        blank.fill(Qt.GlobalColor.transparent)
        bare = blank.copy()
        bare.fill(QColor("#8f8572"))
        self.themes.images = ThemeImages(
            self._design.manifest if self._design else Manifest(),
            self.frames.get("board", [bare])[0],
            {cell: self.frames.get(role, [blank]) for cell, role in ROLES.items()},
            {cell: self.durations[role] for cell, role in ROLES.items() if role in self.frames},
        )
        self.themes.changed.emit()
        self.changed.emit()
