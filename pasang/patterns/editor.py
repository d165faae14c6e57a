"""The pattern that is being edited: its undo, and whether it is saved."""

import re
from collections.abc import Iterable
from dataclasses import astuple, replace
from pathlib import Path
from typing import Any

from pasang.patterns import library
from pasang.patterns.library import Entry
from pasang.patterns.pattern import Pattern
from pasang.system.i18n import tr
from pasang.system.text import one_line
from pasang.system.undo import UndoStack

BLANK = Pattern(f"{'x' * 60}+{'x' * 60}")

_CELLS = re.compile(r"[xo]{60}\+[xo]{60}")


class PatternEditor:
    """`entry` is the file that saving would change. Without one, saving makes a file."""

    def __init__(self, pattern: Pattern) -> None:
        self.open(pattern)

    @classmethod
    def from_draft(cls, draft: Any) -> "PatternEditor":
        """An editor as `as_draft` noted it. One step of undo goes back to the saved cells."""
        kept = _read_pattern(draft["kept"])
        edited = _read_pattern(draft["edited"])
        editor = cls(edited)
        editor._kept = kept
        editor._history = UndoStack(kept.cells)
        editor.change(edited.cells)
        if draft["file"]:
            path = library.own_folder() / Path(draft["file"]).name
            editor.entry = Entry(path, _read_pattern(draft["in_file"]))
        return editor

    @property
    def cells(self) -> str:
        """The pattern as it is now."""
        return self._history.current

    @property
    def pattern(self) -> Pattern:
        """As it would be saved."""
        return replace(self._edited, name=self._edited.name or str(tr("My pattern")))

    @property
    def is_edited(self) -> bool:
        """Whether it differs from what was last opened or saved."""
        return self._edited != self._kept

    @property
    def can_undo(self) -> bool:
        """Whether an edit can be taken back."""
        return self._history.can_undo

    @property
    def can_redo(self) -> bool:
        """Whether an edit that was taken back can be made again."""
        return self._history.can_redo

    def as_draft(self) -> dict[str, object] | None:
        """The unsaved work, ready for JSON. None, if there is none."""
        if not self.is_edited:
            return None
        return {
            "edited": astuple(self._edited),
            "kept": astuple(self._kept),
            "file": self.entry.path.name if self.entry else None,
            "in_file": astuple(self.entry.pattern) if self.entry else None,
        }

    def open(self, pattern: Pattern, entry: Entry | None = None, *, is_work: bool = False) -> None:
        """A copy of a traditional pattern is the player's to name.

        One that `is_work` was made by the player, so it counts as edited until it is saved.
        """
        self._opened = Pattern(pattern.cells) if library.is_traditional(pattern) else pattern
        self.entry = entry
        self.name = self._opened.name
        self.author = self._opened.author
        self._history = UndoStack(pattern.cells)
        self._kept = self._edited
        if is_work:
            self._kept = replace(self._kept, cells=BLANK.cells, name="", author="")

    def change(self, cells: str, *, continuing: bool = False) -> None:
        """A change that is `continuing` a stroke is undone with the rest of it."""
        if not continuing:
            self._history.end_gesture()
        self._history.record(cells, "stroke")

    def undo(self) -> None:
        """Go back a stroke. Names are not undone."""
        self._history.undo()

    def redo(self) -> None:
        """Go forward a stroke."""
        self._history.redo()

    def save(self, others: Iterable[Entry] = ()) -> Entry:
        """A new name that another of the player's patterns has gets a number."""
        pattern = self.pattern
        if not (self.entry and self.entry.pattern.name.casefold() == pattern.name.casefold()):
            taken = {other.pattern.name.casefold() for other in others}
            pattern = replace(pattern, name=library.free_name(pattern.name, taken))
        self.entry = library.update(self.entry, pattern) if self.entry else library.add(pattern)
        self.name = self.entry.pattern.name
        self._kept = self._edited
        return self.entry

    def follow_rename(self, old: Entry, new: Entry) -> None:
        """A pattern's file was renamed. If it is the open one, its other changes stay unsaved."""
        if self.entry == old:
            self.entry = new
            self.name = new.pattern.name
            self._kept = replace(self._kept, name=new.pattern.name)

    def discard_changes(self) -> None:
        """Go back to what was last opened or saved."""
        self.change(self._kept.cells)
        self.name = self._kept.name
        self.author = self._kept.author

    @property
    def _edited(self) -> Pattern:
        name = one_line(self.name)
        return replace(self._opened, cells=self.cells, name=name, author=one_line(self.author))


def _read_pattern(fields: Any) -> Pattern:
    cells, name, author, comments = fields
    if not _CELLS.fullmatch(cells):
        raise ValueError(cells)
    if not all(isinstance(text, str) for text in (name, author, *comments)):
        raise TypeError(fields)
    return Pattern(cells, name, author, tuple(comments))
