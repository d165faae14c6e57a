"""Controls that hold a value. Each is given the name that a screen reader says."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QLineEdit,
    QSlider,
    QTabWidget,
    QWidget,
)

from pasang.gui.widgets import icons, live, style
from pasang.gui.widgets.buttons import Button
from pasang.gui.widgets.labels import Label
from pasang.gui.widgets.layouts import Part, column, row
from pasang.gui.widgets.style import Space, px
from pasang.system.i18n import tr


def text_field(name: str, text: str = "", hint: str = "", longest: int = 200) -> QLineEdit:
    """A line to type in. While it is empty it shows its hint, or else its name."""
    made = QLineEdit(text, maxLength=longest)
    live.say(made.setAccessibleName, name)
    live.say(made.setPlaceholderText, hint or name)
    return made


def search_field(hint: str) -> QLineEdit:
    """Qt's own button for clearing it would search the desktop's icons, which takes 50 ms."""
    made = text_field(tr("Search"), hint=hint)
    clear = made.addAction(QIcon(), QLineEdit.ActionPosition.TrailingPosition)
    clear.triggered.connect(made.clear)
    clear.setVisible(False)
    made.textChanged.connect(lambda text: clear.setVisible(bool(text)))
    live.follow(clear, "icon", lambda: clear.setIcon(icons.icon("close")))
    return made


def captioned(caption: str, *parts: Part) -> Part:
    """Controls under a small caption."""
    return column(Label(caption, "small"), *parts, gap=Space.TIGHT)


def tabs(pages: Mapping[str, QWidget]) -> QTabWidget:
    """Tabs, by their titles, which follow the language."""
    made = QTabWidget(documentMode=True, usesScrollButtons=False)
    made.tabBar().setDrawBase(False)
    made.tabBar().setExpanding(False)
    for page in pages.values():
        made.addTab(page, "")

    def name_tabs() -> None:
        for index, title in enumerate(pages):
            made.setTabText(index, live.current(title))
        made.tabBar().setAccessibleName(", ".join(map(live.current, pages)))

    live.follow(made, "titles", name_tabs)
    return made


class Choice(QComboBox):
    """One of many values, from a list that drops down."""

    chosen = Signal(object)  # By the player, not by the program.

    def __init__(self, name: str, options: Mapping[Any, str], value: object = None) -> None:
        super().__init__()
        live.say(self.setAccessibleName, name)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setMaxVisibleItems(14)
        self.offer(options, value)
        self.activated.connect(lambda: self.chosen.emit(self.value))

    @property
    def value(self) -> Any:
        """The value that is chosen."""
        return self._values[self.currentIndex()]

    def offer(self, options: Mapping[Any, str], value: object = None) -> None:
        """Replace the list with these values and their names."""

        def name_items() -> None:
            for index, text in enumerate(options.values()):
                self.setItemText(index, live.current(text))

        self._values = list(options)
        self.clear()
        self.addItems([""] * len(options))
        live.follow(self, "items", name_items)
        self.set_value(value)

    def set_value(self, value: object) -> None:
        """Choose a value, or the first if there is no such value."""
        self.setCurrentIndex(self._values.index(value) if value in self._values else 0)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling a page must not change what is on it.

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        side = px(16)
        box = QRectF(self.width() - side - px(8), (self.height() - side) / 2, side, side)
        with QPainter(self) as painter:
            icons.paint(painter, "down", box, style.colours().quiet)


class Segments(QWidget):
    """One of a few values, all on show. The arrow keys move among them."""

    chosen = Signal(object)  # By the player, not by the program.

    def __init__(self, name: str, options: Mapping[Any, str], value: object = None) -> None:
        super().__init__()
        live.say(self.setAccessibleName, name)
        self.buttons = {key: Button(text, role="segment") for key, text in options.items()}
        self._group = QButtonGroup(self)
        for index, button in enumerate(self.buttons.values()):
            button.setCheckable(True)
            self._group.addButton(button, index)
        self.setLayout(row(*self.buttons.values(), gap=Space.TIGHT))
        self.set_value(value)
        self._group.idClicked.connect(lambda: self.chosen.emit(self.value))

    @property
    def value(self) -> Any:
        """The value that is chosen."""
        return list(self.buttons)[self._group.checkedId()]

    def set_value(self, value: object) -> None:
        """Choose a value, or the first if there is no such value."""
        self.buttons.get(value, next(iter(self.buttons.values()))).setChecked(True)


class Switch(QCheckBox):
    """On or off. Its knob is a token that slides, and has a tick when it is on."""

    def __init__(
        self, text: str, is_on: bool = False, command: Callable[[bool], object] | None = None
    ) -> None:
        super().__init__()
        live.say(self.setText, text)
        self.setChecked(is_on)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if command:
            self.clicked.connect(lambda: command(self.isChecked()))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colours = style.colours()
        is_on = self.isChecked()
        height = px(20)
        track = QRectF(1, (self.height() - height) / 2, px(36), height)
        across = track.right() - height / 2 if is_on else track.left() + height / 2
        centre = QPointF(across, track.center().y())
        edge = colours.accent if is_on else colours.quiet
        if self.hasFocus():
            edge = colours.text
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(edge), 2 if self.hasFocus() else 1))
            painter.setBrush(QColor(style.GOLD if is_on else colours.control))
            painter.drawRoundedRect(track, height / 2, height / 2)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(style.ON_GOLD if is_on else colours.quiet))
            radius = height * (0.38 if is_on else 0.28)
            painter.drawEllipse(centre, radius, radius)
            if is_on:
                corner = QPointF(radius, radius) * 0.8
                icons.paint(painter, "tick", QRectF(centre - corner, centre + corner), "#fff")


class Slider(QSlider):
    """A whole number within a range."""

    def __init__(self, name: str, least: int, most: int, value: int) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        live.say(self.setAccessibleName, name)
        self.setRange(least, most)
        self.setPageStep(max(1, (most - least) // 10))
        self.setValue(value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling a page must not change what is on it.
