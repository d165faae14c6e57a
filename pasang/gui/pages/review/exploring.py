"""Trying any move from a reviewed game, with the computer's ranking beside it."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from pasang.analysis.grades import Prospect
from pasang.gui.board.playing import PlayingBoard
from pasang.gui.pages.review.mode import Mode
from pasang.gui.services.notices import Notices
from pasang.gui.widgets import style
from pasang.gui.widgets.buttons import Button
from pasang.gui.widgets.layouts import column
from pasang.gui.widgets.lists import RIGHT, ItemList, write
from pasang.gui.widgets.style import Space, Type, px
from pasang.i18n import tr
from pasang.jobs import engine_tasks
from pasang.play import narration, players
from pasang.play.study import Study
from pasang.rules import Game, Move
from pasang.rules.terms import side_name

SHOWN_MOVES = 5

Ranked = tuple[Move, Prospect]


class Ranking(ItemList[Ranked]):
    """Moves in three columns: the move, its points, and the mover's chance after it."""

    def describe(self, item: Ranked) -> str:
        return f"{narration.move_name(item[0])}, {item[1]}"

    def paint_item(self, painter: QPainter, box: QRect, item: Ranked) -> None:
        move, prospect = item
        box = box.adjusted(px(10), 0, -px(10), 0)
        write(painter, box, narration.move_name(move))
        points = box.adjusted(0, 0, -px(84), 0)
        write(painter, points, f"+{move.points}", Type.SMALL, style.colours().quiet, RIGHT)
        write(painter, box, str(prospect), align=RIGHT, bold=True)


class Exploring(Mode):
    """Plays on from the position on show, for either side."""

    line: Game

    def __init__(self, board: PlayingBoard, notices: Notices) -> None:
        super().__init__(board, notices)
        self.list = Ranking(tr("The best moves"))
        self.list.setMinimumHeight(1)
        self.back = Button(tr("Take back"), self._take_back, icon="undo")
        self.setLayout(column(self.card, self.list, self.back, gap=Space.SNUG - 2, grow=self.list))
        self.list.entered.connect(self.list.setCurrentIndex)
        self.list.current_changed.connect(self._preview)
        self.list.picked.connect(self._play_listed)

    def enter(self, study: Study) -> None:
        super().enter(study)
        game, position = study.game, self.board.position
        ply = game.positions.index(position) if position in game.positions else study.ply
        self._show(game.until(ply))

    def refresh(self) -> None:
        if self.line.outcome:
            nobody = players.Player()
            self.say(*narration.result(players.with_players(self.line, nobody, nobody)))
        else:
            self.say(
                tr("{side} to move", side=side_name(self.line.position.turn)),
                tr("Try any move, for either side. The game itself does not change."),
            )

    def play(self, move: Move) -> None:
        self._show(self.line.play(move))

    def _take_back(self) -> None:
        self._show(self.line.until(len(self.line.moves) - 1))

    def _show(self, line: Game) -> None:
        self.line = line
        plies = range(len(line.moves) + 1)
        self.study.ply = max(n for n in plies if line.moves[:n] == self.study.game.moves[:n])
        self.show_line(line, playable=True)
        self._list([])
        self.back.setEnabled(bool(line.moves))
        self.refresh()
        self.worker.cancel()
        if not line.outcome:
            self.worker.run(
                engine_tasks.explore,
                line.position,
                progress=self._list,
                done=lambda _: None,
                failed=self.notices.fail,
            )

    def _list(self, ranked: list[Ranked]) -> None:
        self.list.show_items(ranked[:SHOWN_MOVES])
        self.list.choose(0 if ranked else None)
        self._preview()

    def _preview(self) -> None:
        if not self.board.picker.origin:
            self.board.suggest(self.list.current[0] if self.list.current else None)

    def _play_listed(self) -> None:
        if self.list.current:
            self.play(self.list.current[0])
