"""The lessons, on a board of their own, so that the game in progress is untouched."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget

from pasang.gui.board.playing import PlayingBoard
from pasang.gui.dialogs import SideWindow
from pasang.gui.widgets import action, button, column, frame, label, row
from pasang.i18n import tr
from pasang.learn.lessons import LESSONS, Lesson
from pasang.rules import Move

if TYPE_CHECKING:
    from pasang.gui.window import MainWindow


class Lessons(SideWindow):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window, tr("Learn to Play"), 980, 640)
        self._settings = window.shell.settings
        self._solved = False
        self.board, self.list = PlayingBoard(window.shell), QListWidget()
        self.list.setAccessibleName(tr("Lessons"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setSizeAdjustPolicy(QListWidget.SizeAdjustPolicy.AdjustToContents)
        self.list.addItems([""] * len(LESSONS))
        self._title, self._task = label(role="title"), label(role="sentence")
        self.feedback = label(role="sentence")
        self._feedback_card = frame(column(self.feedback, margin=10), "notice")
        self._show_me = button(tr("Show me"), self._suggest)
        self._onward = button("", self._go_on, "primary")
        self._onward.setAutoDefault(True)
        panel = column(
            self._title,
            self._task,
            self._feedback_card,
            self._show_me,
            self._onward,
            None,
            self.list,
            margin=16,
            gap=10,
        )
        self.setLayout(row(self.board, frame(panel, width=340), gap=0))
        action(self, "", self._suggest, "H")
        self.board.moved.connect(self._judge)
        self.board.picked.connect(self._prompt)
        self.list.currentRowChanged.connect(self._begin)
        self._list_lessons()
        done = self._settings.lessons_done
        self.list.setCurrentRow(next((n for n, x in enumerate(LESSONS) if x.key not in done), 0))

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.list.currentRow()]

    def _list_lessons(self) -> None:
        for n, lesson in enumerate(LESSONS):
            tick = "  ✓" if lesson.key in self._settings.lessons_done else ""
            self.list.item(n).setText(f"{n + 1}.  {tr(lesson.title)}{tick}")

    def _begin(self) -> None:
        lesson, self._solved = self.lesson, False
        self._title.setText(tr(lesson.title))
        self._task.setText(tr(lesson.task))
        self.board.marks = lesson.marks
        self.board.show_position(lesson.position, None, playable=True)
        self.board.announce(tr(lesson.task))
        if not self.list.hasFocus():
            self.board.setFocus()
        self._say("")

    def _prompt(self) -> None:
        picker = self.board.picker
        midway = picker.target or (picker.origin and not picker.kas)
        if picker.moves:
            self._say(self.board.instruction if midway else "")

    def _suggest(self) -> None:
        if self.board.picker.moves:
            self.board.suggest(self.lesson.solutions[0])

    def _judge(self, move: Move) -> None:
        lesson = self.lesson
        self._solved = move in lesson.solutions
        self.board.show_position(lesson.position.play(move), move, playable=False)
        if self._solved:
            self._settings.lessons_done = sorted({*self._settings.lessons_done, lesson.key})
            self._list_lessons()
            last = lesson is LESSONS[-1]
            self._say(f"✓ {tr(lesson.praise)}", tr("Play a game") if last else tr("Next lesson"))
        else:
            self._say(tr(lesson.nudge), tr("Try again"))
        self.board.announce(self.feedback.text())

    def _say(self, text: str, onward: str = "") -> None:
        self.feedback.setText(text)
        self._feedback_card.setVisible(bool(text))
        self._onward.setText(onward)
        self._onward.setVisible(bool(onward))
        self._show_me.setVisible(not onward)
        if onward:
            self.board.move_cursor(None)
            self._onward.setFocus()

    def _go_on(self) -> None:
        if not self._solved:
            self._begin()
        elif self.lesson is LESSONS[-1]:
            self.close()
        else:
            self.list.setCurrentRow(self.list.currentRow() + 1)
        self.board.setFocus()
