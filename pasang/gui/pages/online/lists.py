"""The lobby's lists: of players, of invitations and of games."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter

from pasang.gui.widgets import style
from pasang.gui.widgets.lists import RIGHT, ItemList, write
from pasang.gui.widgets.style import Type, px
from pasang.gui.widgets.thumbnails import paint_thumbnail
from pasang.i18n import isolated, tr
from pasang.net.messages import TableListed
from pasang.net.protocol import Status
from pasang.net.tables import Terms
from pasang.rules import Side
from pasang.rules.terms import rules_name

FREE = (Status.WAITING, Status.WATCHING, Status.SEEKING)


class PlayerList(ItemList[tuple[str, Status]]):
    """Each name, and what that player is doing."""

    def item_size(self) -> QSize:
        return QSize(px(100), px(34))

    def describe(self, item: tuple[str, Status]) -> str:
        return f"{isolated(item[0])} – {_status_name(item[1])}"

    def paint_item(self, painter: QPainter, box: QRect, item: tuple[str, Status]) -> None:
        name, status = item
        box = box.adjusted(px(10), 0, -px(10), 0)
        colour = style.colours().good if status in FREE else style.colours().quiet
        taken = write(painter, box, _status_name(status), Type.SMALL, colour, RIGHT)
        write(painter, box.adjusted(0, 0, -taken - px(8), 0), name, bold=True)


class OfferList(ItemList[tuple[str, Terms]]):
    """Each invitation, with its pattern, rules and clock."""

    def item_size(self) -> QSize:
        return QSize(px(100), px(62))

    def describe(self, item: tuple[str, Terms]) -> str:
        name, terms = item
        return f"{isolated(name)} – {rules_name(terms.rules)}, {_clock_name(terms)}"

    def paint_item(self, painter: QPainter, box: QRect, item: tuple[str, Terms]) -> None:
        name, terms = item
        picture = QRect(box.left(), box.top() + px(4), px(64), px(54))
        paint_thumbnail(painter, picture, terms.pattern.cells)
        line = QRect(picture.right() + px(4), box.top() + px(4), box.width() - px(76), px(20))
        write(painter, line, name, bold=True)
        for text in (rules_name(terms.rules), _clock_name(terms)):
            line.translate(0, px(17))
            write(painter, line, text, Type.SMALL, style.colours().quiet)


class TableList(ItemList[TableListed]):
    """Each game in progress, as its players' names in their colours."""

    def item_size(self) -> QSize:
        return QSize(px(100), px(50))

    def describe(self, item: TableListed) -> str:
        blue, red = (isolated(item.names.of(side)) for side in Side)
        return tr("{blue} against {red}", blue=blue, red=red)

    def paint_item(self, painter: QPainter, box: QRect, item: TableListed) -> None:
        line = QRect(box.left() + px(10), box.top() + px(4), box.width() - px(20), px(21))
        for side in Side:
            write(painter, line, item.names.of(side), colour=style.colours().of(side), bold=True)
            line.translate(0, line.height())


def _clock_name(terms: Terms) -> str:
    return terms.control.title if terms.control else tr("No clock")


def _status_name(status: Status) -> str:
    return {
        Status.WAITING: tr("Waiting"),
        Status.PLAYING: tr("Playing"),
        Status.WATCHING: tr("Watching"),
        Status.SEEKING: tr("Wants a game"),
    }.get(status, tr("Away"))
