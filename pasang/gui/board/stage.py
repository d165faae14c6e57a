"""A board and its panels, kept together in the middle of a page, and as large as it allows."""

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from pasang.gui.board.view import BoardView
from pasang.gui.services.themes import ThemeLoader
from pasang.gui.widgets import live
from pasang.gui.widgets.layouts import frame
from pasang.gui.widgets.style import Space, px

_NARROWEST_PANEL = 300
_WIDEST_PANEL = 400


class BoardStage(QWidget):
    """Lays out a board with a panel on its right and, if wanted, another on its left."""

    def __init__(
        self,
        themes: ThemeLoader,
        board: BoardView,
        panel: QLayout,
        left: QLayout | None = None,
        narrowest: int = _NARROWEST_PANEL,
    ) -> None:
        super().__init__()
        self._board = board
        self._narrowest = narrowest
        self._left = frame(left) if left else None
        self._right = frame(panel)
        for part in filter(None, (self._left, board, self._right)):
            part.setParent(self)
        themes.changed.connect(self._arrange)
        live.follow(self, "arrangement", self._arrange)

    def sizeHint(self) -> QSize:
        return QSize(px(900), px(560))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Show:
            self._arrange()
        return super().event(event)

    def _arrange(self) -> None:
        if not self.isVisible():
            return
        gap = px(Space.ROOMY)
        panels = 2 if self._left else 1
        height = self.height() - 2 * gap
        across = self.width() - (2 + panels) * gap
        width = min(round(height * self._board.aspect), across - panels * px(self._narrowest))
        panel = min(px(_WIDEST_PANEL), (across - width) // panels)
        # A short board keeps a tall panel, but not one much taller than itself.
        height = min(height, max(round(width / self._board.aspect), px(640)))
        top = (self.height() - height) // 2
        left = gap + (across - width - panels * panel) // 2
        if self._left:
            self._left.setGeometry(left, top, panel, height)
            left += panel + gap
        self._board.setGeometry(left, top, width, height)
        self._right.setGeometry(left + width + gap, top, panel, height)
