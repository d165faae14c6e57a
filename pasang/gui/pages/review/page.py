"""The Review page: one game, its graph, and three ways of studying it."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from pasang.analysis.grades import Review
from pasang.gui.board.scores import LeadBar
from pasang.gui.board.stage import Stage
from pasang.gui.context import AppContext
from pasang.gui.navigator import Navigator
from pasang.gui.page import Page
from pasang.gui.pages.review.exploring import Exploring
from pasang.gui.pages.review.graph import Graph
from pasang.gui.pages.review.mode import Mode
from pasang.gui.pages.review.reading import Reading
from pasang.gui.pages.review.retrying import Retrying
from pasang.gui.services.worker import Worker
from pasang.gui.widgets import style
from pasang.gui.widgets.buttons import Button, action
from pasang.gui.widgets.inputs import tabs
from pasang.gui.widgets.layouts import column, row, tall
from pasang.gui.widgets.lists import CENTRE, LEFT, RIGHT, write
from pasang.gui.widgets.panels import Progress
from pasang.gui.widgets.style import Space, Type, px
from pasang.i18n import tr
from pasang.jobs import engine_tasks
from pasang.play import players
from pasang.play.score import Score
from pasang.play.study import Study
from pasang.rules import Game, Side


class ScoreLine(QWidget):
    """The two names, with the points between them."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.points = ""
        tall(self, 32)

    def show_game(self, game: Game, score: Score) -> None:
        self._game = game
        self.points = f"{score.blue.points} – {score.red.points}"
        blue, red = (players.display_name(game, side) for side in Side)
        self.setAccessibleName(f"{blue}, {self.points}, {red}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            taken = write(painter, self.rect(), self.points, Type.HEADING, "", CENTRE, bold=True)
            width = (self.width() - taken) // 2 - px(10)
            for side, left, align in (
                (Side.BLUE, 0, RIGHT),
                (Side.RED, self.width() - width, LEFT),
            ):
                box, name = (
                    QRect(left, 0, width, self.height()),
                    players.display_name(self._game, side),
                )
                write(painter, box, name, Type.BODY, style.colours().of(side), align, bold=True)


class ReviewPage(Page):
    """Holds the `Study`, has it graded, and gives the board to one mode at a time."""

    def __init__(self, context: AppContext, navigator: Navigator) -> None:
        super().__init__(context, navigator)
        self.study = Study(context.game.session.game, [])
        self.main_board = self.board = context.new_board()
        self.graph = Graph()
        self.score_line = ScoreLine(self.study.game)
        self.progress = Progress(self._cancel)
        self.again = Button(tr("Review the game"), self._begin, "primary", "review")
        self._lead = LeadBar()
        self._reviewer = Worker(self)
        self.reading = Reading(self.board, self.notices)
        self.retrying = Retrying(self.board, self.notices)
        self.exploring = Exploring(self.board, self.notices)
        self._modes: list[Mode] = [self.reading, self.retrying, self.exploring]
        titles = tr("Moves"), tr("Try again"), tr("Explore")
        self.tabs = tabs(dict(zip(titles, self._modes, strict=True)))
        back = Button.of(action(self, tr("Back"), navigator.go_back, "Esc"), "back", "flat")
        panel = column(
            row(back, self.score_line, grow=self.score_line),
            self._lead,
            self.graph,
            self.progress,
            self.again,
            self.tabs,
            gap=Space.SNUG - 2,
            grow=self.tabs,
        )
        self.setLayout(column(Stage(context.themes, self.board, panel, narrowest=330)))
        self.first_focus = self.board
        action(
            self, tr("&Flip Board"), lambda: self.board.turn(flipped=not self.board.flipped), "F"
        )

        self.tabs.currentChanged.connect(self._enter_mode)
        self.board.moved.connect(lambda move: self._mode.play(move))
        self.board.stepped.connect(self.reading.moves.step)
        self.graph.chosen.connect(self.look_at)
        self.reading.moves.look_at.connect(self.look_at)
        for mode in self._modes:
            mode.line_shown.connect(self._show_line)
        context.game.happened.connect(self._keep_out_of_online_games)

    @property
    def is_reviewing(self) -> bool:
        return self._reviewer.busy

    def load(self, game: Game) -> None:
        """The same game again keeps its grades, and its place."""
        if game == self.study.game and (self.study.review or self.is_reviewing):
            return
        session = self.context.game.session
        people = [side for side in Side if players.player(game, side).level is None]
        self.study = Study(game, session.people if game is session.game else people)
        self.board.turn(flipped=self.study.own_sides == [Side.RED])
        self._begin()

    def look_at(self, ply: int) -> None:
        self.study.ply = ply
        self.tabs.setCurrentWidget(self.reading)
        self._enter_mode()

    def refresh(self) -> None:
        self._mode.refresh()

    def leave(self) -> None:
        self.exploring.worker.cancel()

    @property
    def _mode(self) -> Mode:
        return self._modes[self.tabs.currentIndex()]

    def _begin(self) -> None:
        self._reviewer.run(
            engine_tasks.review_game,
            self.study.game,
            progress=self.progress.advance,
            done=self._take_review,
            failed=self._fail,
        )
        self.progress.begin(tr("Reviewing…"))
        self._show_state()
        self.look_at(self.study.ply)

    def _cancel(self) -> None:
        self._reviewer.cancel()
        self._show_state()

    def _fail(self, cause: str) -> None:
        self.notices.fail(cause)
        self._show_state()

    def _take_review(self, review: Review) -> None:
        self._reviewer.stop()  # Its memory is not needed until the next game.
        self.study.review = review
        self._show_state()
        if self._mode is self.reading:
            self._enter_mode()

    def _show_state(self) -> None:
        is_graded = self.study.review is not None
        self.graph.show_study(self.study)
        self.graph.setVisible(is_graded)
        self.progress.setVisible(self.is_reviewing)
        self.again.setVisible(not (is_graded or self.is_reviewing))
        self.tabs.setTabEnabled(self.tabs.indexOf(self.retrying), is_graded)

    def _enter_mode(self) -> None:
        for mode in self._modes:
            mode.worker.cancel()
        self.board.browsable = self._mode is self.reading
        self._mode.enter(self.study)

    def _show_line(self, line: Game) -> None:
        score = Score.at(line, len(line.moves))
        self.score_line.show_game(self.study.game, score)
        self._lead.show_score(score)
        self.graph.update()

    def _keep_out_of_online_games(self) -> None:
        if not self.context.game.session.can_use_engine:
            self._cancel()
            self.leave()
