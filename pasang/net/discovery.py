"""Finding a room: a player broadcasts a question, and each host answers it directly.

Windows lets in an answer to one's own broadcast with no firewall rule, so a player never listens
on a port. Every failure to send is passed over, since the network may be up the next time.
"""

import contextlib
import ipaddress
import math
import socket
import threading
from collections.abc import Callable
from time import monotonic

from pasang.net import addresses
from pasang.net.addresses import Address
from pasang.net.announcements import LONGEST_BYTES, QUESTION, Announcement, FoundRoom, FoundRooms

EVERY_SECONDS = 1.5
EVERY_ADDRESS = "0.0.0.0"
LOOPBACK = "127.255.255.255"  # Unlike 127.0.0.1, it reaches every listener on this machine.

_DATAGRAMS_AT_ONCE = 100  # In a flood the system drops the rest.
_PAUSE_SECONDS = 0.1


class RoomSearch:
    """Asks for rooms, and collects the answers. `poll` must be called a few times a second."""

    def __init__(self, destination: Address) -> None:
        self._destination = destination
        self._socket = _new_socket()
        self._found = FoundRooms()
        self._asked_at = -math.inf

    def poll(self) -> list[FoundRoom]:
        """Ask again if it is time to, and give the rooms that have answered lately."""
        now = monotonic()
        if now - self._asked_at >= EVERY_SECONDS:
            self._asked_at = now
            for target in _targets(self._destination):
                _send(self._socket, QUESTION, target)
        for data, sender in _waiting(self._socket):
            self._found.hear(data, sender.host, now)
        return self._found.listed(now)

    def close(self) -> None:
        """Give up the socket."""
        self._socket.close()


class Beacon:
    """Answers the questions for one room, and announces it to whoever only listens."""

    def __init__(
        self, host: str, destination: Address, describe: Callable[[], Announcement]
    ) -> None:
        """`host` is the address that the room is served on, from which its answers must come."""
        self._host = host
        self._destination = destination
        self._describe = describe

    def run(self, stopping: threading.Event) -> None:
        """Carry on until `stopping` is set."""
        with _new_socket() as listener, _new_socket() as own_sender:
            # Other rooms on this computer share the port. If another program has it to itself,
            # the room can still be joined by its address.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            with contextlib.suppress(OSError):
                listener.bind((EVERY_ADDRESS, self._destination.port))
            sender = listener
            if self._host != EVERY_ADDRESS:
                sender = own_sender
                with contextlib.suppress(OSError):
                    sender.bind((self._host, 0))
            self._keep_answering(listener, sender, stopping)

    def _keep_answering(
        self, listener: socket.socket, sender: socket.socket, stopping: threading.Event
    ) -> None:
        announced_at = -math.inf
        while not stopping.is_set():
            targets = [asker for data, asker in _waiting(listener) if data == QUESTION]
            if monotonic() - announced_at >= EVERY_SECONDS:
                announced_at = monotonic()
                targets += _targets(self._destination)
            for target in filter(self._can_reach_room, targets):
                _send(sender, str(self._describe()).encode(), target)
            stopping.wait(_PAUSE_SECONDS)

    def _can_reach_room(self, other: Address) -> bool:
        return _is_loopback(other.host) or not _is_loopback(self._host)


def _is_loopback(host: str) -> bool:
    return ipaddress.ip_address(host).is_loopback


def _targets(destination: Address) -> list[Address]:
    """Windows sends a broadcast to everyone on one network only, so each is named."""
    if destination.host:
        return [destination]
    hosts = {str(each.network.broadcast_address) for each in addresses.own_networks()}
    return [Address(host, destination.port) for host in hosts or {LOOPBACK}]


def _new_socket() -> socket.socket:
    made = socket.socket(type=socket.SOCK_DGRAM)
    made.setblocking(False)
    made.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
    return made


def _send(sender: socket.socket, data: bytes, target: Address) -> None:
    with contextlib.suppress(OSError):
        sender.sendto(data, target)


def _waiting(receiver: socket.socket) -> list[tuple[bytes, Address]]:
    """The datagrams that have arrived, each with its sender."""
    arrived = []
    for _ in range(_DATAGRAMS_AT_ONCE):
        try:
            data, sender = receiver.recvfrom(LONGEST_BYTES + 1)
        except BlockingIOError:
            break
        except OSError:
            continue  # So Windows reports a datagram that is too long, or one that was refused.
        arrived.append((data, Address(*sender)))
    return arrived
