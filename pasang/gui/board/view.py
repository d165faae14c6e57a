"""A board that shows a scene, and turns mouse and keys into points. Subclasses use them."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QSize, Qt, QTimer
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from pasang.gui.board import painting
from pasang.gui.board.easel import Easel
from pasang.gui.board.scene import Scene
from pasang.gui.skin import ROLES, SkinLoader
from pasang.i18n import tr
from pasang.play.narration import cell_name
from pasang.rules import GADONG, POINTS, SIZE, Point
from pasang.rules.geometry import offset

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}
_ACTIVATORS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_RESIZE_SETTLES_MS = 150


class BoardView(QWidget):
    def __init__(self, skins: SkinLoader) -> None:
        super().__init__()
        self.cells = "".join("+" if point == GADONG else "." for point in POINTS)
        self.flipped, self.coordinates, self.lively = False, True, True
        self.cursor_point: Point | None = None  # Shown only once the keyboard is in use.
        self.announcement = ""
        self._resting_cursor = Point(GADONG.file, 2)
        self._skins, self._frame = skins, 0
        self._easel: Easel | None = None
        self._settling = QTimer(self, singleShot=True, interval=_RESIZE_SETTLES_MS)
        self._settling.timeout.connect(self.refit)
        self._idle = QTimer(self)
        self._idle.timeout.connect(self._next_frame)
        # Invisible labels give screen readers a named, focusable object on each point.
        self._labels = {point: QLabel(self) for point in POINTS}
        for label in self._labels.values():
            label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            label.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            label.setGeometry(0, 0, 0, 0)
        self.setAccessibleName(tr("Board"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setMinimumSize(320, 320)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        skins.changed.connect(self.refit)

    def scene(self) -> Scene:
        return Scene(self.cells, cursor=self.cursor_point)

    def activate(self, point: Point) -> None:
        """Enter or Space was pressed with the cursor on a point."""

    def describe(self, point: Point) -> str:
        return f"{point}, {cell_name(self.cells[offset(point)])}"

    @property
    def easel(self) -> Easel:
        ratio = self.devicePixelRatioF()
        if self._easel is None or (self._easel.area, self._easel.ratio) != (self.size(), ratio):
            self._easel = Easel(
                self._skins.skin,
                self.size(),
                ratio,
                flipped=self.flipped,
                coordinates=self.coordinates,
                rough=self._settling.isActive(),
            )
        return self._easel

    def point_at(self, spot: QPointF) -> Point | None:
        return self.easel.point_at(spot)

    def refit(self) -> None:
        """Take up a new skin, size or option."""
        self._easel = None
        skin = self._skins.skin
        if self.isVisible():
            shown = skin.board.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
            self._skins.need(max(shown.width(), shown.height()) * self.devicePixelRatioF() * 0.96)
        self._pace_idle_animation(self.isVisible())
        self.update()

    def refresh(self) -> None:
        for point, label in self._labels.items():
            label.setAccessibleName(self.describe(point))
        self.update()

    def announce(self, text: str) -> None:
        self.announcement = text
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def move_cursor(self, point: Point | None) -> None:
        self._resting_cursor = point or self.cursor_point or self._resting_cursor
        self.cursor_point = point
        if point:
            self._labels[point].setGeometry(self.easel.square(point).toRect())
            self._labels[point].setFocus()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(560, 560)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painting.paint(painter, self.easel, replace(self.scene(), frame=self._frame))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.isVisible() and self._easel:
            self._settling.start()

    def showEvent(self, event: QShowEvent) -> None:
        self.refit()

    def hideEvent(self, event: QHideEvent) -> None:
        self._pace_idle_animation(False)

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.DevicePixelRatioChange:
            self._settling.start()
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        tabbed = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        if tabbed and self.hasFocus():  # A dialog feigns a Tab as it opens.
            self.cursor_point = self._resting_cursor
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, cursor = event.key(), self.cursor_point
        if key == Qt.Key.Key_Escape and cursor:
            self.move_cursor(None)
        elif key not in ARROWS and key not in _ACTIVATORS:
            event.ignore()
        elif cursor is None:
            self.move_cursor(self._resting_cursor)
        elif key in _ACTIVATORS:
            self.activate(cursor)
        else:
            way = -1 if self.flipped else 1
            moved = (at + way * step for at, step in zip(cursor, ARROWS[key], strict=True))
            self.move_cursor(Point(*(min(max(at, 0), SIZE - 1) for at in moved)))

    def _pace_idle_animation(self, visible: bool) -> None:
        skin = self._skins.skin
        if visible and self.lively and any(len(frames) > 1 for frames in skin.frames.values()):
            self._idle.start(round(1000 / skin.manifest.frame_rate))
        else:
            self._idle.stop()

    def _next_frame(self) -> None:
        """Repaint only the pieces that change."""
        self._frame += 1
        skin = self._skins.skin
        for cell, role in ROLES.items():
            if len(skin.frames[cell]) > 1:
                for point in (p for p, c in zip(POINTS, self.cells, strict=True) if c == cell):
                    square = self.easel.square(point, skin.manifest.piece_size(role))
                    self.update(square.toAlignedRect())
