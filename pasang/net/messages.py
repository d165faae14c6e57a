"""The lines that a server sends. docs/protocol.md says what each means."""

from dataclasses import dataclass
from enum import StrEnum

from pasang.net.lines import Line
from pasang.net.names import Name
from pasang.net.protocol import Status
from pasang.rules import RuleSet, Side

ABORTED = "aborted"  # The ending of a game that has no result.


class Message(Line):
    """Any line from a server."""


class Names(str):
    """Blue's name and Red's, with a tab between them, since no name has one."""

    def __new__(cls, text: str) -> "Names":
        blue, red = map(Name, text.split("\t"))
        return super().__new__(cls, f"{blue}\t{red}")

    def of(self, side: Side) -> str:
        return self.split("\t")[side is Side.RED]


@dataclass(frozen=True)
class Greeting(Message, word="PASANG"):
    version: str
    advice: str


@dataclass(frozen=True)
class Welcome(Message, word="WELCOME"):
    token: str
    name: Name


class YouAreHost(Message, word="HOST", since=2): ...


class LobbyFollows(Message, word="LOBBY"): ...


@dataclass(frozen=True)
class Presence(Message, word="PLAYER"):
    status: Status
    name: Name


@dataclass(frozen=True)
class Invited(Message, word="INVITED"):
    pattern: str
    rules: RuleSet
    name: Name


@dataclass(frozen=True)
class Sent(Message, word="SENT"):
    name: Name


@dataclass(frozen=True)
class Declined(Message, word="DECLINED"):
    name: Name


@dataclass(frozen=True)
class Withdrawn(Message, word="WITHDRAWN"):
    name: Name


@dataclass(frozen=True)
class Timed(Message, word="CLOCK", since=2):
    """The time control of the invitation or game that follows."""

    seconds: int
    increment: int


class Ranked(Message, word="RANKED", since=2):
    """The game that follows is in the tournament."""


@dataclass(frozen=True)
class BlueName(Message, word="BLUE"):
    name: Name


@dataclass(frozen=True)
class RedName(Message, word="RED"):
    name: Name


@dataclass(frozen=True)
class WholeGame(Message, word="GAME"):
    number: int
    role: str
    rules: RuleSet
    pattern: str
    moves: str


@dataclass(frozen=True)
class Moved(Message, word="MOVED"):
    ply: int
    move: str


@dataclass(frozen=True)
class Times(Message, word="TIME", since=2):
    """Milliseconds left, and the side whose time is running, or "none"."""

    blue: int
    red: int
    running: str


@dataclass(frozen=True)
class FirstMoveDue(Message, word="DUE", since=2):
    """In a tournament, the game is aborted unless the side to move does so within this time."""

    milliseconds: int


@dataclass(frozen=True)
class Over(Message, word="OVER"):
    result: str
    ending: str


@dataclass(frozen=True)
class RematchAsked(Message, word="REMATCH"):
    name: Name


class Left(Message, word="LEFT"): ...


class Pong(Message, word="PONG"): ...


@dataclass(frozen=True)
class Info(Message, word="INFO"):
    text: str


@dataclass(frozen=True)
class Error(Message, word="ERROR"):
    code: str
    text: str


@dataclass(frozen=True)
class Bye(Message, word="BYE"):
    code: str
    text: str


@dataclass(frozen=True)
class Trouble(Message, word="TROUBLE", since=2):
    """For the host: why results cannot be written. Empty once they can be again."""

    cause: str


# The rest are listings, which stand until they are sent again or unlisted.


class RoomLocked(Message, word="LOCKED", since=2): ...


@dataclass(frozen=True)
class TableListed(Message, word="TABLE", since=2):
    number: int
    names: Names


@dataclass(frozen=True)
class LeadingBoard(Message, word="LEADING", since=2):
    number: int
    position: str


class Phase(StrEnum):
    """How far a tournament has got."""

    OPEN = "open"  # Its time starts with its first game.
    RUNNING = "running"
    CLOSING = "closing"  # The last games are being played out.
    OVER = "over"


@dataclass(frozen=True)
class TournamentState(Message, word="TOURNAMENT", since=2):
    phase: Phase
    seconds_left: int
    seconds: int
    increment: int
    rules: RuleSet


class Attendance(StrEnum):
    """What a tournament's player is doing."""

    READY = "ready"
    PLAYING = "playing"
    PAUSED = "paused"


@dataclass(frozen=True)
class Standing(Message, word="STANDING", since=2):
    won: int
    drawn: int
    lost: int
    captured: int  # The points scored on the board, over all games.
    attendance: Attendance
    name: Name

    @property
    def points(self) -> int:
        return 2 * self.won + self.drawn

    @property
    def games(self) -> int:
        return self.won + self.drawn + self.lost


@dataclass(frozen=True)
class Unlisted(Message, word="UNLIST", since=2):
    kind: str
    key: str


Listing = Presence | RoomLocked | TableListed | LeadingBoard | TournamentState | Standing


def subject(listing: Listing) -> tuple[str, str]:
    """What a listing is about. A later one about the same takes its place."""
    match listing:
        case Presence() | Standing():
            return listing.word, listing.name
        case TableListed() | LeadingBoard():
            return listing.word, str(listing.number)
    return listing.word, ""
