"""The five slots. Each shows its image, and takes a picture that is dropped on it."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QDragEnterEvent,
    QDropEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from pasang.gui.dialogs import pictures
from pasang.gui.pages.themes.maker.editor import SLOT_NAMES, ThemeEditor
from pasang.gui.pages.themes.tiles import paint_tile
from pasang.gui.widgets import icons, live, style
from pasang.gui.widgets.buttons import Button
from pasang.gui.widgets.layouts import row
from pasang.gui.widgets.lists import CENTRE, write
from pasang.gui.widgets.style import Space, Type, px
from pasang.system.i18n import tr


class Slot(Button):
    """One of the five."""

    def __init__(self, editor: ThemeEditor, role: str) -> None:
        super().__init__("", lambda: editor.select(role), "tile")
        self._editor = editor
        self._role = role
        self.setCheckable(True)
        self.setAcceptDrops(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        live.follow(self, "face", lambda: self.setAccessibleName(tr(SLOT_NAMES[role])))

    def sizeHint(self) -> QSize:
        return QSize(px(64), px(84))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        side = min(self.width() - px(12), self.height() - px(28))
        square = QRectF((self.width() - side) / 2, px(6), side, side)
        frames = self._editor.previewer.frames.get(self._role)
        problems = [problem for problem in self._editor.problems if problem.role == self._role]
        with QPainter(self) as painter:
            paint_tile(painter, square, frames[0] if frames else None)
            caption = QRectF(0, self.height() - px(23), self.width(), px(20))
            write(
                painter,
                caption,
                self.accessibleName(),
                Type.SMALL,
                align=CENTRE,
                bold=self.isChecked(),
            )
            if problems:
                tone = "bad" if problems[0].is_fatal else "notice"
                badge = QRectF(self.width() - px(24), px(2), px(22), px(22))
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(style.colours().solid))
                painter.drawEllipse(badge)
                icons.paint(
                    painter, tone, badge.adjusted(2, 2, -2, -2), getattr(style.colours(), tone)
                )

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(pictures.may_hold_pictures(event.mimeData()))
        if event.isAccepted():
            self._editor.select(self._role)

    def dropEvent(self, event: QDropEvent) -> None:
        self._editor.take_pictures(pictures.pictures_in(event.mimeData()), self._role)


class Slots(QWidget):
    """The arrow keys move among them."""

    def __init__(self, editor: ThemeEditor) -> None:
        super().__init__()
        self.buttons = {role: Slot(editor, role) for role in SLOT_NAMES}
        group = QButtonGroup(self)
        for button in self.buttons.values():
            group.addButton(button)
        self.setLayout(row(*self.buttons.values(), gap=Space.TIGHT))
        editor.changed.connect(lambda: self._show_choice(self.buttons[editor.role]))
        editor.previewer.changed.connect(self.update)

    def _show_choice(self, chosen: Slot) -> None:
        """The focus follows the choice, or two would look chosen."""
        chosen.setChecked(True)
        if any(button.hasFocus() for button in self.buttons.values()):
            chosen.setFocus()
