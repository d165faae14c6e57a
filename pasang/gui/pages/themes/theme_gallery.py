"""The themes as pictures."""

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter

from pasang.gui.pages.themes.thumbnails import Thumbnails
from pasang.gui.pages.themes.tiles import paint_fault, paint_tile
from pasang.gui.widgets.lists import CENTRE, ItemList, write
from pasang.gui.widgets.style import Type, px
from pasang.system.i18n import isolated, tr
from pasang.themes.library import Theme


class ThemeGallery(ItemList[Theme]):
    """Each is drawn when it first comes into view."""

    def __init__(self, thumbnails: Thumbnails) -> None:
        super().__init__(tr("Themes"), grid=True)
        self._thumbnails = thumbnails
        thumbnails.drawn.connect(self.viewport().update)

    def item_size(self) -> QSize:
        _, width = self.columns(px(150))
        two_rows = (self.viewport().height() - 1) // 2  # The built-in four show whole.
        return QSize(width, max(px(120), min(width + px(22), two_rows)))

    def describe(self, item: Theme) -> str:
        """Themes of one name are told apart by their folders."""
        names = [theme.name for theme in self.items]
        if item.is_built_in or names.count(item.name) == 1:
            return item.title
        return f"{isolated(item.name)} ({isolated(item.path.stem)})"

    def paint_item(self, painter: QPainter, box: QRect, item: Theme) -> None:
        square = QRectF(box.adjusted(px(7), px(7), -px(7), -px(29)))
        spare = (square.width() - square.height()) / 2
        square.adjust(spare, 0, -spare, 0)
        paint_tile(painter, square, self._thumbnails.picture(item.path))
        if item.path in self._thumbnails.faults:
            paint_fault(painter, square)
        caption = QRectF(box.left() + px(4), square.bottom() + px(2), box.width() - px(8), px(22))
        write(painter, caption, self.describe(item), Type.BODY - 1, align=CENTRE)
