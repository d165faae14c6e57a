"""What the three ways of using a review have in common."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from pasang.gui.board.playing import PlayingBoard
from pasang.gui.services.notices import Notices, Tone
from pasang.gui.services.worker import Worker
from pasang.gui.widgets import live
from pasang.gui.widgets.panels import MessageCard
from pasang.gui.widgets.style import px
from pasang.play.study import Study
from pasang.rules import Game, Move


class Mode(QWidget):
    """A tab that has the board while it is on show, and a card to speak through."""

    line_shown = Signal(object)  # The game as far as the position on the board.

    study: Study

    def __init__(self, board: PlayingBoard, notices: Notices) -> None:
        super().__init__()
        self.board = board
        self.notices = notices
        self.worker = Worker(self)
        self.card = MessageCard()
        live.follow(self.card, "height", lambda: self.card.setMinimumHeight(px(108)))

    def enter(self, study: Study) -> None:
        """This mode now has the board."""
        self.study = study

    def refresh(self) -> None:
        """Say again what the card says."""

    def play(self, move: Move) -> None:
        """A move was made on the board."""

    def show_line(self, line: Game, *, playable: bool, trace: bool = True) -> None:
        last_move = line.moves[-1] if line.moves and trace else None
        self.board.show_position(line.position, last_move, playable=playable)
        self.line_shown.emit(line)

    def say(self, heading: str, words: str = "", tone: Tone | None = None) -> None:
        self.card.say(words, tone, heading)
        self.board.announce(self.card.text)
