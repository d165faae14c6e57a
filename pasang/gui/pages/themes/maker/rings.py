"""Four rings over the maker's board, which fit the grid to its picture."""

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from pasang.gui.board.view import BoardView
from pasang.gui.pages.themes.maker.editor import ThemeEditor
from pasang.gui.widgets import live
from pasang.gui.widgets.keys import ARROWS
from pasang.rules import SIZE
from pasang.rules.geometry import NAMED_POINTS
from pasang.system.i18n import tr
from pasang.themes.manifest import CORNERS, corner_values, is_convex

_GRIP = 15


class Rings(QWidget):
    """Covers the board, and takes its mouse and keys."""

    def __init__(self, editor: ThemeEditor, board: BoardView) -> None:
        super().__init__()
        self._editor = editor
        self._board = board
        self._chosen = 0
        self._is_held = False
        live.say(self.setAccessibleName, tr("Fit the rings"))
        live.say(self.setAccessibleDescription, self.advice())
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)

    @staticmethod
    def advice() -> str:
        """How to use the rings."""
        return tr(
            "Drag each ring to a corner of the grid. With the keyboard, Space picks a ring, and "
            "the arrows move it."
        )

    def centre(self, corner: int) -> QPointF:
        """Where a ring is. They are counted clockwise from a11."""
        return self._board.board_layout.centres[NAMED_POINTS[CORNERS[corner]]]

    def paintEvent(self, event: QPaintEvent) -> None:
        place = self._board.board_layout.place
        last = SIZE - 1
        lines = [QLineF(place(n, 0), place(n, last)) for n in range(SIZE)]
        lines += [QLineF(place(0, n), place(last, n)) for n in range(SIZE)]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, width in (("#000", 5), ("#35d0ff", 2.5)):
                painter.setPen(QPen(QColor(colour), width / 3))
                painter.drawLines(lines)
                for corner in range(len(CORNERS)):
                    ring_width = width + 2 if corner == self._chosen else width
                    painter.setPen(QPen(QColor(colour), ring_width))
                    painter.drawEllipse(self.centre(corner), _GRIP - 2, _GRIP - 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (corner := self._corner_at(event.position())) is not None:
            self._choose(corner)
            self._is_held = True

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._is_held:
            self._move(event.position())
        is_near = self._corner_at(event.position()) is not None
        self.setCursor(Qt.CursorShape.SizeAllCursor if is_near else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._is_held = False
        self._editor.end_gesture()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """With Shift, the arrows take longer steps."""
        if event.key() == Qt.Key.Key_Space:
            self._choose((self._chosen + 1) % len(CORNERS))
        elif step := ARROWS.get(event.key()):
            length = 10 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 2
            right, up = step
            self._move(self.centre(self._chosen) + QPointF(right, -up) * length)
        else:
            event.ignore()

    def _choose(self, corner: int) -> None:
        self._chosen = corner
        self._editor.end_gesture()
        self.update()

    def _corner_at(self, spot: QPointF) -> int | None:
        distances = [QLineF(self.centre(n), spot).length() for n in range(len(CORNERS))]
        return distances.index(min(distances)) if min(distances) < 2 * _GRIP else None

    def _move(self, spot: QPointF) -> None:
        rect = self._board.board_layout.rect
        corners = self._editor.design.manifest.grid_corners(rect.width() / rect.height())
        x = (spot.x() - rect.x()) / rect.width()
        y = (spot.y() - rect.y()) / rect.height()
        corners[self._chosen] = min(max(x, 0), 1), min(max(y, 0), 1)
        if is_convex([(round(100 * x, 2), round(100 * y, 2)) for x, y in corners]):
            self._editor.set_values(corner_values(corners), gesture="rings")
