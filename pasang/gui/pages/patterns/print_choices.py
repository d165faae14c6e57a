"""Choosing which sheets to print, and for which patterns."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from pasang.gui.dialogs.printing import PrintView
from pasang.gui.services.notices import Notices
from pasang.gui.widgets.inputs import Choice, captioned
from pasang.gui.widgets.labels import Label
from pasang.gui.widgets.layouts import column, frame
from pasang.patterns.pattern import Pattern
from pasang.printing import sheets
from pasang.printing.page import Sheet
from pasang.system.i18n import mark, tr

# By file name: each one's title, and its sheets for some patterns.
_FOR_PATTERNS: dict[str, tuple[str, Callable[[Sequence[Pattern]], list[Sheet]]]] = {
    "cards": (mark("Cards, six to a page"), sheets.cards),
    "boards": (mark("A full-size board"), sheets.boards),
    "class-set": (mark("Everything for a class"), sheets.class_set),
}
_FOR_ANYONE: dict[str, tuple[str, Sheet]] = {
    "tokens": (mark("Tokens to cut out"), sheets.tokens),
    "design-grid": (mark("A blank design grid"), sheets.design_grid),
    "rules": (mark("The rules on one page"), sheets.rules),
}


class PatternPrinting(QWidget):
    """The print preview, with the studio's choices."""

    finished = Signal()

    def __init__(self, notices: Notices) -> None:
        super().__init__()
        self._groups: dict[str, Sequence[Pattern]] = {}
        titles = {
            key: tr(title) for key, (title, _) in (*_FOR_PATTERNS.items(), *_FOR_ANYONE.items())
        }
        self.kind = Choice(tr("Sheet"), titles)
        self.group = Choice(tr("Patterns"), {})
        self.first_focus: QWidget = self.kind
        self._which = frame(column(captioned(tr("Patterns"), self.group)))
        advice = Label(
            tr("Every sheet is A4, and needs no colour. Print it at its actual size."), "small"
        )
        self.view = PrintView(
            notices, self.finished.emit, captioned(tr("Sheet"), self.kind), self._which, advice
        )
        self.setLayout(column(self.view))
        self.kind.chosen.connect(self.refresh)
        self.group.chosen.connect(self.refresh)

    def begin(self, groups: dict[str, Sequence[Pattern]]) -> None:
        """The groups are by their titles. The first is chosen."""
        self._groups = groups
        self.group.offer({title: title for title, patterns in groups.items() if patterns})
        self.refresh()

    def refresh(self) -> None:
        """Preview the sheets that are chosen."""
        kind = self.kind.value
        self._which.setVisible(kind in _FOR_PATTERNS)
        if kind in _FOR_PATTERNS:
            _, sheets_for = _FOR_PATTERNS[kind]
            chosen = sheets_for(self._groups[self.group.value])
        else:
            _, sheet = _FOR_ANYONE[kind]
            chosen = [sheet]
        self.view.show_sheets(chosen, f"{kind}.pdf")
