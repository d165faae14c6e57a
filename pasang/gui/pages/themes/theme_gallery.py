"""The themes as pictures, each drawn when it first comes into view."""

from pathlib import Path

from PySide6.QtCore import QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform

from pasang.gui.board.painting import picture
from pasang.gui.board.sample import sample
from pasang.gui.board.scene import Scene
from pasang.gui.services.themes import ThemeImages
from pasang.gui.services.worker import Worker
from pasang.gui.widgets import icons, style
from pasang.gui.widgets.lists import CENTRE, ItemList, write
from pasang.gui.widgets.style import Type, px
from pasang.i18n import tr
from pasang.jobs import theme_tasks
from pasang.themes import art
from pasang.themes.library import Theme

_MOST_KEPT = 40


class ThemeGallery(ItemList[Theme]):
    """`faults` has what is wrong with each theme that could not be drawn."""

    def __init__(self) -> None:
        super().__init__(tr("Themes"), grid=True)
        self.pictures: dict[Path, QImage] = {}
        self.faults: dict[Path, str] = {}
        self.painter = Worker(self)
        self._drawing = QTimer(self, singleShot=True)
        self._drawing.timeout.connect(self._draw_next)

    def item_size(self) -> QSize:
        _, width = self.columns(px(150))
        two_rows = (self.viewport().height() - 1) // 2  # The built-in four show whole.
        return QSize(width, max(px(120), min(width + px(22), two_rows)))

    def describe(self, item: Theme) -> str:
        return item.title

    def forget(self, path: Path) -> None:
        self.pictures.pop(path, None)
        self.faults.pop(path, None)

    def paint_item(self, painter: QPainter, box: QRect, item: Theme) -> None:
        square = QRectF(box.adjusted(px(7), px(7), -px(7), -px(29)))
        spare = (square.width() - square.height()) / 2
        square.adjust(spare, 0, -spare, 0)
        brush = QBrush(QColor(style.colours().hover))
        if image := self.pictures.get(item.path):
            side = round(square.width() * self.devicePixelRatioF())
            smooth = Qt.TransformationMode.SmoothTransformation
            brush = QBrush(
                image.scaled(side, side, Qt.AspectRatioMode.KeepAspectRatioByExpanding, smooth)
            )
            scale = square.width() / side
            brush.setTransform(QTransform(scale, 0, 0, scale, square.left(), square.top()))
        elif item.path not in self.faults:
            self._drawing.start()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(brush)
        painter.drawRoundedRect(square, px(6), px(6))
        if item.path in self.faults:
            inset = square.width() / 3
            icons.paint(
                painter, "bad", square.adjusted(inset, inset, -inset, -inset), style.colours().bad
            )
        caption = QRectF(square.left(), square.bottom() + px(2), square.width(), px(22))
        write(painter, caption, item.title, Type.BODY - 1, align=CENTRE)

    def _draw_next(self) -> None:
        view = self.viewport().rect()
        in_view = (
            theme.path
            for place, theme in enumerate(self.items)
            if self.visualRect(self.model().index(place, 0)).intersects(view)
        )
        path = next((p for p in in_view if p not in self.pictures and p not in self.faults), None)
        if self.painter.busy or path is None:
            return

        def drawn(result: art.Art) -> None:
            scene = Scene(sample().cells)
            self.pictures[path] = picture(
                ThemeImages.of(result), scene, art.THUMBNAIL, coordinates=False
            )
            for oldest in list(self.pictures)[:-_MOST_KEPT]:
                del self.pictures[oldest]
            self.viewport().update()

        def failed(problems: str) -> None:
            self.faults[path] = problems
            self.viewport().update()

        self.painter.run(theme_tasks.draw_theme, path, art.THUMBNAIL, done=drawn, failed=failed)
