"""Addresses as people type and read them, and those that this computer has."""

import contextlib
import ipaddress
import socket
from typing import NamedTuple

import psutil

from pasang.net import protocol
from pasang.system.errors import PasangError
from pasang.system.i18n import tr
from pasang.system.text import quoted


class Address(NamedTuple):
    """A computer, and a port on it."""

    host: str
    port: int

    def __str__(self) -> str:
        """As someone would type it: the usual port is left out."""
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.port == protocol.PORT else f"{host}:{self.port}"


def is_port(number: int) -> bool:
    """Whether a connection can be made to this number."""
    return 0 < number < 65536


def parse_address(text: str) -> Address:
    """A room's host, with or without a port, as people type or paste it."""
    _, _, address = "".join(text.split()).rpartition("://")
    address = address.rstrip("/")
    host, colon, port = address.rpartition(":")
    is_bare_ipv6 = ":" in host and not host.endswith("]")
    if is_bare_ipv6 or not colon:
        host = address
        port = ""
    host = host.strip("[]")
    port = port or str(protocol.PORT)
    if not (host and port.isdecimal() and len(port) < 6 and is_port(int(port))):
        raise PasangError(tr("Type the address that the host sees, such as 192.168.1.20."))
    return Address(host, int(port))


def parse_destination(text: str) -> Address:
    """Where rooms are announced and looked for. With no host, that is every network."""
    host, _, port = "".join(text.split()).partition(":")
    with contextlib.suppress(ValueError):
        number = int(port or protocol.DISCOVERY_PORT)
        if is_port(number):
            return Address(str(ipaddress.IPv4Address(host)) if host else "", number)
    raise PasangError(
        tr("{text} is not an address to announce to, such as 192.168.1.255", text=quoted(text))
    )


def own_networks() -> list[ipaddress.IPv4Interface]:
    """This computer's address on each network that is up now, apart from loopback."""
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        ipaddress.IPv4Interface(f"{entry.address}/{entry.netmask or 32}")
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in working and entry.family == socket.AF_INET
    ]
    return [each for each in found if not each.ip.is_loopback]


def own_addresses(port: int) -> list[Address]:
    """What others can type to reach a port of this computer. It is empty with no network."""
    hosts = [each.ip for each in own_networks()]
    # A computer gives itself a link-local address when nothing else has given it one.
    given = [host for host in hosts if not host.is_link_local]
    return [Address(str(host), port) for host in given or hosts]
