"""The board as a canvas: painting a point paints its images too."""

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent

from pasang.gui.board.scene import Scene
from pasang.gui.board.view import BoardView
from pasang.gui.services.themes import ThemeLoader
from pasang.patterns import symmetry
from pasang.patterns.symmetry import Symmetry
from pasang.rules import GADONG, Point
from pasang.rules.geometry import offset


class Canvas(BoardView):
    """Turns clicks, strokes and keys into new cells. Its `brush` is a symmetry to keep."""

    painted = Signal(str, bool)  # The new cells, and whether they continue the last stroke.

    def __init__(self, themes: ThemeLoader) -> None:
        super().__init__(themes)
        self.brush = Symmetry.SQUARE
        self._hover: Point | None = None
        self._stroke: tuple[str, QPointF] | None = None  # Its colour, and where it has got to.

    def scene(self) -> Scene:
        pointed = self.cursor_point or self._hover
        tied = symmetry.orbit(pointed, self.brush) if pointed and pointed != GADONG else {}
        return Scene(self.cells, ringed=frozenset(tied), cursor=self.cursor_point)

    def activate(self, point: Point) -> None:
        self._paint(point, symmetry.swapped(self.cells[offset(point)]), continuing=False)
        self.announce(self.describe(point))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A stroke paints the opposite of the token on which it starts."""
        self.move_cursor(None)
        point = self.point_at(event.position())
        if point and point != GADONG and event.button() is Qt.MouseButton.LeftButton:
            self.activate(point)
            self._stroke = self.cells[offset(point)], event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        spot = event.position()
        if self._stroke:
            (colour, start), self._stroke = self._stroke, (self._stroke[0], spot)
            # A quick hand skips points between one event and the next.
            steps = 1 + int(2 * (spot - start).manhattanLength() / self.board_layout.step)
            for n in range(1, steps + 1):
                if point := self.point_at(start + (spot - start) * n / steps):
                    self._paint(point, colour, continuing=True)
        self._hover = self.point_at(spot)
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._stroke = None

    def leaveEvent(self, event: QEvent) -> None:
        self._hover = None
        self.update()

    def _paint(self, point: Point, colour: str, *, continuing: bool) -> None:
        if (cells := symmetry.painted(self.cells, point, colour, self.brush)) != self.cells:
            self.painted.emit(cells, continuing)
