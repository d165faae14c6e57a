"""Listening for the rooms on the local network. Nothing is sent."""

import time

from PySide6.QtCore import QObject, QRect, QSize, QTimer, Signal
from PySide6.QtGui import QPainter
from PySide6.QtNetwork import QHostAddress, QNetworkProxy, QUdpSocket

from pasang.gui.widgets import style
from pasang.gui.widgets.lists import RIGHT, ItemList, write
from pasang.gui.widgets.style import Type, px
from pasang.i18n import isolated, tr, trn
from pasang.net.announcements import LONGEST_BYTES, FoundRoom, FoundRooms

_READ_EVERY_MS = 250
_DATAGRAMS_AT_ONCE = 200  # In a flood the system drops the rest, and the window carries on.


class RoomFinder(QObject):
    """Keeps `rooms` up to date while it listens."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rooms: list[FoundRoom] = []
        self._found = FoundRooms()
        self._socket = QUdpSocket(self)
        self._socket.setProxy(QNetworkProxy.ProxyType.NoProxy)
        self._timer = QTimer(self, interval=_READ_EVERY_MS)
        self._timer.timeout.connect(self._read)

    def listen(self, port: int) -> bool:
        """Other copies on this computer may listen too. Says whether the port could be had."""
        self.stop()
        sharing = QUdpSocket.BindFlag.ShareAddress | QUdpSocket.BindFlag.ReuseAddressHint
        if self._socket.bind(QHostAddress(QHostAddress.SpecialAddress.AnyIPv4), port, sharing):
            self._timer.start()
        self._read()
        return self._timer.isActive()

    def stop(self) -> None:
        self._timer.stop()
        self._socket.close()

    def _read(self) -> None:
        now = time.monotonic()
        for _ in range(_DATAGRAMS_AT_ONCE):
            if not (self._timer.isActive() and self._socket.hasPendingDatagrams()):
                break
            datagram = self._socket.receiveDatagram(LONGEST_BYTES + 1)
            self._found.hear(
                bytes(datagram.data().data()), datagram.senderAddress().toString(), now
            )
        if (rooms := self._found.listed(now)) != self.rooms:
            self.rooms = rooms
            self.changed.emit()


class RoomList(ItemList[FoundRoom]):
    """Each room's name, with its address, so that two of one name can be told apart."""

    def item_size(self) -> QSize:
        return QSize(px(100), px(54))

    def describe(self, item: FoundRoom) -> str:
        return f"{isolated(item.announcement.name)} – {_details(item)}"

    def paint_item(self, painter: QPainter, box: QRect, item: FoundRoom) -> None:
        colours, box = style.colours(), box.adjusted(px(10), 0, -px(12), 0)
        taken = write(painter, box, tr("Join"), colour=colours.accent, align=RIGHT, bold=True)
        top = box.adjusted(0, px(5), -taken - px(8), -px(25))
        write(painter, top, item.announcement.name, Type.HEADING, bold=True)
        write(painter, top.translated(0, px(21)), _details(item), Type.SMALL, colours.quiet)


def _details(room: FoundRoom) -> str:
    news = room.announcement
    parts = [trn("{n} player", "{n} players", n=news.players)]
    parts += [tr("Locked")] * news.has("locked") + [tr("Password")] * news.has("password")
    return " · ".join([*parts, room.host])
