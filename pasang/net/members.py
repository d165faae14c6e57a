"""The people on a server: who may come in, who is here, and who has lost their connection."""

import hmac
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Protocol

from pasang.files import quoted
from pasang.net.messages import Message
from pasang.net.names import LONGEST_NAME, Name, is_name, name_key, tidy_name
from pasang.net.protocol import Limits, Refusal
from pasang.rules.clock import TimeControl


class Channel(Protocol):
    """One connection."""

    def send(self, *lines: str) -> None: ...

    def close(self, code: str, reason: str) -> None: ...


@dataclass(eq=False)
class Member:
    """Someone who has said HELLO. They outlast their connection while they have a game."""

    name: Name
    channel: Channel | None = None
    version: int = 1
    token: str = field(default_factory=lambda: secrets.token_hex(16))
    is_host: bool = False
    away_since: float = 0
    control: TimeControl | None = None  # For their invitations.

    def send(self, *messages: Message) -> None:
        if self.channel:
            self.channel.send(*(str(each) for each in messages if each.since <= self.version))


class Members:
    """Keeps the door, and finds members by name, connection or token."""

    def __init__(self, password: str, host_password: str, limits: Limits) -> None:
        self._password = password.strip()
        self._host_password = host_password.strip()
        self._limits = limits
        self._by_name: dict[str, Member] = {}
        self._by_channel: dict[Channel, Member] = {}
        self._gave_host_password: dict[Channel, bool] = {}  # For each that has passed the door.
        self.known_when_locked: set[str] | None = None

    def __iter__(self) -> Iterator[Member]:
        return iter(list(self._by_name.values()))

    def __len__(self) -> int:
        return len(self._by_name)

    @property
    def is_locked(self) -> bool:
        return self.known_when_locked is not None

    @property
    def has_password(self) -> bool:
        return bool(self._password)

    def on(self, channel: Channel) -> Member | None:
        return self._by_channel.get(channel)

    def named(self, name: str) -> Member | None:
        return self._by_name.get(name_key(name))

    def find(self, name: str) -> Member:
        if member := self.named(name):
            return member
        raise Refusal("nobody", f"nobody here is called {quoted(name)}")

    def take_password(self, channel: Channel, text: str) -> None:
        is_hosts = bool(self._host_password) and _same_secret(text, self._host_password)
        if self._password and not (is_hosts or _same_secret(text, self._password)):
            channel.close("password", "that is not the password")
        else:  # Only the first try can make a host, so guessing takes a connection each time.
            self._gave_host_password.setdefault(channel, is_hosts)

    def admit(self, channel: Channel, version: int, text: str) -> Member:
        self._check_password(channel)
        name, is_host = tidy_name(text), self._gave_host_password.get(channel, False)
        key, known = name_key(name), self.known_when_locked
        if not is_name(name):
            raise Refusal("name", f"a name is 1 to {LONGEST_NAME} printable characters")
        if key in self._by_name:
            raise Refusal("taken", f"{name} is already in use")
        if not (known is None or key in known or is_host):
            raise Refusal("locked", "the host has locked the room")
        if len(self) >= self._limits.connections:
            raise Refusal("full", "the server is full")
        member = self._by_name[key] = Member(Name(name), is_host=is_host)
        return self._connect(member, channel, version)

    def readmit(self, channel: Channel, version: int, token: str) -> Member:
        if version == 1:  # Later, the token is enough, so that no client need store a password.
            self._check_password(channel)
        member = next((each for each in self if _same_secret(token, each.token)), None)
        if member is None:
            raise Refusal("token", "that token is not known, or has expired")
        if stale := member.channel:
            del self._by_channel[stale]
            stale.close("replaced", "you have rejoined on another connection")
        return self._connect(member, channel, version)

    def disconnect(self, channel: Channel, now: float) -> Member | None:
        self._gave_host_password.pop(channel, None)
        if member := self._by_channel.pop(channel, None):
            member.channel = None
            member.away_since = now
        return member

    def overdue(self, now: float) -> list[Member]:
        """Those who have been away too long."""
        since = now - self._limits.rejoin_seconds
        return [each for each in self if not each.channel and each.away_since <= since]

    def forget(self, member: Member) -> None:
        del self._by_name[name_key(member.name)]
        if member.channel:
            del self._by_channel[member.channel]

    def lock(self) -> None:
        """Those who are here can still come back, as they must after a restart."""
        self.known_when_locked = {*self._by_name, *(self.known_when_locked or ())}

    def unlock(self) -> None:
        self.known_when_locked = None

    def lock_out(self, name: str) -> None:
        if self.known_when_locked:
            self.known_when_locked.discard(name_key(name))

    def _check_password(self, channel: Channel) -> None:
        if self._password and channel not in self._gave_host_password:
            raise Refusal("password", "this server has a password; first say PASSWORD and it")

    def _connect(self, member: Member, channel: Channel, version: int) -> Member:
        member.channel = channel
        member.version = version
        self._by_channel[channel] = member
        return member


def _same_secret(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(), secret.encode())
