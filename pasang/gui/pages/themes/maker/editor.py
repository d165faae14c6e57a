"""The theme that is being made. Every change goes through here, so that undo covers them all."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from pasang.gui.board.painting import png_bytes
from pasang.gui.dialogs.pictures import Picture
from pasang.gui.pages.themes.maker.previewer import Previewer
from pasang.gui.pages.themes.maker.saver import Saver
from pasang.gui.services.background import Background
from pasang.gui.services.notices import Notices
from pasang.i18n import mark, tr
from pasang.jobs import maker_tasks
from pasang.themes import library
from pasang.themes.art import Problem
from pasang.themes.making import colours, ready_made
from pasang.themes.making.recipe import Design, Filling, History, Recipe, Values
from pasang.themes.manifest import IMAGES

SLOT_NAMES = {
    "board": mark("Board"),
    "black": mark("Black"),
    "white": mark("White"),
    "blue": mark("Blue"),
    "red": mark("Red"),
}

_MALAY_SLOTS = dict(zip(("papan", "hitam", "putih", "biru", "merah"), IMAGES, strict=True))


class ThemeEditor(QObject):
    """Holds the design and its history, and `role`, the slot that the controls are for."""

    changed = Signal()

    def __init__(self, parent: QObject, notices: Notices) -> None:
        super().__init__(parent)
        self.folder = Path()
        self.role = "board"
        self.is_open = False
        self.history = History(ready_made.first_design(""))
        self.previewer = Previewer(self)
        self.saver = Saver(self)
        self._notices = notices
        self._encoder = Background(self)
        self.saver.opened.connect(self._begin)
        self.saver.changed_outside.connect(self._take_outside_change)

    @property
    def design(self) -> Design:
        return self.history.design

    @property
    def recipe(self) -> Recipe:
        return self.design.recipes[self.role]

    @property
    def problems(self) -> list[Problem]:
        return self.previewer.problems + self.saver.problems

    @property
    def is_untouched(self) -> bool:
        return not (self.history.can_undo or self.history.can_redo)

    def open(self, folder: Path) -> None:
        """A folder that does not exist yet is begun from ready-made parts."""
        self.folder, self.role, self.is_open = folder, "board", False
        self.previewer.open(folder)
        if folder.exists():
            self.saver.open(folder, None)
            self.changed.emit()
        else:
            design = ready_made.first_design(library.free_name(str(tr("My theme"))))
            self.saver.open(folder, design)
            self._begin(design)

    def close(self) -> None:
        self.is_open = False
        self.saver.close()
        self.previewer.close()

    def select(self, role: str) -> None:
        self.role = role
        self.history.end_gesture()
        self.changed.emit()

    def change(self, design: Design, gesture: str = "") -> None:
        if self.is_open and design != self.design:
            self.history.record(design, gesture)
            self._publish()

    def step(self, by: int) -> None:
        self.history.step(by)
        self._publish()

    def set_steps(self, gesture: str = "", **steps: Any) -> None:
        self.change(self.design.with_steps(self.role, **steps), gesture)

    def set_values(self, values: Values, gesture: str = "") -> None:
        self.change(self.design.with_values(values), gesture)

    def set_colour(self, colour: str) -> None:
        """The marks follow a material's colour, so that they still show on it."""
        is_material = self.role == "board" and self.recipe.ready_made
        values = colours.suited_to(colour) if is_material else {}
        self.change(self.design.with_steps(self.role, colour=colour).with_values(values))

    def fill(self, filling: Filling) -> None:
        self.change(filling.applied_to(self.design))

    def take_ready_made(self, name: str) -> None:
        is_board = self.role == "board"
        self.fill(
            ready_made.material(name)
            if is_board
            else ready_made.shape(self.role, name, self.recipe)
        )

    def take_from_theme(self, other: Path) -> None:
        self._ask(maker_tasks.fill_from_theme, self.role, other, done=self.fill)

    def take_pictures(self, pictures: Sequence[Picture], role: str | None = None) -> None:
        """One goes in the chosen slot. Of several, those named for a slot go there."""
        first = IMAGES.index(role or self.role)
        free = [*IMAGES[first:], *IMAGES[:first]]
        named = [_slot_named_by(p) if len(pictures) > 1 else None for p in pictures[: len(IMAGES)]]
        free = [slot for slot in free if slot not in named]
        for picture, slot in zip(pictures, named, strict=False):
            self._take_picture(slot or free.pop(0), picture)
        if len(pictures) > len(IMAGES):
            self._notices.tell(tr("A theme has five pictures, so the others were left out."))

    def cure(self, problem: Problem) -> None:
        before = self.design

        def cured(after: Design) -> None:
            self.change(self.design.with_changes(before, after))
            self.select(problem.role)

        self._ask(maker_tasks.cure, before, problem.role, problem.cure, done=cured)

    def _take_picture(self, role: str, picture: Picture) -> None:
        if isinstance(picture, QImage):
            self._encoder.run(
                partial(png_bytes, picture), partial(self._take_picture, role), self._notices.fail
            )
        else:
            self._ask(maker_tasks.fill_from_picture, role, picture, done=self.fill)

    def _ask(
        self, task: Callable[..., object], *arguments: object, done: Callable[[Any], object]
    ) -> None:
        def ask() -> None:
            self.previewer.ask(task, self.folder, *arguments, done=done, failed=self._notices.fail)

        self._notices.withdraw()
        if self.saver.is_creating:  # Originals are kept in the folder, so it must be there.
            self.saver.then(ask)
        else:
            ask()

    def _begin(self, design: Design) -> None:
        self.history, self.is_open = History(design), True
        self.previewer.show(design)
        self.changed.emit()

    def _take_outside_change(self, before: Design, after: Design) -> None:
        self.history.record(self.design.with_changes(before, after), "outside")
        self._publish()

    def _publish(self) -> None:
        self.previewer.show(self.design)
        self.saver.keep(self.design)
        self.changed.emit()


def _slot_named_by(picture: Picture) -> str | None:
    words = re.findall("[a-z]+", picture.stem.lower()) if isinstance(picture, Path) else []
    slots = (_MALAY_SLOTS.get(word, word) for word in words)
    return next((slot for slot in slots if slot in IMAGES), None)
