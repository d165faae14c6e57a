"""Trying one's own mistakes again."""

from pasang.analysis import explanations
from pasang.analysis.grades import Grade, Verdict, move_number
from pasang.gui.board import arrows
from pasang.gui.board.playing import PlayingBoard
from pasang.gui.board.scene import Arrow, Shapes
from pasang.gui.pages.analysis.tab import Tab
from pasang.gui.services.notices import Notices, Tone
from pasang.gui.services.worker import Worker
from pasang.gui.widgets import live
from pasang.gui.widgets.buttons import Button
from pasang.gui.widgets.layouts import column, row
from pasang.gui.widgets.panels import MessageCard
from pasang.gui.widgets.style import px
from pasang.i18n import tr
from pasang.jobs import engine_tasks
from pasang.play.exercise import Exercise, Standing
from pasang.play.study import Mistake, Study
from pasang.rules import Move
from pasang.rules.terms import side_name


class RetryTab(Tab):
    """Poses each mistake as an `Exercise`. The engine judges a try that the review has not."""

    def __init__(self, board: PlayingBoard, notices: Notices) -> None:
        super().__init__(board, notices)
        self.exercise: Exercise | None = None
        self.worker = Worker(self, lives_on=True)
        self.card = MessageCard()
        live.follow(self.card, "height", lambda: self.card.setMinimumHeight(px(128)))
        self._index = 0
        self._tried: Grade | None = None
        self.again = Button(tr("Try again"), self._pose, icon="undo")
        self.reveal = Button(tr("Show the answer"), self._reveal, icon="hint")
        self.onward = Button(tr("Next mistake"), self._go_on, "primary")
        self.setLayout(column(self.card, row(self.again, self.reveal), self.onward, None))

    def enter(self, study: Study) -> None:
        super().enter(study)
        self._index = 0
        self._pose()

    def leave(self) -> None:
        self.worker.cancel()

    def refresh(self) -> None:
        total = len(self.study.mistakes)
        if not self.exercise:
            heading = tr("That was the last one.") if total else tr("No mistakes to correct.")
            self._say(heading, tone=Tone.GOOD)
            return
        (ply, grade), tried = self._mistake, self._tried
        heading = tr("Mistake {n} of {total}", n=self._index + 1, total=total)
        if self.exercise.revealed:
            self._say(heading, self._why(grade))
        elif self.exercise.standing is Standing.POSED:
            words = tr(
                "At move {n}, {side} made the move shown in red. Find a better one.",
                n=move_number(self.study.game, ply + 1),
                side=side_name(grade.side),
            )
            self._say(heading, words)
        elif self.exercise.standing is Standing.CHECKING:
            self._say(tr("Checking…"))
        elif self.exercise.standing is Standing.SOLVED:
            chance = tried.after_move if tried else grade.after_best
            words = tr("{side}'s chance: {chance}.", side=side_name(grade.side), chance=chance)
            self._say(tr("Well done!"), words, Tone.GOOD)
        else:
            self._say(tr("Not yet"), tr("There is a better move."), Tone.BAD)

    def play(self, move: Move) -> None:
        assert self.exercise
        self.exercise.attempt(move)
        self._tried = None
        self.show_position(self.exercise.position, move, playable=False, shapes=Shapes())
        if self.exercise.standing is Standing.CHECKING:
            start = self.exercise.start
            self.worker.run(
                engine_tasks.grade_move, start, move, done=self._judge, failed=self.notices.fail
            )
        self.refresh()

    @property
    def _mistake(self) -> Mistake:
        return self.study.mistakes[self._index]

    def _say(self, heading: str, words: str = "", tone: Tone | None = None) -> None:
        self.card.say(words, tone, heading)
        self.board.announce(self.card.text)

    def _why(self, grade: Grade) -> str:
        assert self.exercise
        start = self.exercise.start
        played = tr("The mistake was {move}.", move=explanations.doing(start, grade.move))
        return f"{played} {explanations.sentence(start, grade, self.study.listener)}"

    def _pose(self) -> None:
        self.worker.cancel()
        study = self.study
        has_more = self._index < len(study.mistakes)
        for control in (self.again, self.reveal, self.onward):
            control.setVisible(has_more)
        self.exercise = study.exercise(self._mistake) if has_more else None
        study.look_at(self._mistake.ply if has_more else len(study.game.moves))
        played = (Arrow(self._mistake.grade.move, is_good=False),) if has_more else ()
        self.show_position(study.node.position, None, playable=has_more, shapes=Shapes(played))
        self.board.setFocus()
        self.refresh()

    def _judge(self, tried: Grade) -> None:
        assert self.exercise
        self._tried = tried
        loss = self._mistake.grade.after_best.chance - tried.after_move.chance
        self.exercise.judge(tried.move, good=not Verdict.of(loss).sign)
        self.refresh()

    def _reveal(self) -> None:
        self._pose()
        assert self.exercise
        self.exercise.reveal()
        self.board.draw(arrows.of_move(self._mistake.grade.best))
        self.refresh()

    def _go_on(self) -> None:
        self._index += 1
        self._pose()
