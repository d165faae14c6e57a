"""Keeping the maker's pictures up with its design. Only the slots that change are drawn again."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QImage

from pasang.gui.services.tasks import ignore
from pasang.gui.services.themes import FORMAT, ROLES, ThemeImages, ThemeLoader
from pasang.gui.services.worker import Worker
from pasang.gui.widgets.buttons import Command
from pasang.jobs import maker_tasks
from pasang.jobs.maker_tasks import Drawn, Frames
from pasang.system.i18n import tr
from pasang.themes import manifest
from pasang.themes.art import Problem
from pasang.themes.making.in_hand import ThemeInHand
from pasang.themes.making.recipe import Design, Order
from pasang.themes.manifest import PIECES, Manifest

_PIECE_SIZE = 144
_BOARD_SIZES = (600, 800, 1000, 1400)


def images_of(frames: Frames) -> list[QImage]:
    """A worker's frames, as Qt's images."""
    rgba = QImage.Format.Format_RGBA8888
    return [QImage(pixels, *frames.size, rgba).convertToFormat(FORMAT) for pixels in frames.pixels]


class Previewer(QObject):
    """Its worker also does the maker's other jobs, in turn, since it holds the opened pictures."""

    changed = Signal()

    def __init__(self, parent: QObject, theme: ThemeInHand) -> None:
        super().__init__(parent)
        self.themes = ThemeLoader(self)
        self.frames: dict[str, list[QImage]] = {}
        self.durations: dict[str, tuple[int, ...]] = {}
        self.problems: list[Problem] = []
        self._theme = theme
        self._is_checked = False
        self._drawn: dict[str, tuple[Order, int]] = {}  # By role, each with its size.
        self._given_up: dict[Order, str] = {}  # What ended the worker, which is not tried again.
        self._board_size = _BOARD_SIZES[0]
        self._jobs: list[Command] = []
        self._worker = Worker(self, quiet=True)

    @property
    def busy(self) -> bool:
        """Whether any slot is being drawn."""
        return self._worker.busy

    @property
    def is_current(self) -> bool:
        """Whether every slot shows what the design asks for."""
        return not self._stale()

    def stop(self) -> None:
        """Forget all that was drawn, and end the worker."""
        self.frames = {}
        self.problems = []
        self._given_up = {}
        self._forget_drawn()
        self._jobs.clear()
        self._worker.stop()

    def follow(self) -> None:
        """The design has changed."""
        self._is_checked = False
        self._next()
        if self._theme.design.manifest != self.themes.images.manifest:
            self.show()

    def show(self) -> None:
        """Give the board what has been drawn so far."""
        blank = QImage(8, 8, FORMAT)
        blank.fill(Qt.GlobalColor.transparent)
        bare = blank.copy()
        bare.fill(QColor("#8f8572"))
        self.themes.images = ThemeImages(
            self._theme.design.manifest if self._theme.is_open else Manifest(),
            self.frames.get("board", [bare])[0],
            {cell: self.frames.get(role, [blank]) for cell, role in ROLES.items()},
            {cell: self.durations[role] for cell, role in ROLES.items() if role in self.frames},
        )
        self.themes.changed.emit()
        self.changed.emit()

    def need(self, pixels: float) -> None:
        """The board is now shown this large."""
        size = next((size for size in _BOARD_SIZES if size >= pixels), _BOARD_SIZES[-1])
        self._board_size = size
        self._next()

    def draw_afresh(self) -> None:
        """The worker remembers its warnings in the language in which it found them."""
        if not self.busy:
            self._worker.stop()
        self._forget_drawn()
        self._next()

    def ask(
        self,
        task: Callable[..., object],
        *arguments: object,
        done: Callable[[Any], object],
        failed: Callable[[str], object],
    ) -> None:
        """Have the worker do another job, once the slots are drawn."""
        self._jobs.append(partial(self._run, task, *arguments, done=done, failed=failed))
        self._next()

    def cancel(self) -> None:
        """Give up on the slot that is being drawn, and on the jobs that wait."""
        self._jobs.clear()
        self._worker.stop()
        self._give_up(tr("Drawing it was cancelled. Undo, or choose another picture."))
        self._forget_drawn()
        self._next()

    def _forget_drawn(self) -> None:
        self._drawn = {}
        self._is_checked = False

    def _stale(self) -> dict[Order, int]:
        """What is left to draw, with its size. Pieces come first, since a board can be slow."""
        if not self._theme.is_open:
            return {}
        stale = {}
        for role in (*PIECES, "board"):
            order = self._theme.design.order(role)
            size = self._board_size if role == "board" else _PIECE_SIZE
            if self._drawn.get(role) != (order, size) and order not in self._given_up:
                stale[order] = size
        return stale

    def _next(self) -> None:
        if self._worker.busy or not self._theme.is_open:
            return
        design = self._theme.design
        if sizes := self._stale():
            self._run(
                maker_tasks.draw_slots,
                self._theme.folder,
                sizes,
                done=ignore,
                failed=self._give_up,
                progress=partial(self._take, sizes),
            )
        elif self._jobs:
            self._jobs.pop(0)()
        elif not self._is_checked:
            self._is_checked = True
            take = partial(self._take_problems, design)
            self._run(maker_tasks.check, design, done=take, failed=ignore)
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
        if not drawn.is_rough:
            self._drawn[role] = drawn.order, sizes[drawn.order]
        if drawn.frames:
            self.frames[role] = images_of(drawn.frames)
            self.durations[role] = drawn.frames.durations
        else:
            self.frames.pop(role, None)
        self.show()

    def _give_up(self, cause: str) -> None:
        """The first that is left to draw is the one that the worker had in hand."""
        if order := next(iter(self._stale()), None):
            self._given_up[order] = cause
            self.frames.pop(order.role, None)
            self.show()

    def _take_problems(self, design: Design, found: list[Problem]) -> None:
        undrawn = [
            Problem(cause, order.role, is_fatal=True)
            for order, cause in self._given_up.items()
            if order == design.order(order.role)
        ]
        fatal_first = sorted(found, key=lambda problem: not problem.is_fatal)
        warnings = manifest.read(design.text).warnings
        self.problems = undrawn + fatal_first + [Problem(text) for text in warnings]
