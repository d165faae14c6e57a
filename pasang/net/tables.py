"""The people on a server, and the games that it referees."""

import secrets
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from pasang.errors import MoveError
from pasang.net.protocol import Refusal, Status
from pasang.rules import Game, Position, Side


class Channel(Protocol):
    def send(self, *lines: str) -> None: ...

    def close(self, code: str, reason: str) -> None: ...


class Invitation(NamedTuple):
    guest: "Member"
    pattern: str
    start: Position


@dataclass(eq=False)
class Member:
    name: str
    channel: Channel | None
    token: str = field(default_factory=lambda: secrets.token_hex(16))
    table: "Table | None" = None
    invitation: Invitation | None = None  # The one that this member has sent.

    @property
    def is_playing(self) -> bool:
        return bool(self.table and self.table.side_of(self) and not self.table.game.outcome)

    @property
    def status(self) -> Status:
        if self.channel is None:
            return Status.AWAY
        return Status.PLAYING if self.is_playing else Status.WAITING

    def send(self, *lines: str) -> None:
        if self.channel:
            self.channel.send(*lines)


@dataclass(eq=False)
class Table:
    number: int
    pattern: str
    game: Game
    players: dict[Side, Member]
    present: list[Member] = field(default_factory=list)  # Players and watchers.
    wants_rematch: Member | None = None

    def side_of(self, member: Member) -> Side | None:
        return next((side for side, player in self.players.items() if player is member), None)

    def show(self, member: Member) -> None:
        """Send the whole game."""
        role, rules = self.side_of(member) or "watch", self.game.start.rules
        game = map(str, ("GAME", self.number, role, rules, self.pattern, *self.game.moves))
        member.send(*(f"{side.upper()} {self.players[side].name}" for side in Side), " ".join(game))
        member.send(*self._ending())
        if self.wants_rematch:
            member.send(f"REMATCH {self.wants_rematch.name}")

    def play(self, member: Member, text: str, ply: str) -> None:
        if self.side_of(member) is not self.game.position.turn:
            raise Refusal("move", "it is not your turn")
        if ply not in ("", due := str(len(self.game.moves) + 1)):
            raise Refusal("move", f"the next ply is {due}")
        try:
            self.game = self.game.play(text)
        except MoveError as error:
            raise Refusal("move", str(error)) from error
        self.tell(f"MOVED {due} {self.game.moves[-1]}", *self._ending())

    def resign(self, member: Member) -> None:
        if side := self.side_of(member):
            self.game = self.game.resign(side)
            self.tell(*self._ending())

    def tell(self, *lines: str) -> None:
        for member in list(self.present):
            member.send(*lines)

    def _ending(self) -> list[str]:
        outcome = self.game.outcome
        return [f"OVER {self.game.result} {outcome.ending}"] if outcome else []
