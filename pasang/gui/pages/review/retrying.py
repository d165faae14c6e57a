"""Trying one's own mistakes again."""

from functools import partial

from pasang.analysis.grades import Prospect
from pasang.gui.board.playing import PlayingBoard
from pasang.gui.pages.review.mode import Mode
from pasang.gui.services.notices import Notices, Tone
from pasang.gui.widgets.buttons import Button
from pasang.gui.widgets.layouts import column, row
from pasang.i18n import tr
from pasang.jobs import engine_tasks
from pasang.play.exercise import Exercise, Standing
from pasang.play.narration import move_name
from pasang.play.study import Mistake, Study, chance
from pasang.rules import Move
from pasang.rules.terms import side_name


class Retrying(Mode):
    """Poses each mistake as an `Exercise`. The engine judges a try that the review has not."""

    def __init__(self, board: PlayingBoard, notices: Notices) -> None:
        super().__init__(board, notices)
        self.exercise: Exercise | None = None
        self._index = 0
        self._prospect = Prospect(0.5)  # Of the last try.
        self.again = Button(tr("Try again"), self._pose, icon="undo")
        self.reveal = Button(tr("Show me"), self._reveal, icon="hint")
        self.onward = Button(tr("Next mistake"), self._go_on, "primary")
        self.setLayout(column(self.card, row(self.again, self.reveal), self.onward, None))

    def enter(self, study: Study) -> None:
        super().enter(study)
        self._index = 0
        self._pose()

    def refresh(self) -> None:
        total = len(self.study.mistakes)
        if not self.exercise:
            heading = tr("That was the last one.") if total else tr("No mistakes to correct.")
            self.say(heading, tone=Tone.GOOD)
            return
        grade = self._mistake.grade
        odds = chance(grade.side, self._prospect)
        match self.exercise.standing:
            case Standing.POSED:
                played = tr(
                    "{side} played {move}.", side=side_name(grade.side), move=move_name(grade.move)
                )
                heading = tr("Mistake {n} of {total}", n=self._index + 1, total=total)
                self.say(heading, f"{played} {tr('Find a better move.')}")
            case Standing.CHECKING:
                self.say(tr("Checking…"))
            case Standing.SOLVED:
                self.say(tr("Well done!"), odds, Tone.GOOD)
            case Standing.FAILED:
                self.say(tr("Not yet"), f"{odds} {tr('There is a better move.')}", Tone.BAD)

    def play(self, move: Move) -> None:
        assert self.exercise
        self.exercise.attempt(move)
        ply, grade = self._mistake
        self._prospect = grade.after_best if move == grade.best else grade.after_move
        self.show_line(self.study.game.until(ply).play(move), playable=False)
        if self.exercise.standing is Standing.CHECKING:
            self.worker.run(
                engine_tasks.judge_move,
                self.exercise.start,
                move,
                done=partial(self._judge, move),
                failed=self.notices.fail,
            )
        self.refresh()

    @property
    def _mistake(self) -> Mistake:
        return self.study.mistakes[self._index]

    def _pose(self) -> None:
        self.worker.cancel()
        study = self.study
        has_more = self._index < len(study.mistakes)
        for control in (self.again, self.reveal, self.onward):
            control.setVisible(has_more)
        self.exercise = study.exercise(self._mistake) if has_more else None
        study.ply = self._mistake.ply if has_more else len(study.game.moves)
        self.show_line(study.game.until(study.ply), playable=has_more, trace=False)
        self.board.suggest(None)
        self.board.setFocus()
        self.refresh()

    def _judge(self, move: Move, prospect: Prospect) -> None:
        assert self.exercise
        self._prospect = prospect
        self.exercise.judge(move, good=self._mistake.is_mended_by(prospect))
        self.refresh()

    def _reveal(self) -> None:
        self._pose()
        self.board.suggest(self._mistake.grade.best)

    def _go_on(self) -> None:
        self._index += 1
        self._pose()
