"""The round pictures of the opponents and of the players, which are SVG files in `pictures`."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from pasang.gui.widgets.layouts import tall, wide
from pasang.system.i18n import mark

PLAYERS_PICTURES = {
    "simpur": mark("Simpur flower"),
    "kite": mark("Kite"),
    "boat": mark("Boat"),
    "top": mark("Spinning top"),
    "star": mark("Star"),
    "sun": mark("Sun"),
    "rambutan": mark("Rambutan"),
    "butterfly": mark("Butterfly"),
    "fish": mark("Fish"),
    "drum": mark("Drum"),
    "leaf": mark("Leaf"),
    "gong": mark("Gong"),
}


def players_picture(setting: str) -> str:
    """The picture that a setting names, or the first if it names none."""
    return setting if setting in PLAYERS_PICTURES else next(iter(PLAYERS_PICTURES))


def paint(painter: QPainter, name: str, box: QRectF) -> None:
    """Paint a picture to fill a box."""
    _renderer(name).render(painter, box)


class Portrait(QWidget):
    """One picture, at a fixed size."""

    def __init__(self, side: int) -> None:
        super().__init__()
        self.name = ""
        tall(wide(self, side), side)

    def show_picture(self, name: str) -> None:
        """Change the picture."""
        self.name = name
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.name:
            with QPainter(self) as painter:
                paint(painter, self.name, QRectF(self.rect()))


@cache
def _renderer(name: str) -> QSvgRenderer:
    return QSvgRenderer((Path(__file__).with_name("pictures") / f"{name}.svg").read_bytes())
