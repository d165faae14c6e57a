"""The workshop's board, whose four corners can be dragged to fit the art."""

from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen

from pasang.gui.board.sample import sample
from pasang.gui.board.scene import Scene
from pasang.gui.board.view import ARROWS, BoardView
from pasang.gui.services.themes import ThemeLoader
from pasang.rules.geometry import NAMED_POINTS
from pasang.themes.manifest import CORNERS, Spot, is_convex

_GRIP = 15


class Preview(BoardView):
    """Shows the sample scene, with a ring on each corner of the grid."""

    fitted = Signal(list)

    def __init__(self, themes: ThemeLoader) -> None:
        super().__init__(themes)
        self.cells = sample().cells
        self._held: int | None = None
        self._last_held = 0
        self._dragged: dict[str, Spot] = {}

    @property
    def corners(self) -> list[Spot]:
        board = self._themes.images.board
        return self._themes.images.manifest.grid_corners(board.width() / board.height())

    def handle(self, corner: int) -> QPointF:
        return self.board_layout.centres[NAMED_POINTS[CORNERS[corner]]]

    def scene(self) -> Scene:
        return sample()

    def refit(self) -> None:
        if self._held is not None:  # A drawing that arrives in mid-drag must not undo the drag.
            self._fit(self._dragged)
        super().refit()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for corner in range(len(CORNERS)):
                extra = 2 * (corner == self._last_held)
                for colour, width in (("#000", 5), ("#35d0ff", 2.5)):
                    painter.setPen(QPen(QColor(colour), width + extra))
                    painter.drawEllipse(self.handle(corner), _GRIP - 4, _GRIP - 4)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = self._corner_at(event.position())
        self._dragged = self._themes.images.manifest.corners

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held is not None:
            self._move(self._held, event.position())
        near = self._corner_at(event.position()) is not None
        self.setCursor(Qt.CursorShape.SizeAllCursor if near else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._held is not None:
            self._held = None
            self.fitted.emit(self.corners)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Space picks the next corner, and the arrows nudge it."""
        if event.key() == Qt.Key.Key_Space:
            self._last_held = (self._last_held + 1) % len(CORNERS)
            self.update()
        elif step := ARROWS.get(event.key()):
            self._move(self._last_held, self.handle(self._last_held) + QPointF(step[0], -step[1]))
            self.fitted.emit(self.corners)
        else:
            event.ignore()

    def _corner_at(self, spot: QPointF) -> int | None:
        near = (
            n for n in range(len(CORNERS)) if QLineF(self.handle(n), spot).length() < 1.5 * _GRIP
        )
        return next(near, None)

    def _move(self, corner: int, spot: QPointF) -> None:
        rect, corners = self.board_layout.rect, self.corners
        x, y = (spot.x() - rect.x()) / rect.width(), (spot.y() - rect.y()) / rect.height()
        corners[corner], self._last_held = (min(max(x, 0), 1), min(max(y, 0), 1)), corner
        percents = [(round(100 * x, 2), round(100 * y, 2)) for x, y in corners]
        if is_convex(percents):
            self._dragged = dict(zip(CORNERS, percents, strict=True))
            self._fit(self._dragged)
            self.refit()

    def _fit(self, corners: dict[str, Spot]) -> None:
        images = self._themes.images
        self._themes.images = replace(images, manifest=replace(images.manifest, corners=corners))
