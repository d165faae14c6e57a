"""The theme that is open in the maker. Its design is held here, and nowhere else."""

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from pasang.system.undo import UndoStack
from pasang.themes import library
from pasang.themes.making import ready_made, record
from pasang.themes.making.recipe import Design, Recipe
from pasang.themes.manifest import IMAGES


class ThemeInHand:
    """A folder, its design with all that can be undone, and the design that was last `saved`.

    It `is_open` once its design is known. The controls change it, and the saver and the preview
    follow it.
    """

    def __init__(self) -> None:
        self.folder = Path()
        self.history = UndoStack(ready_made.first_design(""))
        self.saved: Design | None = None
        self.is_open = False

    @property
    def design(self) -> Design:
        """The theme as it is now."""
        return self.history.current

    @property
    def is_being_created(self) -> bool:
        """Whether its folder has yet to be written."""
        return self.is_open and self.saved is None

    @property
    def is_unsaved(self) -> bool:
        """Whether its folder lacks a change."""
        return self.is_open and self.design != self.saved

    @property
    def is_untouched(self) -> bool:
        """Whether it is as it was opened."""
        return not (self.history.can_undo or self.history.can_redo)

    def begin(self, design: Design) -> None:
        """Open it, with nothing to undo."""
        self.history = UndoStack(design)
        self.is_open = True

    def close(self) -> None:
        """Nothing is open until `begin` is called again."""
        self.saved = None
        self.is_open = False

    def as_draft(self) -> dict[str, object]:
        """Where it is, and whatever its folder does not have yet, ready for JSON."""
        design = self.design
        saved = self.saved
        unsaved = [r for r in IMAGES if saved is None or design.recipes[r] != saved.recipes[r]]
        is_text_saved = saved is not None and design.text == saved.text
        return {
            "theme": library.key(self.folder) if saved else None,
            "recipes": {role: asdict(design.recipes[role]) for role in unsaved},
            "text": None if is_text_saved else design.text,
        }


class ThemeDraft(NamedTuple):
    """The changes that a kill kept from a theme's folder. With no folder, it was never written."""

    folder: Path | None
    recipes: Mapping[str, Recipe]
    text: str | None

    @classmethod
    def read(cls, draft: Any) -> "ThemeDraft":
        """From what `ThemeInHand.as_draft` gave. A recipe whose original is gone is left out."""
        folder = library.path_of(draft["theme"]) if draft["theme"] else None
        recipes = {}
        for role in IMAGES:
            if recipe := record.read_recipe(folder or Path(), role, draft["recipes"].get(role)):
                recipes[role] = recipe
        if not isinstance(draft["text"], str | None):
            raise TypeError(draft["text"])
        return cls(folder, recipes, draft["text"])

    def applied_to(self, design: Design) -> Design:
        """A design, with these changes."""
        text = design.text if self.text is None else self.text
        return Design({**design.recipes, **self.recipes}, text)
