"""The card that appears on the board when a game ends."""

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtWidgets import QFrame

from pasang.gui.board.playing import PlayingBoard
from pasang.gui.widgets import Command, button, clipped, column, label, row
from pasang.i18n import tr
from pasang.play import narration, players
from pasang.rules import POINTS, Game, Side


class ResultCard(QFrame):
    def __init__(self, board: PlayingBoard, rematch: Command, review: Command) -> None:
        super().__init__(board)
        self.setProperty("role", "result")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.headline, self.reason = label(role="title"), label(role="sentence")
        self._tally = label(role="quiet")
        for text in (self.headline, self.reason, self._tally):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.rematch = button(tr("Rematch"), rematch, "primary")
        buttons = row(self.rematch, button(tr("Review"), review), button(tr("Close"), self.hide))
        self.setLayout(column(self.headline, self.reason, self._tally, buttons, margin=16))
        self._board = board
        self._game: Game | None = None
        board.installEventFilter(self)
        self.hide()

    def show_game(self, game: Game | None) -> None:
        """Show a game's result, unless it has been closed already."""
        if game is None:
            self.hide()
        elif game != self._game:
            headline, reason = narration.result(game)
            self.headline.setText(clipped(headline, 60))
            self.reason.setText(reason)
            tally = players.tally(game)
            names = [clipped(players.display_name(game, side), 20) for side in Side]
            self._tally.setText(f"{names[0]}  {tally.blue} – {tally.red}  {names[1]}")
            self._tally.setVisible(sum(tally) > 1)
            self._board.announce(f"{headline} {reason}")
            self.show()
            self._place()
        self._game = game

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize and not self.isHidden():
            self._place()
        return False

    def _place(self) -> None:
        """Where it hides least of the last position, and above all neither kas."""
        board = self._board
        width = max(min(380, board.width() - 24), self.minimumSizeHint().width())
        height = self.heightForWidth(width)
        pieces = [
            (board.easel.square(point).toRect(), 9 if cell in "BR" else 1)
            for point, cell in zip(POINTS, board.cells, strict=True)
            if cell in "xoBR"
        ]
        places = (
            QRect((board.width() - width) // 2, (board.height() - height) * n // 10, width, height)
            for n in (5, 3, 7, 2, 8, 1, 9)
        )
        self.setGeometry(
            min(places, key=lambda p: sum(n for box, n in pieces if p.intersects(box)))
        )
