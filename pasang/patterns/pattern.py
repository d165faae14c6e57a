"""An opening pattern."""

import os
from dataclasses import dataclass
from pathlib import Path

from pasang.patterns import patternfile, reading
from pasang.rules import Cell, Position, RuleSet
from pasang.rules.geometry import ranks_of
from pasang.system import files
from pasang.system.errors import PositionError
from pasang.system.i18n import tr

WHITE_TOKENS = 60


@dataclass(frozen=True)
class Pattern:
    """Make one with `parse`, `load` or `traditional`; `str` gives its one-line form."""

    cells: str
    name: str = ""
    author: str = ""
    _comments: tuple[str, ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Pattern":
        """Read a pattern from text: its one-line form, a pattern file's contents or a chart."""
        return cls(*reading.from_text(text, tr("The pattern")).contents)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Pattern":
        """Read a pattern from a text file, a workbook or a picture of a chart."""
        return cls(*reading.from_file(Path(path)).contents)

    @classmethod
    def traditional(cls, number: int) -> "Pattern":
        """One of the traditional layouts, from 1 to 35."""
        if not 1 <= number <= patternfile.TRADITIONAL_COUNT:
            raise PositionError(tr("the traditional patterns are numbered from 1 to 35"))
        path = patternfile.traditional_path(number)
        if not path.exists():
            raise files.missing_from_program(path)
        return cls.load(path)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write it as a pattern file."""
        data = self.file_text().encode()
        if len(data) > patternfile.LIMIT:
            raise files.too_large(path, patternfile.LIMIT)
        files.write(Path(path), data)

    def file_text(self) -> str:
        """What its pattern file holds."""
        return patternfile.write(self.cells, self.name, self.author, self._comments)

    def __str__(self) -> str:
        return "/".join(ranks_of(self.cells))

    @property
    def is_draft(self) -> bool:
        """A draft lacks exactly 60 white tokens, and cannot be played."""
        return self.cells.count(Cell.WHITE) != WHITE_TOKENS

    def position(self, rules: RuleSet | str = RuleSet.STANDARD) -> Position:
        """The start of a game on this pattern."""
        if self.is_draft:
            raise PositionError(patternfile.wrong_count(self.cells))
        return Position.parse(str(self), rules)
