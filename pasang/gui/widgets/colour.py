"""Choosing a colour from a palette, or by its code. Colours are #aarrggbb, as a theme's are."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QFrame

from pasang.gui.widgets import live, style
from pasang.gui.widgets.buttons import Button
from pasang.gui.widgets.inputs import text_field
from pasang.gui.widgets.labels import Label
from pasang.gui.widgets.layouts import column, row
from pasang.gui.widgets.lists import ItemList
from pasang.gui.widgets.style import Space, px
from pasang.system.i18n import mark, tr
from pasang.themes.manifest import NO_COLOUR, read_colour, written_colour

# Each from pale to deep.
_HUES = {
    mark("Grey"): "#f6f1e6 #c3c3c6 #8d949b #55565c #26242b",
    mark("Brown"): "#ecd7b0 #cfae7c #c8924e #8a5a2c #4a2c14",
    mark("Red"): "#ffc9c0 #f57a6a #e02d26 #a3171c #5e0e16",
    mark("Orange"): "#ffdcae #ffb054 #f27a12 #b8520a #6e3008",
    mark("Yellow"): "#fff5b8 #ffe45c #efbd25 #b3891a #6b5410",
    mark("Green"): "#cdeebb #84cc6a #3f9c40 #246b34 #12401f",
    mark("Teal"): "#bff0e4 #4fe3c1 #14a38c #1c6d62 #0c3d3a",
    mark("Blue"): "#c6e2ff #62aef5 #1f6fe0 #1a45a0 #121f58",
    mark("Purple"): "#e6d0ff #b98af0 #8347cf #582a92 #2f1652",
    mark("Pink"): "#ffd3e8 #ff8fc4 #e5408f #a31f66 #5c1240",
}
_SHADES = 5
_CELL = 30


def _paint_swatch(painter: QPainter, box: QRectF, colour: str) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(style.colours().quiet), 1))
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(box, box.width() / 4, box.width() / 4)
    if colour == NO_COLOUR:
        painter.drawLine(box.bottomLeft(), box.topRight())


class ColourButton(Button):
    """Shows a colour, and opens a palette."""

    chosen = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__(name, self._open, "swatch")
        self.colour = NO_COLOUR
        self.may_be_none = False
        live.follow(self, "swatch", self._draw)

    def show_colour(self, colour: str) -> None:
        """Show a colour, without saying that it was chosen."""
        if colour != self.colour:
            self.colour = colour
            self._draw()

    def _draw(self) -> None:
        side = px(20)
        swatch = QPixmap(3 * side, 3 * side)
        swatch.setDevicePixelRatio(3)
        swatch.fill(Qt.GlobalColor.transparent)
        with QPainter(swatch) as painter:
            _paint_swatch(painter, QRectF(1, 1, side - 2, side - 2), self.colour)
        self.setIcon(QIcon(swatch))
        self.setIconSize(QSize(side, side))
        self.setAccessibleDescription(written_colour(self.colour))

    def _open(self) -> None:
        popup = ColourPopup(self)
        popup.adjustSize()
        room = self.screen().availableGeometry()
        below = self.mapToGlobal(self.rect().bottomLeft())
        top = below.y() + 2
        if top + popup.height() > min(room.bottom(), self.window().geometry().bottom()):
            top -= popup.height() + self.height() + 4
        right = min(room.right(), self.window().geometry().right())
        popup.move(min(below.x(), right - popup.width()), max(top, room.top()))
        popup.show()
        popup.palette_list.setFocus()


class ColourPopup(QFrame):
    """The palette of a `ColourButton`. It closes once a colour is chosen."""

    def __init__(self, button: ColourButton) -> None:
        super().__init__(button, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "popup")
        self._button = button
        self.palette_list = _Swatches(button.colour)
        self.code = text_field(tr("Colour code"), written_colour(button.colour), longest=40)
        self._complaint = Label(role="alarm")
        self._complaint.hide()
        none = [Button(tr("None"), lambda: self._choose(NO_COLOUR))] if button.may_be_none else []
        entry = row(self.code, *none, grow=self.code)
        self.setLayout(column(self.palette_list, entry, self._complaint, margin=Space.SNUG))
        self.palette_list.picked.connect(lambda: self._choose(self.palette_list.current))
        self.code.returnPressed.connect(self._read_code)

    def _read_code(self) -> None:
        try:
            self._choose(read_colour(self.code.text().strip()))
        except ValueError as error:
            self._complaint.say(str(error))
            self._complaint.show()

    def _choose(self, colour: str | None) -> None:
        self.close()
        if colour and (self._button.may_be_none or colour != NO_COLOUR):
            self._button.chosen.emit(colour)


class _Swatches(ItemList[str]):
    """A column for each hue."""

    def __init__(self, current: str) -> None:
        super().__init__(tr("Colours"), grid=True)
        self._names = {
            f"#ff{shades.split()[n][1:]}": f"{tr(hue)} {n + 1}"
            for n in range(_SHADES)
            for hue, shades in _HUES.items()
        }
        self.show_items(list(self._names))
        self.choose(self.items.index(current) if current in self.items else None)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedSize(px(_CELL) * len(_HUES) + px(18), px(_CELL) * _SHADES + px(16))

    def item_size(self) -> QSize:
        return QSize(px(_CELL), px(_CELL))

    def describe(self, item: str) -> str:
        return self._names[item]

    def paint_item(self, painter: QPainter, box: QRect, item: str) -> None:
        _paint_swatch(painter, QRectF(box).adjusted(px(4), px(4), -px(4), -px(4)), item)
