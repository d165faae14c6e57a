"""The Learn page: lessons on a board of their own, so that the game in progress is untouched."""

from functools import partial

from PySide6.QtCore import Qt

from pasang.gui.board.challenging import ChallengePlayer
from pasang.gui.board.scores import LeadBar
from pasang.gui.board.stage import BoardStage
from pasang.gui.context import AppContext
from pasang.gui.navigator import Navigator, PageName
from pasang.gui.page import Page
from pasang.gui.pages.learn.lesson_list import LessonList
from pasang.gui.services.notices import Tone
from pasang.gui.widgets.buttons import Button, action
from pasang.gui.widgets.inputs import Segments
from pasang.gui.widgets.labels import Label
from pasang.gui.widgets.layouts import card, column, row
from pasang.gui.widgets.panels import MessageCard
from pasang.gui.widgets.style import Space
from pasang.play import narration
from pasang.progress.guidance import Activity
from pasang.system.i18n import tr
from pasang.training import refereeing
from pasang.training.challenge import Challenge, Standing
from pasang.training.lessons import RULE_LESSONS, Lesson
from pasang.training.winning import WINNING_LESSONS

_COURSES = RULE_LESSONS, WINNING_LESSONS


class LearnPage(Page):
    """Poses each lesson as a `Challenge`, and starts at the first that is not done."""

    def __init__(self, context: AppContext, navigator: Navigator) -> None:
        super().__init__(context, navigator)
        self.board = context.new_board()
        self.main_board = self.board
        self.player = ChallengePlayer(self.board)
        self.courses = Segments(tr("Course"), {0: tr("The rules"), 1: tr("How to win")})
        self.list = LessonList(context.progress)
        self.feedback = MessageCard()
        self._lead = LeadBar(with_totals=True)
        self._number = Label(role="small")
        self._title = Label(role="title")
        self._task = Label()
        self._reveal = action(self, tr("Show me"), self.player.reveal, "H")
        self._show_me = Button.of(self._reveal, "hint")
        self._onward = Button("", self._go_on, "primary")
        rules = Button(tr("Rules"), partial(navigator.show_page, PageName.HELP), icon="help")
        panel = column(
            self.courses,
            card(self._number, self._title, self._task, self._lead, gap=Space.TIGHT),
            self.feedback,
            row(rules, self._show_me, self._onward),
            self.list,
            grow=self.list,
        )
        self.setLayout(column(BoardStage(context.themes, self.board, panel)))
        self.first_focus = self.board
        self.player.changed.connect(self.refresh)
        self.player.failed.connect(partial(self._conclude, "warning"))
        self.player.solved.connect(self._take_success)
        self.board.picked.connect(self.refresh)
        self.courses.chosen.connect(
            lambda course: self._begin(self._first_undone(_COURSES[course]))
        )
        self.list.current_changed.connect(lambda: self._begin(self.list.current or self.lesson))
        self.list.picked.connect(self.board.setFocus)
        self._begin(self._next_to_learn())
        if not context.progress.is_loaded:
            context.progress.changed.connect(
                self._begin_where_left, Qt.ConnectionType.SingleShotConnection
            )

    def enter(self) -> None:
        if self.player.challenge.standing is Standing.SOLVED:
            self._begin(self._next_to_learn())

    def refresh(self) -> None:
        challenge = self.player.challenge
        lesson = self.lesson
        picker = self.board.picker
        is_solved = challenge.standing is Standing.SOLVED
        self._lead.show_score(self.player.score(lesson.goal))
        self._reveal.setEnabled(challenge.standing is Standing.ASKING or challenge.is_wrong)
        self._show_me.setVisible(not (is_solved or challenge.is_wrong))
        self._onward.setVisible(is_solved or challenge.is_wrong)
        if is_solved:
            praise = refereeing.with_key_to_marks(tr(lesson.praise), challenge.game)
            self.feedback.say(praise, Tone.GOOD, tr("Right!"))
            is_last = lesson is self.list.items[-1]
            step = self.context.progress.next_step
            self._onward.say(step.button if is_last else tr("Next lesson"))
        elif challenge.is_wrong:
            self.feedback.say(self._why_not(), Tone.BAD, tr("Not that one"))
            self._onward.say(tr("Try again"))
        elif picker.target or (picker.origin and not picker.kas):
            self.feedback.say(self.board.instruction)
        elif challenge.standing is Standing.ASKING and challenge.game.moves:
            captured = narration.capture(challenge.game.positions[-2], challenge.game.moves[-1])
            self.feedback.say(captured, Tone.GOOD, tr("Good. Keep going."))
        else:
            self.feedback.say("")
        self.feedback.setVisible(bool(self.feedback.text))

    def _begin_where_left(self) -> None:
        """The page was opened before the player's history had been read."""
        if not self.player.challenge.game.moves:
            self._begin(self._next_to_learn())

    def _why_not(self) -> str:
        challenge = self.player.challenge
        goal = self.lesson.goal
        if goal is None:
            return tr(self.lesson.nudge)
        tried_at = len(challenge.before_try.moves)
        why = refereeing.why_it_fails(goal, challenge.whole_game, tried_at)
        return why if tried_at else f"{why} {tr(self.lesson.nudge)}"

    def _first_undone(self, lessons: tuple[Lesson, ...]) -> Lesson:
        done = self.context.progress.history.lessons
        return next((lesson for lesson in lessons if lesson.key not in done), lessons[0])

    def _next_to_learn(self) -> Lesson:
        """Someone who has played a rated game knows the rules."""
        knows_rules = self.context.progress.history.has_rating
        return self._first_undone(
            WINNING_LESSONS if knows_rules else RULE_LESSONS + WINNING_LESSONS
        )

    def _begin(self, lesson: Lesson) -> None:
        self.lesson = lesson
        course = RULE_LESSONS if lesson in RULE_LESSONS else WINNING_LESSONS
        self.courses.set_value(_COURSES.index(course))
        if self.list.items is not course:
            self.list.show_items(course)
        if self.list.current is not lesson:
            self.list.choose(course.index(lesson))
        self._number.say(tr("Lesson {n} of {total}", n=course.index(lesson) + 1, total=len(course)))
        self._title.say(tr(lesson.title))
        self._task.say(tr(lesson.task))
        self.board.marks = lesson.marks
        self.player.begin(Challenge(lesson.position, refereeing.referee_for(lesson)))
        self.board.announce(tr(lesson.task))

    def _take_success(self) -> None:
        self.context.progress.note_lesson(self.lesson.key)
        self.refresh()
        self._conclude("win")

    def _conclude(self, sound: str) -> None:
        self.context.sounds.play(sound)
        self.board.announce(self.feedback.text)
        self.board.move_cursor(None)
        self._onward.setFocus()

    def _go_on(self) -> None:
        self.board.setFocus()
        course = self.list.items
        if self.player.challenge.is_wrong:
            self.player.retry()
        elif self.lesson is not course[-1]:
            self._begin(course[course.index(self.lesson) + 1])
        elif (activity := self.context.progress.next_step.activity) is Activity.LESSONS:
            self._begin(self._next_to_learn())
        else:
            self.navigator.take_step(activity)
