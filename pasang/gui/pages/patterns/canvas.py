"""The board as a canvas: painting a point paints its images too."""

from enum import StrEnum

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF

from pasang.gui.board.scene import Scene
from pasang.gui.board.view import BoardView
from pasang.gui.services.themes import ThemeLoader
from pasang.patterns import brushes, symmetry
from pasang.patterns.brushes import Brush, Tiling
from pasang.patterns.symmetry import Symmetry
from pasang.rules import GADONG, POINTS, Point
from pasang.rules.geometry import offset


class Tool(StrEnum):
    """Each paints the opposite of the token on which it starts."""

    PEN = "pen"
    LINE = "line"
    FILL = "fill"


class Canvas(BoardView):
    """Turns clicks, strokes and keys into new cells. It can also show a proposal, untouchable."""

    painted = Signal(str, bool)  # The new cells, and whether they continue the last stroke.

    def __init__(self, themes: ThemeLoader) -> None:
        super().__init__(themes)
        self.brush: Brush = Symmetry.SQUARE
        self.tool = Tool.PEN
        self.proposal: Scene | None = None
        self._hover: Point | None = None
        self._stroke: tuple[str, QPointF] | None = None  # Its colour, and where it has got to.
        self._line_start: Point | None = None

    def propose(self, cells: str | None, before: str = "") -> None:
        """What differs from `before` is ringed."""
        changed = (
            p for p, new, old in zip(POINTS, cells or "", before, strict=False) if new != old
        )
        self.proposal = Scene(cells, ringed=frozenset(changed)) if cells else None
        self._line_start = None
        self._stroke = None
        self.update()

    def take_up(self, tool: Tool) -> None:
        """Change the tool, and drop any line that was begun."""
        self.tool = tool
        self._line_start = None

    def scene(self) -> Scene:
        """The proposal, or else the pattern with rings on what a press would paint."""
        if self.proposal:
            return self.proposal
        pointed = self.cursor_point or self._hover
        tied = frozenset(brushes.tied(pointed, self.brush) if pointed else ())
        cells = self._with_line(pointed) if self._line_start and pointed else self.cells
        return Scene(cells, ringed=tied, cursor=self.cursor_point)

    def activate(self, point: Point) -> None:
        """By keyboard, a line takes one press at each end."""
        if self.proposal or point == GADONG:
            return
        if self.tool is not Tool.LINE:
            points = brushes.region(self.cells, [point]) if self.tool is Tool.FILL else {point}
            self._tell(brushes.painted(self.cells, points, self._opposite(point), self.brush))
        elif self._line_start:
            self._end_line(point)
        else:
            self._line_start = point
        self.announce(self.describe(point))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if isinstance(self.brush, Tiling) and not self.proposal:
            corners = ((-0.5, 10.5), (5.5, 10.5), (5.5, 4.5), (-0.5, 4.5))
            tile = QPolygonF([self.board_layout.place(*corner) for corner in corners])
            with QPainter(self) as painter:
                for colour, width in (("#000", 5), ("#fff", 2)):
                    painter.setPen(QPen(QColor(colour), width))
                    painter.drawPolygon(tile)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.move_cursor(None)
        point = self.point_at(event.position())
        self._hover = point
        if point and event.button() is Qt.MouseButton.LeftButton:
            before = self.cells
            self.activate(point)
            if self.tool is Tool.PEN and self.cells != before:
                self._stroke = self.cells[offset(point)], event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        spot = event.position()
        if self._stroke:
            colour, start = self._stroke
            self._stroke = colour, spot
            # A quick hand skips points between one event and the next.
            steps = 1 + int(2 * (spot - start).manhattanLength() / self.board_layout.step)
            passed = (self.point_at(start + (spot - start) * (n + 1) / steps) for n in range(steps))
            cells = brushes.painted(self.cells, filter(None, passed), colour, self.brush)
            self._tell(cells, continuing=True)
        if (hover := self.point_at(spot)) != self._hover:
            self._hover = hover
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A line is dragged, or else clicked at each end."""
        self._stroke = None
        if self._line_start and self._hover and self._hover != self._line_start:
            self._end_line(self._hover)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._line_start = None
            self.update()
        super().keyPressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover = None
        self.update()

    def _opposite(self, point: Point) -> str:
        return symmetry.swapped(self.cells[offset(point)])

    def _with_line(self, end: Point) -> str:
        start = self._line_start or end
        return brushes.painted(
            self.cells, brushes.line(start, end), self._opposite(start), self.brush
        )

    def _end_line(self, end: Point) -> None:
        cells = self._with_line(end)
        self._line_start = None
        self._tell(cells)

    def _tell(self, cells: str, *, continuing: bool = False) -> None:
        if cells != self.cells:
            self.painted.emit(cells, continuing)
