"""The lines that a client sends, so that nothing above this layer spells the protocol."""

from pasang.patterns.pattern import Pattern
from pasang.rules import Move, RuleSet

LEAVE = "LEAVE"
PING = "PING"
QUIT = "QUIT"
REMATCH = "REMATCH"
RESIGN = "RESIGN"
WITHDRAW = "WITHDRAW"


def invite(name: str, pattern: Pattern, rules: RuleSet) -> str:
    return f"INVITE {pattern} {rules} {name}"


def accept(name: str) -> str:
    return f"ACCEPT {name}"


def decline(name: str) -> str:
    return f"DECLINE {name}"


def watch(name: str) -> str:
    return f"WATCH {name}"


def move(played: Move, ply: int) -> str:
    return f"MOVE {played} {ply}"
