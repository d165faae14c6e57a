"""What a client knows of a server. Every line is checked, and every move replayed by the rules."""

from typing import NamedTuple

from pasang.errors import PasangError
from pasang.files import quoted
from pasang.i18n import tr
from pasang.net import protocol
from pasang.net.protocol import Status, split
from pasang.patterns.pattern import Pattern
from pasang.rules import Game, RuleSet, Side

LONGEST_LINE = 4096
MOST_PLAYERS = 5000


class Offer(NamedTuple):
    """What an invitation proposes."""

    pattern: Pattern
    rules: RuleSet


class ServerMessage(NamedTuple):
    """A line's first word, and its code or name if it has one."""

    kind: str
    detail: str = ""


class Client:
    """One player's view of a server: the lobby, their invitations and their game."""

    def __init__(self, name: str, password: str) -> None:
        self.name, self._password = protocol.tidy_name(name), password.strip()
        self.token = ""
        self.players: dict[str, Status] = {}
        self.offers: dict[str, Offer] = {}
        self.invited = ""
        self.game: Game | None = None
        self.game_number = ""
        self.side: Side | None = None  # None while watching.
        self._names: dict[str, str] = {}

    def introduction(self) -> list[str]:
        hello = ("REJOIN", self.token) if self.token else ("HELLO", self.name)
        password = [f"PASSWORD {self._password}"] if self._password else []
        return [*password, f"{hello[0]} {protocol.VERSION} {hello[1]}"]

    def hear(self, line: str) -> ServerMessage:
        """Lines of unknown kinds are passed over, so that a later server may add some."""
        kind, rest = split(line, 1)
        try:
            return ServerMessage(kind, self._take(kind, rest) or "")
        except (PasangError, ValueError, KeyError) as error:
            raise PasangError(
                tr("The server sent something that is not right: {line}", line=quoted(line))
            ) from error

    def _take(self, kind: str, rest: str) -> str | None:
        first, name = split(rest, 1)
        match kind:
            case "PASANG" | "ERROR" | "BYE":
                return first
            case "WELCOME":
                self.token, self.name = first, _checked(name)
                self.offers, self.invited = {}, ""
            case "LOBBY":
                self.players = {}
            case "PLAYER":
                self.players[_checked(name)] = Status(first)
                if first == Status.GONE:
                    del self.players[name]
            case "INVITED":
                pattern, rules, name = split(rest, 2)
                self.offers[_checked(name)] = Offer(protocol.read_pattern(pattern), RuleSet(rules))
                return name
            case "SENT":
                self.invited = _checked(rest)
            case "WITHDRAWN":
                self.offers.pop(rest, None)
                self.invited = "" if rest == self.name else self.invited
            case "DECLINED" | "REMATCH":
                return _checked(rest)
            case "BLUE" | "RED":
                self._names[kind] = _checked(rest)
            case "GAME":
                self._take_game(*rest.split())
            case "MOVED" | "OVER" if self.game:
                self.game = (_moved if kind == "MOVED" else _ended)(self.game, first, name)
        if len(self.players) + len(self.offers) > MOST_PLAYERS:
            raise ValueError(kind)
        return None

    def _take_game(self, *words: str) -> None:
        number, role, rules, word, *moves = words
        pattern = protocol.read_pattern(word)
        game = Game.new(pattern.position(rules), moves)
        names = self._names["BLUE"], self._names["RED"]
        self.side = None if role == "watch" else Side(role)
        self.game = game.with_tags(Blue=names[0], Red=names[1], Pattern=pattern.name or None)
        self.game_number = f"{self.token} {number}"
        if self.side:
            self.offers, self.invited = {}, ""


def _checked(name: str) -> str:
    if not protocol.is_name(name):
        raise ValueError(name)
    return name


def _moved(game: Game, ply: str, move: str) -> Game:
    if int(ply) != len(game.moves) + 1:
        raise ValueError(ply)
    return game.play(move)


def _ended(game: Game, result: str, ending: str) -> Game:
    if ending == "resignation" and not game.outcome:
        game = game.resign({"1-0": Side.RED, "0-1": Side.BLUE}[result])
    if not game.outcome or game.result != result:
        raise ValueError(result)
    return game


def parse_address(text: str) -> tuple[str, int]:
    """A host, with or without a port, as people type or paste it."""
    address = "".join(text.split()).rpartition("://")[2].rstrip("/")
    host, colon, port = address.rpartition(":")
    if not colon or (":" in host and not host.endswith("]")):
        host, port = address, ""
    port = port or str(protocol.PORT)
    if not (host.strip("[]") and port.isdecimal() and len(port) < 6 and 0 < int(port) < 65536):
        raise PasangError(tr("Type the address that your friend sees, such as 192.168.1.20."))
    return host.strip("[]"), int(port)
