"""One of a dozen or so round pictures, all on show."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QSizePolicy, QWidget

from pasang.gui.components import portraits
from pasang.gui.widgets import icons, live, style
from pasang.gui.widgets.buttons import Button
from pasang.gui.widgets.layouts import spaced
from pasang.gui.widgets.style import Space, px

_SIDE = 42


class PictureButton(Button):
    """A picture, perhaps with a small badge."""

    def __init__(self, picture: str, name: str) -> None:
        super().__init__(name, role="flat")
        self.badge = ""  # An icon's name.
        self._picture = picture
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(_SIDE), px(_SIDE))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        side = min(self.width(), self.height()) - px(6)
        box = QRectF((self.width() - side) / 2, (self.height() - side) / 2, side, side)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            portraits.paint(painter, self._picture, box)
            if self.badge:
                spot = QRectF(box.right() - px(13), box.bottom() - px(13), px(16), px(16))
                painter.setPen(QColor(style.ON_GOLD))
                painter.setBrush(QColor(style.GOLD if self.badge == "star" else "#bfeccb"))
                painter.drawEllipse(spot)
                icons.paint(painter, self.badge, spot.adjusted(2, 2, -2, -2), style.ON_GOLD)


class PictureGrid(QWidget):
    """The arrow keys move among the pictures."""

    chosen = Signal(str)  # By the player, not by the program.

    def __init__(self, name: str, pictures: Mapping[str, str], across: int) -> None:
        super().__init__()
        live.say(self.setAccessibleName, name)
        self.buttons = {key: PictureButton(key, title) for key, title in pictures.items()}
        self._group = QButtonGroup(self)
        grid = spaced(QGridLayout(self), Space.NONE, Space.NONE)
        for place, button in enumerate(self.buttons.values()):
            self._group.addButton(button, place)
            grid.addWidget(button, *divmod(place, across))
        self._group.idClicked.connect(lambda: self.chosen.emit(self.value))

    @property
    def value(self) -> str:
        """The key of the chosen picture."""
        return list(self.buttons)[self._group.checkedId()]

    def set_value(self, key: str) -> None:
        """Choose a picture."""
        self.buttons[key].setChecked(True)
