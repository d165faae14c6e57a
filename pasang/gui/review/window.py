"""The review of one game. It works on a copy, so the game itself never changes."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QKeyEvent

from pasang.analysis.grades import Review
from pasang.gui.board.playing import PlayingBoard
from pasang.gui.dialogs import SideWindow
from pasang.gui.review.graph import Graph
from pasang.gui.review.modes import Exploring, Mode, Reading, Retrying
from pasang.gui.widgets import Notice, button, column, frame, progress_bar, row, tabs
from pasang.gui.worker import Worker
from pasang.i18n import tr
from pasang.jobs import engine_tasks
from pasang.play import players
from pasang.rules import Ending, Game, Side

if TYPE_CHECKING:
    from pasang.gui.window import MainWindow


class ReviewWindow(SideWindow):
    def __init__(self, window: "MainWindow", game: Game) -> None:
        super().__init__(window, tr("Review"), 1020, 680)
        self.game, self.ply = game, 0
        self.review: Review | None = None
        self.own_sides = [side for side in Side if players.player(game, side).level is None]
        if game is window.table.sitting.game:
            self.own_sides = window.table.sitting.people
        self.board, self.notice, self._worker = PlayingBoard(window.shell), Notice(), Worker(self)
        self.board.flipped, self.board.browsable = self.own_sides == [Side.RED], True
        self.graph = Graph(
            ends_in_suntuk=bool(game.outcome and game.outcome.ending is Ending.SUNTUK)
        )
        self._progress = progress_bar()
        self._working = frame(row(self._progress, button(tr("Cancel"), self._cancel)))
        self.reading, self.retrying, self.exploring = Reading(self), Retrying(self), Exploring(self)
        self._modes: list[Mode] = [self.reading, self.retrying, self.exploring]
        titles = tr("Moves"), tr("Try again"), tr("Explore")
        self.tabs = tabs(dict(zip(titles, self._modes, strict=True)))
        self.tabs.setTabEnabled(1, False)
        panel = column(self.graph, self._working, self.notice, self.tabs, margin=12)
        self.setLayout(row(self.board, frame(panel, width=360), gap=0))
        self.tabs.currentChanged.connect(self._change_mode)
        self.board.moved.connect(lambda move: self._modes[self.tabs.currentIndex()].play(move))
        self.graph.chosen.connect(self.look_at)
        self.board.setFocus()
        self._begin()

    @property
    def is_reviewing(self) -> bool:
        return self._worker.busy

    def look_at(self, ply: int) -> None:
        self.mark(ply)
        self.tabs.setCurrentWidget(self.reading)
        self.reading.enter()

    def mark(self, ply: int) -> None:
        self.ply = self.graph.ply = ply
        self.graph.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (self.reading.isVisible() and self.reading.moves.step_by_key(event.key())):
            super().keyPressEvent(event)

    def _begin(self) -> None:
        self._progress.setValue(0)
        self._working.show()
        self._worker.run(
            engine_tasks.review_game,
            self.game,
            progress=lambda done: self._progress.setValue(round(100 * done)),
            done=self._take_review,
            failed=self._stop,
        )
        self._show_reading()

    def _cancel(self) -> None:
        self._worker.cancel()
        self._stop(tr("The review was cancelled."))

    def _stop(self, reason: str) -> None:
        self._working.hide()
        self.notice.tell(reason, tr("Review"), self._begin)
        self._show_reading()

    def _take_review(self, review: Review) -> None:
        self.review = self.graph.review = review
        self._working.hide()
        self.tabs.setTabEnabled(1, True)
        self.graph.update()
        self._show_reading()

    def _show_reading(self) -> None:
        if self.tabs.currentWidget() is self.reading:
            self.reading.enter()

    def _change_mode(self, index: int) -> None:
        for mode in self._modes:
            mode.worker.cancel()
        self.board.browsable = self._modes[index] is self.reading
        self._modes[index].enter()
