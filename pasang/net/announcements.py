"""How a room is found: its host repeats a short UDP datagram, and others only listen."""

import contextlib
import ipaddress
import socket
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from pasang.errors import PasangError
from pasang.files import quoted
from pasang.i18n import tr
from pasang.net import protocol
from pasang.net.lines import Line, split
from pasang.net.names import Name, is_name

EVERY_SECONDS = 1.5
LONGEST_BYTES = 256
LOOPBACK = "127.255.255.255"  # Unlike 127.0.0.1, it reaches every listener on this machine.
EVERYONE = "255.255.255.255"

_FORGOTTEN_AFTER_SECONDS = 7
_MOST_ROOMS = 24
_MOST_ROOMS_AN_ADDRESS = 3

Destination = tuple[str, int]


class _Datagram(Line):
    """Any line that is sent by UDP."""


@dataclass(frozen=True)
class Announcement(_Datagram, word="PASANG-ROOM"):
    """`flags` is "open", or some of "password", "tls" and "locked", joined by commas."""

    port: int
    players: int
    flags: str
    name: Name

    def has(self, flag: str) -> bool:
        return flag in self.flags.split(",")


def read_destination(text: str) -> Destination:
    """An IPv4 address, with or without a port. Without an address, it is empty."""
    host, _, port = "".join(text.split()).partition(":")
    with contextlib.suppress(ValueError):
        if 0 < (number := int(port or protocol.ANNOUNCEMENT_PORT)) < 65536:
            return host and str(ipaddress.IPv4Address(host)), number
    raise PasangError(
        tr("{text} is not an address to announce to, such as 192.168.1.255", text=quoted(text))
    )


def announce(announcement: Announcement, destinations: Iterable[Destination]) -> None:
    """A network that is down is passed over, since it may be up the next time."""
    for destination in destinations:
        with contextlib.suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as sender:
            sender.setblocking(False)
            sender.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
            sender.sendto(str(announcement).encode(), destination)


class FoundRoom(NamedTuple):
    """An announcement, and where it came from. It cannot name another machine."""

    host: str
    announcement: Announcement

    @property
    def address(self) -> tuple[str, int]:
        return self.host, self.announcement.port


class FoundRooms:
    """The rooms heard of lately, in the order in which they came. None pushes another out."""

    def __init__(self) -> None:
        self._rooms: dict[tuple[str, int], tuple[FoundRoom, float]] = {}

    def hear(self, data: bytes, host: str, now: float) -> None:
        if not (announcement := _read(data)):
            return
        room, known = FoundRoom(host, announcement), self.listed(now)
        is_crowded = sum(each.host == host for each in known) >= _MOST_ROOMS_AN_ADDRESS
        if room.address in self._rooms or not (is_crowded or len(known) >= _MOST_ROOMS):
            self._rooms[room.address] = room, now

    def listed(self, now: float) -> list[FoundRoom]:
        for room, heard in list(self._rooms.values()):
            if now - heard > _FORGOTTEN_AFTER_SECONDS:
                del self._rooms[room.address]
        return [room for room, _ in self._rooms.values()]


def _read(data: bytes) -> Announcement | None:
    with contextlib.suppress(ValueError):
        word, rest = split(data.decode(), 1)
        if word == Announcement.word and len(data) <= LONGEST_BYTES:
            found = Announcement.read(rest)
            if 0 < found.port < 65536 and 0 <= found.players < 10_000 and is_name(found.name):
                return found
    return None
