"""What is wrong with the theme, one thing at a time, with its cure."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from pasang.gui.pages.themes.maker.editor import ThemeEditor
from pasang.gui.widgets.buttons import Button
from pasang.gui.widgets.labels import IconLabel, Label
from pasang.gui.widgets.layouts import column, row, set_role
from pasang.gui.widgets.style import Space
from pasang.system.i18n import mark, tr
from pasang.themes.art import Cure, Problem

_CURES = {
    Cure.CUT_OUT: mark("Cut it out"),
    Cure.PLAY_SHEET: mark("Play the frames"),
    Cure.BACKING: mark("Put a colour behind"),
    Cure.OUTLINE: mark("Add an outline"),
    Cure.RECOLOUR: mark("Recolour them"),
}


class ProblemCard(QFrame):
    """Hidden while there is nothing to say."""

    def __init__(self, editor: ThemeEditor) -> None:
        super().__init__()
        self._editor = editor
        self._problems: list[Problem] = []
        self._place = 0
        self._icon = IconLabel("notice", side=20)
        self.words = Label(role="note")
        self.words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._cure = Button("", lambda: editor.cure(self._problems[self._place]), "slim")
        self._next = Button("", self._show_next, "slim")
        top = row(self._icon, self.words, grow=self.words)
        top.setAlignment(self._icon, Qt.AlignmentFlag.AlignTop)
        self.setLayout(
            column(top, row(self._cure, None, self._next), margin=Space.SNUG, gap=Space.TIGHT)
        )
        self.hide()
        editor.previewer.changed.connect(self._follow)
        editor.saver.synced.connect(self._follow)

    def _follow(self) -> None:
        if self._editor.problems != self._problems:
            self._problems = self._editor.problems
            self._place = 0
            self._show()

    def _show_next(self) -> None:
        self._place = (self._place + 1) % len(self._problems)
        self._show()

    def _show(self) -> None:
        self.setVisible(bool(self._problems))
        if not self._problems:
            return
        problem = self._problems[self._place]
        count = len(self._problems)
        tone = "bad" if problem.is_fatal else "notice"
        set_role(self, tone)
        self._icon.show_icon(tone, tone)
        self.words.say(problem.text)
        self._cure.setVisible(problem.cure is not None)
        self._cure.say(tr(_CURES[problem.cure]) if problem.cure else "")
        self._next.setVisible(count > 1)
        self._next.say(tr("{n} of {count} ›", n=self._place + 1, count=count))
