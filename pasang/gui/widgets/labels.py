"""Text on a page. It is always plain, so that nothing a player types can become markup."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from pasang.gui.widgets import icons, live, style


class Label(QLabel):
    """Plain text that follows the language. Its role is a style, such as "title" or "quiet"."""

    def __init__(self, text: str = "", role: str = "", *, wrap: bool = True) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
        self.setProperty("role", role)
        # A name in Jawi would otherwise jump to the right.
        self.setAlignment(
            Qt.AlignmentFlag.AlignLeft
            | Qt.AlignmentFlag.AlignAbsolute
            | Qt.AlignmentFlag.AlignVCenter
        )
        self.say(text)

    def say(self, text: str) -> None:
        """Change the text."""
        live.say(self.setText, text)

    def centred(self) -> "Label":
        """Centre the text, and give the label back."""
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        return self


class ElidedLabel(Label):
    """One line, which ends in an ellipsis rather than widen its page."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(text, role, wrap=False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        self.ensurePolished()
        return QSize(0, self.fontMetrics().height())  # Whatever the script.

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


class IconLabel(QLabel):
    """An icon on its own, in one of the palette's colours."""

    def __init__(self, name: str, colour: str = "accent", side: int = 22) -> None:
        super().__init__()
        self._side = side
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.show_icon(name, colour)

    def show_icon(self, name: str, colour: str) -> None:
        """Change the icon. `colour` names one of the palette's."""

        def draw() -> None:
            shade = getattr(style.colours(), colour)
            self.setPixmap(icons.pixmap(name, style.px(self._side), shade))

        live.follow(self, "icon", draw)


def clipped(text: str, length: int) -> str:
    """Text of at most so many characters, with an ellipsis if it was longer."""
    return text if len(text) <= length else f"{text[: length - 1]}…"
