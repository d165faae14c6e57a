"""What the tabs of the Analysis page have in common."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from pasang.coach.grades import Played
from pasang.coach.study import Study
from pasang.gui.board.playing import PlayingBoard
from pasang.gui.board.scene import Shapes
from pasang.gui.services.notices import Notices
from pasang.rules import Position


class Tab(QWidget):
    """It has the board while it is on show."""

    position_shown = Signal(object)

    study: Study

    def __init__(self, board: PlayingBoard, notices: Notices) -> None:
        super().__init__()
        self.board = board
        self.notices = notices

    def enter(self, study: Study) -> None:
        """It now has the board, or the place being looked at has changed."""
        self.study = study

    def leave(self) -> None:
        """Stop whatever is under way."""

    def refresh(self) -> None:
        """There are more grades, or the language has changed."""

    def show_position(
        self, position: Position, played: Played | None, *, playable: bool, shapes: Shapes
    ) -> None:
        """Put a position on the board, with the move that led to it."""
        before, last_move = played or (None, None)
        is_next = before == self.board.position
        self.board.show_position(position, last_move, playable=playable, animate=is_next)
        self.board.draw(shapes)
        self.position_shown.emit(position)
