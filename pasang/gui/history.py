"""The recent games, and the player's record against each level."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QGridLayout, QListWidget, QListWidgetItem

from pasang.ai.levels import LEVELS
from pasang.gui.dialogs import SideWindow
from pasang.gui.gallery import thumbnail
from pasang.gui.widgets import Notice, button, clipped, column, frame, label, row
from pasang.i18n import tr
from pasang.play import history, narration, players
from pasang.rules import Game, Side

if TYPE_CHECKING:
    from pasang.gui.window import MainWindow


class History(SideWindow):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window, tr("History"), 860, 540)
        self._window = window
        self.games: list[Game] = []
        self.list, self._notice = QListWidget(), Notice()
        self.list.setAccessibleName(tr("Recent games"))
        self.list.setIconSize(QSize(48, 48))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.itemActivated.connect(self._open)
        buttons = row(button(tr("Review"), self._review), button(tr("Open"), self._open, "primary"))
        games = column(label(tr("Recent games"), "heading"), self.list, self._notice, buttons)
        record = column(label(tr("Your record"), "heading"), frame(_record(), "card"), None)
        self.setLayout(row(games, record, margin=14, gap=16))
        # Each game is replayed as it is read, so they are read one at a time.
        self._unread = history.saved_games()
        self._reader = QTimer(self)
        self._reader.timeout.connect(self._read_next)
        self._reader.start()

    def _read_next(self) -> None:
        if not self._unread:
            self._reader.stop()
            return
        with self._notice.catching():
            game = Game.load(self._unread.pop(0))
            blue, red = (clipped(players.display_name(game, side), 24) for side in Side)
            score = f"{blue}  {game.position.blue_score} – {game.position.red_score}  {red}"
            state = narration.result(game)[0] if game.outcome else tr("Not finished")
            details = [game.tags.get("Date", "")[:10], tr("Moves: {n}", n=len(game.moves)), state]
            cells = game.start.cells.translate(str.maketrans(".BR", "+++"))
            text = f"{score}\n{' · '.join(filter(None, details))}"
            self.games.append(game)
            self.list.addItem(QListWidgetItem(thumbnail(cells), text))
            self.list.setCurrentRow(max(0, self.list.currentRow()))

    def _open(self) -> None:
        if self.games:
            self.close()
            self._window.start(self.games[self.list.currentRow()])

    def _review(self) -> None:
        if self.games:
            self._window.review(self.games[self.list.currentRow()])


def _record() -> QGridLayout:
    record, grid = history.record(), QGridLayout()
    rows = [["", tr("Won"), tr("Drawn"), tr("Lost")]] + [
        [f"{n}  {level.title}", *(str(record[n, end] or "·") for end in ("win", "draw", "loss"))]
        for n, level in enumerate(LEVELS, 1)
    ]
    for y, texts in enumerate(rows):
        for x, text in enumerate(texts):
            side = Qt.AlignmentFlag.AlignCenter if x else Qt.AlignmentFlag.AlignLeft
            grid.addWidget(label(text, "" if y else "quiet", wrap=False), y, x, side)
    grid.setSpacing(12)
    return grid
