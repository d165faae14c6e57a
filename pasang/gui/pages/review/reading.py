"""Stepping through a reviewed game."""

from pasang.gui.board.playing import PlayingBoard
from pasang.gui.pages.review.mode import Mode
from pasang.gui.services.notices import Notices
from pasang.gui.widgets.buttons import Button
from pasang.gui.widgets.layouts import column, row
from pasang.gui.widgets.move_list import MoveList
from pasang.gui.widgets.style import Space
from pasang.i18n import tr
from pasang.play import narration
from pasang.play.study import Study
from pasang.rules import Move


class Reading(Mode):
    """Shows each move with its grade. At a mistake, it shows the better move instead."""

    def __init__(self, board: PlayingBoard, notices: Notices) -> None:
        super().__init__(board, notices)
        self.moves = MoveList()
        self.better = Button("", self._switch)
        buttons = row(*self.moves.steppers(self), self.better, gap=Space.NONE, grow=self.better)
        self.setLayout(column(self.card, self.moves, buttons, gap=Space.SNUG - 2, grow=self.moves))

    def enter(self, study: Study) -> None:
        super().enter(study)
        grade = study.grade
        self.moves.show_game(study.game, study.ply, study.signs)
        self._show(better=grade.best if grade and grade.verdict.sign else None)
        self.better.setEnabled(bool(grade and grade.best != grade.move))
        self.refresh()

    def refresh(self) -> None:
        game, ply = self.study.game, self.study.ply
        if self.study.review:
            self.say(*self.study.comment())
        elif ply:
            self.say(narration.haul(game.positions[ply - 1], game.moves[ply - 1]))
        else:
            self.say(
                "", tr("The computer grades each move, and shows where there was a better one.")
            )

    def _switch(self) -> None:
        assert self.study.grade
        self._show(better=None if self.board.suggestion else self.study.grade.best)

    def _show(self, better: Move | None) -> None:
        """The position after the move, or the one before it with the better move previewed."""
        line = self.study.game.until(self.study.ply - bool(better))
        self.show_line(line, playable=False, trace=not better)
        self.board.suggest(better)
        self.better.say(tr("Move played") if better else tr("Better move"))
