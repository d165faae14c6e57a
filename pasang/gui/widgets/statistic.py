"""A number that matters, with its name beneath."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from pasang.gui.widgets.labels import ElidedLabel, IconLabel, Label
from pasang.gui.widgets.layouts import column, row
from pasang.gui.widgets.style import Space


class Statistic(QWidget):
    """Figures in a row share it equally."""

    def __init__(self, name: str, icon: str = "") -> None:
        super().__init__()
        self.number = Label(role="title", wrap=False)
        self._aside = Label(role="small", wrap=False)
        picture = [IconLabel(icon, side=20)] if icon else []
        top = row(None, *picture, self.number, self._aside, None, gap=2)
        self.setLayout(column(top, ElidedLabel(name, "small").centred(), gap=Space.NONE))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def say(self, number: object, aside: str = "") -> None:
        """Show a number, and perhaps a small remark beside it."""
        self.number.say(str(number))
        self._aside.say(aside)
        self._aside.setVisible(bool(aside))
