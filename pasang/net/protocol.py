"""The words that both ends of a connection share. docs/network.md describes them."""

import unicodedata
from dataclasses import dataclass
from enum import StrEnum

from pasang.errors import PasangError
from pasang.patterns import library
from pasang.patterns.pattern import Pattern

VERSION = "1"
PORT = 11611
LONGEST_NAME = 32

HELP = """\
HELP                        this list
PASSWORD text               before HELLO or REJOIN, if the server has a password
HELLO 1 name                enter the lobby; 1 is the protocol's version
REJOIN 1 token              come back after a lost connection, with the token from WELCOME
WHO                         list the lobby
INVITE pattern rules name   pattern: 1 to 35 or a one-line grid; rules: standard, sliding, jumping
ACCEPT name                 take up an invitation; whoever invited is Blue
DECLINE name                turn one down
WITHDRAW                    take yours back
MOVE move [ply]             such as c or c4-c7xa7; with ply, only if it is that ply's turn
BOARD                       draw the position
RESIGN                      give up the game
REMATCH                     ask for another game; it starts when both have asked
WATCH name                  follow someone's game
LEAVE                       stop watching, or leave your game, resigning if it is not over
PING                        show that you are still there
QUIT                        leave the server""".splitlines()


@dataclass(frozen=True)
class Limits:
    line_bytes: int = 1024
    lines_a_second: float = 20
    burst_lines: int = 200
    connections: int = 900
    connections_an_address: int = 100  # The server's own machine is exempt.
    unread_bytes: int = 256 * 1024
    login_seconds: float = 60
    silent_seconds: float = 600
    heartbeat_seconds: float = 45  # In place of that, once a client has used PING.
    rejoin_seconds: float = 120


class Status(StrEnum):
    WAITING = "Waiting"
    PLAYING = "Playing"
    AWAY = "Away"
    GONE = "Gone"


class Refusal(PasangError):
    """A line that the server turns down, with a word that a program can act on."""

    def __init__(self, code: str, reason: str) -> None:
        super().__init__(reason)
        self.code = code


def split(line: str, words: int) -> list[str]:
    """So many words, then the rest of the line. What is missing is empty."""
    parts = line.strip().split(maxsplit=words)
    return parts + [""] * (words + 1 - len(parts))


def tidy_name(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def is_name(name: str) -> bool:
    """Only the joiners that Jawi needs may be invisible."""
    shown = name.replace("\u200c", "").replace("\u200d", "")
    return len(name) <= LONGEST_NAME and shown.isprintable() and bool(shown.strip())


def name_key(name: str) -> str:
    """Names that differ only in case, width or invisible marks are the same name."""
    folded = unicodedata.normalize("NFKC", tidy_name(name)).casefold()
    return "".join(filter(str.isprintable, folded))


def pattern_word(pattern: Pattern) -> str:
    for number, known in enumerate(library.traditional(), 1):
        if known.cells == pattern.cells:
            return str(number)
    return str(pattern)


def read_pattern(word: str) -> Pattern:
    """Never a file's name, unlike on the command line."""
    if word.isascii() and word.isdigit() and len(word) < 4:
        return Pattern.traditional(int(word))
    return Pattern.parse(word)
