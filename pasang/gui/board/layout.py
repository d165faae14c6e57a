"""A theme fitted to an area: where each point falls, and images scaled once to the pixel."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPainterPath, QPen

from pasang.gui.services.themes import ROLES, ThemeImages
from pasang.gui.widgets.style import pixel_font
from pasang.rules import GADONG, POINTS, SIZE, Point
from pasang.rules.geometry import FILES
from pasang.themes.layout import Grid

_CORNER = 0.028  # The radius, as a share of the board.
_IGNORE = Qt.AspectRatioMode.IgnoreAspectRatio
_SMOOTH = Qt.TransformationMode.SmoothTransformation


def fit(images: ThemeImages, area: QSize, ratio: float) -> QRectF:
    """Where the board's image goes, on whole device pixels."""
    size = QSizeF(images.board.size()).scaled(QSizeF(area), Qt.AspectRatioMode.KeepAspectRatio)
    left = (area.width() - size.width()) / 2
    top = (area.height() - size.height()) / 2
    edges = (left, top, max(size.width(), 16), max(size.height(), 16))
    return QRectF(*(round(edge * ratio) / ratio for edge in edges))


class BoardLayout:
    """Maps between points and pixels, and keeps the empty board ready to copy."""

    def __init__(
        self,
        images: ThemeImages,
        area: QSize,
        ratio: float = 1,
        *,
        flipped: bool = False,
        coordinates: bool = True,
        ground: QColor | None = None,
        rough: bool = False,
    ) -> None:
        """The board has round corners if it lies on a `ground`, and else fills a picture.

        A rough layout skips the careful scaling of the board, to keep up with a resize.
        """
        self.images = images
        self.area = area
        self.ratio = ratio
        self.flipped = flipped
        self.ground = ground
        rect = fit(images, area, ratio)
        self.rect = rect
        corners = images.manifest.grid_corners(rect.width() / rect.height())
        self._grid = Grid(
            [(rect.x() + x * rect.width(), rect.y() + y * rect.height()) for x, y in corners]
        )
        self.step = self._grid.step
        self.centres = {point: self.place(*point) for point in POINTS}
        self._pieces: dict[tuple[str, int, int], QImage] = {}
        self._steps = {point: self._grid.step_at(*self._turned(*point)) for point in POINTS}
        self._coordinates = coordinates
        self._backdrop = None if rough else self._prepare_backdrop()
        self._marks: tuple[object, ...] | None = None

    def place(self, file: float, rank: float) -> QPointF:
        """The pixel of a place on the grid, which may lie between points or beyond them."""
        return QPointF(*self._grid.place(*self._turned(file, rank)))

    def step_at(self, point: Point) -> float:
        """The pixels between points there, which vary on a board seen at a slant."""
        return self._steps[point]

    def point_at(self, spot: QPointF) -> Point | None:
        """The point under a pixel, if one is near enough."""
        nearest = min(POINTS, key=lambda point: QLineF(self.centres[point], spot).length())
        near = QLineF(self.centres[nearest], spot).length() <= 0.72 * self._steps[nearest]
        return nearest if near else None

    def square(self, point: Point, steps: float = 1) -> QRectF:
        """A square around a point, so many grid steps wide."""
        side = self._steps[point] * steps
        return QRectF(self.centres[point] - QPointF(side, side) / 2, QSizeF(side, side))

    def piece(self, cell: str, moment: int, step: float) -> QImage:
        """A piece's image at a moment of its animation, scaled for a grid step."""
        frames = self.images.frames[cell]
        side = max(1, round(step * self.images.manifest.piece_size(ROLES[cell]) * self.ratio))
        frame = self.images.frame_at(cell, moment)
        key = cell, frame, side
        if key not in self._pieces:
            self._pieces[key] = QImage(frames[frame].scaled(side, side, _IGNORE, _SMOOTH))
            self._pieces[key].setDevicePixelRatio(self.ratio)
        return self._pieces[key]

    def paint_backdrop(
        self, painter: QPainter, marks: tuple[object, ...], mark: Callable[[QPainter], None]
    ) -> None:
        """With marks that are slow to paint, which are kept until they change."""
        if self._backdrop is None:
            self._paint_board(painter, self.images.board)
            mark(painter)
            return
        if marks != self._marks:
            self._marked = QImage(self._backdrop)
            self._marks = marks
            if marks:
                with QPainter(self._marked) as marker:
                    mark(marker)
        painter.drawImage(0, 0, self._marked)

    def _turned(self, file: float, rank: float) -> tuple[float, float]:
        return (SIZE - 1 - file, SIZE - 1 - rank) if self.flipped else (file, rank)

    def _prepare_backdrop(self) -> QImage:
        backdrop = QImage(self.area * self.ratio + QSize(1, 1), QImage.Format.Format_RGB32)
        backdrop.setDevicePixelRatio(self.ratio)
        size = (self.rect.size() * self.ratio).toSize()
        with QPainter(backdrop) as painter:
            self._paint_board(painter, self.images.board.scaled(size, _IGNORE, _SMOOTH))
        return backdrop

    def _paint_board(self, painter: QPainter, board: QImage) -> None:
        manifest = self.images.manifest
        background = QColor(manifest.background)
        background.setAlpha(255)
        painter.fillRect(0, 0, self.area.width() + 2, self.area.height() + 2, background)
        painter.drawImage(self.rect, board)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.ground:
            self._paint_ground(painter, self.ground)
        if QColor(manifest.grid_lines).alpha():
            painter.setPen(QPen(QColor(manifest.grid_lines), max(1, self.step / 40)))
            for point in POINTS:
                for other in (Point(point.file + 1, point.rank), Point(point.file, point.rank + 1)):
                    if other in self.centres and GADONG not in (point, other):
                        painter.drawLine(self.centres[point], self.centres[other])
            painter.drawEllipse(self.square(GADONG, 0.8))
        if self._coordinates:
            self._paint_coordinates(painter)

    def _paint_ground(self, painter: QPainter, ground: QColor) -> None:
        around = QPainterPath()
        around.addRect(-2, -2, self.area.width() + 4, self.area.height() + 4)
        radius = _CORNER * min(self.rect.width(), self.rect.height())
        around.addRoundedRect(self.rect, radius, radius)
        painter.fillPath(around, ground)

    def _paint_coordinates(self, painter: QPainter) -> None:
        painter.setFont(pixel_font(max(10, self.step * 0.27), QFont.Weight.DemiBold))
        painter.setPen(QColor(self.images.manifest.coordinates))
        gap = self.images.manifest.coordinate_gap
        edge = SIZE - 1 + gap if self.flipped else -gap
        for n in range(SIZE):
            for text, centre in (
                (FILES[n], self.place(n, edge)),
                (str(n + 1), self.place(edge, n)),
            ):
                box = QRectF(centre - QPointF(50, 50), QSizeF(100, 100))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
