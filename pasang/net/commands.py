"""The lines that a client sends. `protocol.HELP` says what each does."""

from dataclasses import dataclass

from pasang.net.lines import Line, split
from pasang.rules import RuleSet
from pasang.rules.clock import TimeControl


class Command(Line):
    """Any line from a client."""


class HostCommand(Command):
    """One that only the host may send."""


class Help(Command, word="HELP"): ...


class Ping(Command, word="PING"): ...


class Quit(Command, word="QUIT"): ...


@dataclass(frozen=True)
class Password(Command, word="PASSWORD"):
    text: str


@dataclass(frozen=True)
class Hello(Command, word="HELLO"):
    version: str
    name: str


@dataclass(frozen=True)
class Rejoin(Command, word="REJOIN"):
    version: str
    token: str


class Who(Command, word="WHO"): ...


@dataclass(frozen=True)
class Invite(Command, word="INVITE"):
    pattern: str
    rules: str
    name: str


@dataclass(frozen=True)
class Accept(Command, word="ACCEPT"):
    name: str


@dataclass(frozen=True)
class Decline(Command, word="DECLINE"):
    name: str


class Withdraw(Command, word="WITHDRAW"): ...


@dataclass(frozen=True)
class Move(Command, word="MOVE"):
    move: str
    ply: str


class Board(Command, word="BOARD"): ...


class Resign(Command, word="RESIGN"): ...


class Rematch(Command, word="REMATCH"): ...


@dataclass(frozen=True)
class Watch(Command, word="WATCH"):
    name: str


class Leave(Command, word="LEAVE"): ...


@dataclass(frozen=True)
class SetClock(Command, word="CLOCK", since=2):
    control: TimeControl | None

    def __str__(self) -> str:
        return " ".join(map(str, (self.word, *(self.control or ["off"]))))

    @classmethod
    def read(cls, rest: str) -> "SetClock":
        seconds, increment = split(rest, 1)
        if seconds.lower() == "off":
            return cls(None)
        return cls(TimeControl.checked(int(seconds), int(increment or 0)))


class Abort(Command, word="ABORT", since=2): ...


@dataclass(frozen=True)
class PlayNow(Command, word="PLAY", since=2):
    pattern: str
    rules: str


class Join(Command, word="JOIN", since=2): ...


class Pause(Command, word="PAUSE", since=2): ...


@dataclass(frozen=True)
class Remove(HostCommand, word="REMOVE", since=2):
    name: str


class Lock(HostCommand, word="LOCK", since=2): ...


class Unlock(HostCommand, word="UNLOCK", since=2): ...


@dataclass(frozen=True)
class AddPattern(HostCommand, word="PATTERN", since=2):
    pattern: str


@dataclass(frozen=True)
class StartTournament(HostCommand, word="TOURNAMENT", since=2):
    length: int
    seconds: int
    increment: int
    rules: RuleSet


class EndTournament(HostCommand, word="END", since=2): ...
