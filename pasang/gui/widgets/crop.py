"""Choosing a part of a picture, by mouse or by keyboard."""

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from pasang.gui.widgets import live, style
from pasang.gui.widgets.keys import ARROWS
from pasang.gui.widgets.style import px
from pasang.system.i18n import tr

Box = tuple[float, float, float, float]

_SMALLEST = 16  # Pixels on the screen.
_NUDGE = 0.01  # Of the picture's longer side.


class CropView(QWidget):
    """A picture with a frame on it. `box` is the frame's edges, as shares of the picture."""

    cropped = Signal(object)  # When a drag ends, or a key moves the frame.

    def __init__(self) -> None:
        super().__init__()
        self.box: Box = (0, 0, 1, 1)
        self.is_square = False
        self._picture = QImage()
        self._anchor: QPointF | None = None  # The corner that stays while another is dragged.
        self._grip: QPointF | None = None  # Where the frame is held while it is moved.
        live.say(self.setAccessibleName, tr("Crop"))
        live.say(self.setAccessibleDescription, self.advice())
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)

    @staticmethod
    def advice() -> str:
        """How to use the frame, for a caption or a screen reader."""
        return tr(
            "Drag the frame or its corners. With the keyboard, the arrows move it, and Shift with "
            "an arrow changes its size."
        )

    def show_picture(self, picture: QImage, box: Box) -> None:
        """Show a picture, with the frame at `box`."""
        self._picture = picture
        self.box = box
        self.update()

    @property
    def picture_rect(self) -> QRectF:
        """Where the picture lies in the widget."""
        room = QRectF(self.rect()).adjusted(px(10), px(10), -px(10), -px(10))
        size = QSizeF(self._picture.size()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        return QRectF(room.center() - QPointF(size.width(), size.height()) / 2, size)

    @property
    def frame(self) -> QRectF:
        """Where the frame lies in the widget."""
        whole = self.picture_rect
        left, top, right, bottom = self.box
        width = whole.width()
        height = whole.height()
        part = QRectF(left * width, top * height, (right - left) * width, (bottom - top) * height)
        return part.translated(whole.topLeft())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), style.ground())
            if self._picture.isNull():
                return
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.picture_rect, QColor("#b8b2a8"))
            painter.drawImage(self.picture_rect, self._picture)
            outside = QPainterPath()
            outside.addRect(self.picture_rect)
            outside.addRect(self.frame)
            painter.fillPath(outside, QColor(0, 0, 0, 140))
            painter.setPen(QPen(QColor("#fff"), 3 if self.hasFocus() else 1.5))
            painter.drawRect(self.frame)
            painter.setPen(QPen(QColor(style.ON_GOLD), 1.5))
            painter.setBrush(QColor(style.GOLD))
            for corner in self._corners():
                painter.drawEllipse(corner, px(8), px(8))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        spot = event.position()
        if self._picture.isNull():
            return
        if (corner := self._corner_at(spot)) is not None:
            self._anchor = self._corners()[corner - 2]
        elif self.frame.contains(spot) and self.frame != self.picture_rect:
            self._grip = spot - self.frame.topLeft()
        else:
            self._anchor = self._within(spot)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        spot = event.position()
        if self._anchor is not None:
            self._stretch(self._anchor, spot)
        elif self._grip is not None:
            self._move(spot - self._grip)
        is_movable = self._corner_at(spot) is None and self.frame.contains(spot)
        self.setCursor(Qt.CursorShape.SizeAllCursor if is_movable else Qt.CursorShape.CrossCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._anchor is not None or self._grip is not None:
            self._anchor = None
            self._grip = None
            self.cropped.emit(self.box)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ARROWS or self._picture.isNull():
            event.ignore()
            return
        across, up = ARROWS[event.key()]
        whole = self.picture_rect
        step = QPointF(across, -up) * _NUDGE * max(whole.width(), whole.height())
        if not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._move(self.frame.topLeft() + step)
        else:
            if self.is_square:
                step += QPointF(step.y(), step.x())
            self._stretch(self.frame.topLeft(), self.frame.bottomRight() + step)
        self.cropped.emit(self.box)

    def _corners(self) -> list[QPointF]:
        frame = self.frame
        return [frame.topLeft(), frame.topRight(), frame.bottomRight(), frame.bottomLeft()]

    def _corner_at(self, spot: QPointF) -> int | None:
        near = (n for n, at in enumerate(self._corners()) if QLineF(at, spot).length() < px(18))
        return next(near, None)

    def _within(self, spot: QPointF, spare: QPointF | None = None) -> QPointF:
        whole = self.picture_rect
        last = whole.bottomRight() - (spare or QPointF())
        x = min(spot.x(), last.x())
        y = min(spot.y(), last.y())
        return QPointF(max(x, whole.left()), max(y, whole.top()))

    def _move(self, corner: QPointF) -> None:
        size = self.frame.size()
        self._take(QRectF(self._within(corner, QPointF(size.width(), size.height())), size))

    def _stretch(self, anchor: QPointF, spot: QPointF) -> None:
        reach = self._within(spot) - anchor
        shorter = min(abs(reach.x()), abs(reach.y()))
        if shorter >= _SMALLEST:
            if self.is_square:
                reach = QPointF(reach.x() / abs(reach.x()), reach.y() / abs(reach.y())) * shorter
            self._take(QRectF(anchor, anchor + reach).normalized())

    def _take(self, frame: QRectF) -> None:
        whole = self.picture_rect
        part = frame.translated(-whole.topLeft())
        edges = (part.left(), part.top(), part.right(), part.bottom())
        left, top, right, bottom = (
            min(max(round(edge / side, 4), 0), 1)
            for edge, side in zip(edges, (whole.width(), whole.height()) * 2, strict=True)
        )
        self.box = left, top, right, bottom
        self.update()
