"""The board and its side panel, always showing the sitting."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from pasang.gui.board.playing import PlayingBoard
from pasang.gui.cards import PlayerCard
from pasang.gui.movelist import MoveList
from pasang.gui.result import ResultCard
from pasang.gui.table import Table
from pasang.gui.widgets import Command, Notice, button, column, frame, label, row
from pasang.i18n import tr
from pasang.play import narration
from pasang.rules import Move, Side

PANEL_WIDTH = 310


class GameView(QWidget):
    def __init__(self, table: Table, review: Command) -> None:
        super().__init__()
        self._settings, self._sitting = table.shell.settings, table.sitting
        sitting = table.sitting
        self._seats: object = None
        self._warned: Move | None = None
        self.board = PlayingBoard(table.shell)
        self.cards = {side: PlayerCard(table.shell.skins, side) for side in Side}
        self.board.captors = dict(self.cards)
        self.result = ResultCard(self.board, table.rematch, review)
        self.sentence, self.notice = label(role="sentence"), Notice()
        self.sentence.setMinimumHeight(54)
        self.moves = MoveList(sitting.look_at)
        self._undo, self._hint = button(tr("Undo"), sitting.undo), button(tr("Hint"), table.hint)
        self._pause = button("", lambda: sitting.pause(not sitting.paused))
        self._step = button(tr("Step"), sitting.step)
        self._play_on = button(tr("Play on from here"), sitting.play_on, "primary")
        self._panel = column(
            self.cards[Side.RED],
            self.cards[Side.BLUE],
            self.sentence,
            self.notice,
            self.moves,
            self.moves.steppers(self),
            row(self._undo, self._hint, self._pause, self._step, self._play_on, gap=4),
            margin=12,
        )
        self.setLayout(row(self.board, frame(self._panel, width=PANEL_WIDTH), gap=0))
        self.setFocusProxy(self.board)

        self.board.moved.connect(self._move)
        self.board.picked.connect(self._show_words)
        self.board.landed.connect(self._show_words)
        table.changed.connect(self.show_sitting)
        table.hinted.connect(self.board.suggest)
        table.stalled.connect(self._offer_retry)
        table.shell.noticed.connect(self._tell)
        table.shell.murmured.connect(self._murmur)

    def show_sitting(self) -> None:
        sitting = self._sitting
        if sitting.seats is not self._seats:
            self.face(flipped=sitting.people == [Side.RED])
        self._seats, self._warned = sitting.seats, None
        if self.notice.passing:
            self.notice.hide()
        self.board.browsable = bool(sitting.game.moves)
        self.board.show_position(
            sitting.position, sitting.last_move, playable=sitting.awaits_person
        )
        for card in self.cards.values():
            card.show_game(sitting.game, sitting.ply)
        self.moves.show_game(sitting.game, sitting.ply)
        branching = sitting.looking_back and sitting.is_local
        self._play_on.setVisible(branching)
        for control in (self._undo, self._hint):
            control.setVisible(sitting.is_local and not sitting.is_demo and not branching)
        for control in (self._pause, self._step):
            control.setVisible(sitting.is_demo and not branching)
            control.setEnabled(not sitting.game.outcome)
        self._undo.setEnabled(sitting.can_undo)
        self._hint.setEnabled(sitting.awaits_person)
        self._pause.setText(tr("Resume") if sitting.paused else tr("Pause"))
        self._show_words()

    def face(self, *, flipped: bool) -> None:
        """The cards lie in the same order as the homes."""
        if flipped != self.board.flipped:
            self.board.flipped = flipped
            self.board.refit()
            upper = self.cards[Side.BLUE if flipped else Side.RED]
            self._panel.removeWidget(upper)
            self._panel.insertWidget(0, upper)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.moves.step_by_key(event.key()))

    def _show_words(self) -> None:
        sitting = self._sitting
        acting = sitting.awaits_person and (self.board.picker.origin or not sitting.looking_back)
        self.sentence.setText(self.board.instruction if acting else narration.waiting(sitting))
        over = sitting.game.outcome and not sitting.looking_back and not self.board.flight
        self.result.rematch.setVisible(bool(sitting.is_local or sitting.people))
        self.result.show_game(sitting.game if over else None)

    def _move(self, move: Move) -> None:
        sitting = self._sitting
        wary = self._settings.suntuk_warning and sitting.is_local and move != self._warned
        if wary and narration.allows_suntuk(sitting.position, move):
            self._warned = move
            text = tr("Careful! After that move, your opponent can make you suntuk.")
            self.board.suggest(move)
            self.board.announce(text)
            self.notice.tell(text, tr("Play it anyway"), lambda: sitting.play(move), passing=True)
        else:
            sitting.play(move)

    def _tell(self, text: str) -> None:
        self.notice.tell(text)
        self.board.announce(text)

    def _murmur(self, text: str) -> None:
        self._tell(text)
        self.notice.passing = True

    def _offer_retry(self, text: str) -> None:
        self.notice.tell(text, tr("Try again"), self._sitting.proceed, passing=True)
