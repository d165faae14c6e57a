"""The Learn page: lessons on a board of their own, so that the game in progress is untouched."""

from functools import partial

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter

from pasang.gui.board.scores import LeadBar
from pasang.gui.board.stage import Stage
from pasang.gui.context import AppContext
from pasang.gui.navigator import Navigator, PageName
from pasang.gui.page import Page
from pasang.gui.services.notices import Tone
from pasang.gui.widgets import icons, style
from pasang.gui.widgets.buttons import Button, action
from pasang.gui.widgets.labels import Label
from pasang.gui.widgets.layouts import card, column, row
from pasang.gui.widgets.lists import CENTRE, ItemList, write
from pasang.gui.widgets.panels import MessageCard
from pasang.gui.widgets.style import Space, Type, px
from pasang.i18n import tr
from pasang.learn.lessons import LESSONS, Lesson
from pasang.play.exercise import Exercise, Standing
from pasang.play.score import Score
from pasang.play.storage.settings import Settings
from pasang.rules import Game, Move, Side


class LessonList(ItemList[Lesson]):
    """The lessons in order, with a tick for each that is done."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(tr("Lessons"))
        self._settings = settings
        self.show_items(LESSONS)
        self.setMinimumHeight(1)

    def item_size(self) -> QSize:
        return QSize(px(100), px(31))

    def describe(self, item: Lesson) -> str:
        is_done = item.key in self._settings.lessons_done
        return tr("{lesson}, done", lesson=tr(item.title)) if is_done else tr(item.title)

    def paint_item(self, painter: QPainter, box: QRect, item: Lesson) -> None:
        mark = QRectF(box.left() + px(8), box.center().y() - px(9), px(20), px(20))
        if item.key in self._settings.lessons_done:
            icons.paint(painter, "good", mark, style.colours().good)
        else:
            number = str(LESSONS.index(item) + 1)
            write(painter, mark, number, Type.SMALL, style.colours().quiet, CENTRE)
        write(painter, box.adjusted(px(38), 0, -px(6), 0), tr(item.title))


class LearnPage(Page):
    """Poses each lesson as an `Exercise`, and starts at the first that is not done."""

    def __init__(self, context: AppContext, navigator: Navigator) -> None:
        super().__init__(context, navigator)
        self.main_board = self.board = context.new_board()
        self.list = LessonList(context.settings)
        self.feedback = MessageCard()
        self._lead = LeadBar()
        self._number = Label(role="small")
        self._title = Label(role="title")
        self._task = Label()
        self._reveal = action(self, tr("Show me"), self._show_answer, "H")
        self._show_me = Button.of(self._reveal, "hint")
        self._onward = Button("", self._go_on, "primary")
        rules = Button(tr("Rules"), partial(navigator.show_page, PageName.HELP), icon="help")
        panel = column(
            card(self._number, self._title, self._task, self._lead, gap=Space.TIGHT),
            self.feedback,
            row(self._show_me, self._onward, rules),
            self.list,
            grow=self.list,
        )
        self.setLayout(column(Stage(context.themes, self.board, panel)))
        self.first_focus = self.board
        self.board.moved.connect(self._judge)
        self.board.picked.connect(self._show_words)
        self.list.current_changed.connect(lambda: self._begin(self.list.current or self.lesson))
        self.list.picked.connect(self.board.setFocus)
        done = context.settings.lessons_done
        self._begin(next((each for each in LESSONS if each.key not in done), LESSONS[0]))

    def _begin(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.exercise = Exercise(lesson.position, lesson.solutions)
        if self.list.current is not lesson:
            self.list.choose(LESSONS.index(lesson))
        self._number.say(
            tr("Lesson {n} of {total}", n=LESSONS.index(lesson) + 1, total=len(LESSONS))
        )
        self._title.say(tr(lesson.title))
        self._task.say(tr(lesson.task))
        self.board.marks = lesson.marks
        self._show_exercise()
        self.board.announce(tr(lesson.task))

    def _show_exercise(self) -> None:
        exercise = self.exercise
        is_posed = exercise.standing is Standing.POSED
        self.board.show_position(exercise.position, exercise.tried, playable=is_posed)
        self.board.suggest(exercise.revealed)
        self._lead.setVisible(exercise.start.score(Side.RED) > 20)  # Only late games speak of it.
        self._lead.show_score(Score.at(Game.new(exercise.position), 0))
        self._reveal.setEnabled(is_posed)
        self._show_me.setVisible(is_posed)
        self._onward.setVisible(not is_posed)
        self._show_words()

    def _show_words(self) -> None:
        lesson, picker = self.lesson, self.board.picker
        if self.exercise.standing is Standing.SOLVED:
            self.feedback.say(tr(lesson.praise), Tone.GOOD)
            self._onward.say(tr("Play a game") if lesson is LESSONS[-1] else tr("Next lesson"))
        elif self.exercise.standing is Standing.FAILED:
            self.feedback.say(tr(lesson.nudge), Tone.BAD)
            self._onward.say(tr("Try again"))
        else:
            is_midway = picker.target or (picker.origin and not picker.kas)
            self.feedback.say(self.board.instruction if is_midway else "")
        self.feedback.setVisible(bool(self.feedback.text))

    def _show_answer(self) -> None:
        self.exercise.reveal()
        self._show_exercise()

    def _judge(self, move: Move) -> None:
        self.exercise.attempt(move)
        if self.exercise.standing is Standing.SOLVED:
            settings = self.context.settings
            settings.lessons_done = sorted({*settings.lessons_done, self.lesson.key})
            self.list.viewport().update()
        self._show_exercise()
        self.board.announce(self.feedback.text)
        self.board.move_cursor(None)
        self._onward.setFocus()

    def _go_on(self) -> None:
        self.board.setFocus()
        if self.exercise.standing is not Standing.SOLVED:
            self._begin(self.lesson)
        elif self.lesson is LESSONS[-1]:
            self.navigator.show_page(PageName.PLAY)
        else:
            self._begin(LESSONS[LESSONS.index(self.lesson) + 1])
