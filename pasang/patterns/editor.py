"""The pattern that is being edited: its undo, and whether it is saved."""

from collections.abc import Iterable
from dataclasses import replace

from pasang.files import one_line
from pasang.i18n import tr
from pasang.patterns import library
from pasang.patterns.library import Entry
from pasang.patterns.pattern import Pattern

BLANK = Pattern(f"{'x' * 60}+{'x' * 60}")


class PatternEditor:
    """`entry` is the file that saving would change. Without one, saving makes a file."""

    def __init__(self, pattern: Pattern) -> None:
        self.open(pattern)

    @property
    def pattern(self) -> Pattern:
        name = one_line(self.name) or str(tr("My pattern"))
        return replace(self._opened, cells=self.cells, name=name, author=one_line(self.author))

    @property
    def is_edited(self) -> bool:
        return self._state != self._kept

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def open(self, pattern: Pattern, entry: Entry | None = None, *, is_work: bool = False) -> None:
        """A copy of a traditional pattern is the player's to name.

        One that `is_work` was made by the player, so it counts as edited until it is saved.
        """
        self._opened = Pattern(pattern.cells) if library.is_traditional(pattern) else pattern
        self.entry = entry
        self.cells = pattern.cells
        self.name = self._opened.name
        self.author = self._opened.author
        self._done: list[str] = []
        self._undone: list[str] = []
        self._kept = (BLANK.cells, "", "") if is_work else self._state

    def change(self, cells: str, *, continuing: bool = False) -> None:
        """A change that is `continuing` a stroke is undone with the rest of it."""
        if cells != self.cells:
            if not (continuing and self._done):
                self._done.append(self.cells)
            self._undone = []
            self.cells = cells

    def undo(self) -> None:
        self._move_between(self._done, self._undone)

    def redo(self) -> None:
        self._move_between(self._undone, self._done)

    def save(self, others: Iterable[Entry] = ()) -> Entry:
        """A new name that another of the player's patterns has gets a number."""
        pattern = self.pattern
        if not (self.entry and self.entry.pattern.name.casefold() == pattern.name.casefold()):
            taken = {other.pattern.name.casefold() for other in others}
            pattern = replace(pattern, name=library.free_name(pattern.name, taken))
        self.entry = library.update(self.entry, pattern) if self.entry else library.add(pattern)
        self.name = self.entry.pattern.name
        self._kept = self._state
        return self.entry

    def follow_rename(self, old: Entry, new: Entry) -> None:
        """A pattern's file was renamed. If it is the open one, its other changes stay unsaved."""
        if self.entry == old:
            self.entry, self.name = new, new.pattern.name
            self._kept = (self._kept[0], new.pattern.name, self._kept[2])

    def discard_changes(self) -> None:
        self.cells, self.name, self.author = self._kept

    @property
    def _state(self) -> tuple[str, str, str]:
        return self.cells, one_line(self.name), one_line(self.author)

    def _move_between(self, source: list[str], target: list[str]) -> None:
        if source:
            target.append(self.cells)
            self.cells = source.pop()
