"""The card through which the coach speaks."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from pasang.gui.widgets import live
from pasang.gui.widgets.buttons import Button
from pasang.gui.widgets.labels import ElidedLabel, Label
from pasang.gui.widgets.layouts import column, row, set_role, tall
from pasang.gui.widgets.style import Space, px


class CoachCard(QFrame):
    """A heading with a button beside it, and room for three lines, so that little jumps."""

    def __init__(self, button: Button) -> None:
        super().__init__()
        self.heading = tall(ElidedLabel(role="strong"), 28)
        self.words = Label()
        self.words.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignAbsolute)
        top = row(self.heading, button, grow=self.heading)
        self.setLayout(column(top, self.words, margin=Space.SNUG, gap=2, grow=self.words))
        live.follow(self, "height", lambda: self.setMinimumHeight(px(112)))

    @property
    def text(self) -> str:
        return f"{self.heading.text()}. {self.words.text()}"

    def say(self, heading: str, words: str, role: str = "card") -> None:
        self.heading.say(heading)
        self.words.say(words)
        set_role(self, role)
