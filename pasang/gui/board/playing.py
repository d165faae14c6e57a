"""The board on which moves are made, by clicking, dragging or the keyboard."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from pasang.gui.board.animation import Flight
from pasang.gui.board.picking import Picker
from pasang.gui.board.scene import Scene, Sprite
from pasang.gui.board.view import BoardView
from pasang.gui.shell import Shell
from pasang.i18n import tr
from pasang.play import narration
from pasang.play.storage.settings import ANIMATION_SECONDS
from pasang.rules import Move, Point, Position, Side, refusals
from pasang.rules.geometry import offset
from pasang.rules.moves import with_cell
from pasang.rules.terms import KAS

_CAPTION_MS = 5000


class PlayingBoard(BoardView):
    moved = Signal(object)
    picked = Signal()  # The choice so far has changed.
    landed = Signal()  # An animation has ended.

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.skins)
        self.position: Position | None = None
        self.picker = Picker()
        self.captors: dict[Side, QWidget] = {}  # Where captured tokens fly.
        self.browsable = False  # Whether there are moves to look back through.
        self.marks: bool | None = None  # In place of the player's preference.
        self.suggestion: Move | None = None
        self.flight: Flight | None = None
        self.refusal: tuple[Point, refusals.Refusal] | None = None
        self._settings = shell.settings
        self._last_move: Move | None = None
        self._hover: Point | None = None
        self._pressed: QPointF | None = None
        self._dragged: QPointF | None = None
        self._dropped = False
        self._frames = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._fly)
        self._caption = QTimer(self, singleShot=True, interval=_CAPTION_MS)
        self._caption.timeout.connect(self._drop_refusal)
        shell.setting_changed.connect(self._take_settings)
        self._take_settings()

    @property
    def instruction(self) -> str:
        assert self.position
        return narration.instruction(self.position, self.picker.origin, self.picker.target)

    def show_position(self, position: Position, last_move: Move | None, *, playable: bool) -> None:
        """Animate the last move, if it leads here from what was on show."""
        before, moves = self.position, position.legal_moves if playable else ()
        if position != before or moves != self.picker.moves:
            self.picker = Picker(moves, position.kas(position.turn))
            self.suggestion = self.refusal = self._pressed = self._dragged = None
        if position != before:
            self.flight = None
            if before and last_move in before.legal_moves and before.play(last_move) == position:
                self.announce(narration.spoken_move(before.turn, last_move))
                self._launch(last_move, before, position)
        self.position, self.cells, self._last_move = position, position.cells, last_move
        self._dropped = False
        self.refresh()

    def suggest(self, move: Move | None) -> None:
        self.suggestion, self.picker = move, self.picker.afresh()
        if move and self.position:
            self._hover = None  # What is pointed at would otherwise hide the suggestion.
            if self.cursor_point and self.picker.moves:
                self.cursor_point = move.target or move.captured[0]
            self.announce(narration.spoken_move(self.position.turn, move))
        self.update()

    def scene(self) -> Scene:
        if self.flight:
            return replace(self.flight.scene(self.easel), cursor=self.cursor_point)
        picker, pointed = self.picker, self.cursor_point or self._hover
        marks = self._settings.move_marks if self.marks is None else self.marks
        previews = picker.through(pointed) if marks or picker.target else ()
        if self.suggestion in previews and not picker.target:
            previews = ()
        if not previews and picker.target:
            previews = picker.candidates
        elif not previews and self.suggestion:
            previews = (self.suggestion,)
        in_hand = picker.origin or (picker.kas if picker.moves else None)
        scene = Scene(
            self.cells,
            self._last_move,
            ringed=frozenset([in_hand] if in_hand else []),
            previews=previews,
            ghost=KAS[self.position.turn] if self.position else "",
            cursor=self.cursor_point,
        )
        if marks:
            scene = replace(
                scene,
                passages=picker.passages,
                landings=picker.landings,
                ringed=scene.ringed or picker.origins,
            )
        if self._dragged and picker.origin:
            sprite = Sprite(self.cells[offset(picker.origin)], self._dragged, 1.12)
            scene = replace(
                scene, cells=with_cell(self.cells, picker.origin, "."), sprites=(sprite,)
            )
        if self.refusal:
            point, (reason, culprits) = self.refusal
            scene = replace(scene, culprits=culprits, caption=(point, reason))
        return scene

    def describe(self, point: Point) -> str:
        text = super().describe(point)
        if moves := self.picker.through(point):
            points = " / ".join(str(move.points) for move in moves)
            return tr("{point}, can be played, points: {n}", point=text, n=points)
        return text

    def activate(self, point: Point) -> None:
        if not (self.picker.moves and self.position):
            return
        self._land()
        self.refusal, outcome = None, self.picker.pick(point)
        if isinstance(outcome, Move):
            self._narrow(self.picker.afresh())
            self.moved.emit(outcome)
        elif outcome:
            self._narrow(outcome)
        else:
            self.refusal = point, refusals.of_attempt(self.position, self.picker.origin, point)
            self.announce(self.refusal[1].reason)
            self._caption.start()
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.move_cursor(None)
        point = self.point_at(event.position())
        self._dropped = False
        if event.button() is not Qt.MouseButton.LeftButton or point is None:
            self._narrow(self.picker.afresh())
            return
        self._hover = point
        self.activate(point)
        if self.picker.origin == point:
            self._pressed = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        spot = event.position()
        if (
            self._pressed
            and (spot - self._pressed).manhattanLength() >= QApplication.startDragDistance()
        ):
            self._dragged = spot
        hover = self.point_at(spot)
        if hover != self._hover or self._dragged:
            self._hover = hover
            inviting = hover in self.picker.origins or self.picker.through(hover)
            self.setCursor(
                Qt.CursorShape.PointingHandCursor if inviting else Qt.CursorShape.ArrowCursor
            )
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dragged, self._pressed, self._dragged = self._dragged, None, None
        point = self.point_at(event.position())
        if dragged and point and point not in self.picker.origins:
            self._dropped = True
            self.activate(point)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._hover = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, stops = event.key(), self.picker.stops
        if key == Qt.Key.Key_N and stops:
            later = [stop for stop in stops if self.cursor_point and stop > self.cursor_point]
            self.move_cursor((later or stops)[0])
        elif key == Qt.Key.Key_Escape and self.picker.origin:
            self._narrow(self.picker.afresh())
        elif (
            key in (Qt.Key.Key_Left, Qt.Key.Key_Right) and self.browsable and not self.cursor_point
        ):
            event.ignore()  # Until the cursor is out, these keys look through the game.
        else:
            super().keyPressEvent(event)

    def _narrow(self, picker: Picker) -> None:
        self.picker, self.refusal = picker, None
        self.refresh()
        self.picked.emit()
        if picker.origin:
            self.announce(self.instruction)

    def _launch(self, move: Move, before: Position, after: Position) -> None:
        if seconds := ANIMATION_SECONDS[self._settings.animation]:
            captor = QPointF(
                self.width() / 2, self.height() * ((before.turn is Side.BLUE) != self.flipped)
            )
            if card := self.captors.get(before.turn):
                centre = self.mapFromGlobal(card.mapToGlobal(card.rect().center()))
                captor = QPointF(min(centre.x(), self.width()), centre.y())
            self.flight = Flight(move, before.cells, after.cells, seconds, captor, self._dropped)
            self._frames.start()

    def _fly(self) -> None:
        if self.flight is None or self.flight.progress >= 1:
            self._land()
        self.update()

    def _land(self) -> None:
        self.flight = None
        if self._frames.isActive():
            self._frames.stop()
            self.landed.emit()

    def _drop_refusal(self) -> None:
        self.refusal = None
        self.update()

    def _take_settings(self) -> None:
        options = self._settings.coordinates, self._settings.animation != "off"
        if options != (self.coordinates, self.lively):
            self.coordinates, self.lively = options
            self.refit()
        self.update()
