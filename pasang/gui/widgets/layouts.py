"""Rows, columns and cards, spaced on the scale. In any of them, None is a stretch."""

from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from pasang.gui.widgets import live
from pasang.gui.widgets.style import Space, px

Part = QWidget | QLayout | None
Box = TypeVar("Box", bound=QBoxLayout)
AnyLayout = TypeVar("AnyLayout", bound=QLayout)
AnyWidget = TypeVar("AnyWidget", bound=QWidget)


def row(
    *parts: Part, margin: int = Space.NONE, gap: int = Space.SNUG, grow: Part = None
) -> QHBoxLayout:
    """`grow` is the part that takes the room that is left."""
    return _filled(spaced(QHBoxLayout(), margin, gap), parts, grow)


def column(
    *parts: Part, margin: int = Space.NONE, gap: int = Space.SNUG, grow: Part = None
) -> QVBoxLayout:
    return _filled(spaced(QVBoxLayout(), margin, gap), parts, grow)


def halves(left: Part, right: Part) -> QHBoxLayout:
    both = row(left, right, gap=Space.ROOMY)
    both.setStretch(0, 1)
    both.setStretch(1, 1)
    return both


def spaced(layout: AnyLayout, margin: int = Space.NONE, gap: int = Space.SNUG) -> AnyLayout:
    def space() -> None:
        layout.setContentsMargins(*[px(margin)] * 4)
        layout.setSpacing(px(gap))

    live.follow(layout, "spacing", space)
    return layout


def frame(layout: QLayout, role: str = "") -> QFrame:
    made = QFrame()
    made.setLayout(layout)
    made.setProperty("role", role)
    return made


def card(*parts: Part, gap: int = Space.SNUG, grow: Part = None) -> QFrame:
    return frame(column(*parts, margin=Space.ROOMY, gap=gap, grow=grow), "card")


def scrolling(layout: QLayout) -> QScrollArea:
    """For what may be taller than a small screen."""
    area = QScrollArea(widgetResizable=True)
    area.setWidget(frame(layout))
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return area


def wide(widget: AnyWidget, width: int) -> AnyWidget:
    live.follow(widget, "width", lambda: widget.setFixedWidth(px(width)))
    return widget


def tall(widget: AnyWidget, height: int) -> AnyWidget:
    live.follow(widget, "height", lambda: widget.setFixedHeight(px(height)))
    return widget


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)
            widget.update()


def _filled(box: Box, parts: tuple[Part, ...], grow: Part) -> Box:
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QWidget):
            box.addWidget(part, int(part is grow))
        else:
            box.addLayout(part, int(part is grow))
    return box
