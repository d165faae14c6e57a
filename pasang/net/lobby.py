"""What each line from a client does. It has no sockets and no clock of its own."""

import hmac
import itertools
from collections.abc import Callable

from pasang.errors import PasangError
from pasang.files import quoted
from pasang.net import protocol
from pasang.net.protocol import Limits, Refusal, Status, name_key, split
from pasang.net.tables import Channel, Invitation, Member, Table
from pasang.rules import Game, Position, RuleSet, Side
from pasang.rules.game import next_starter
from pasang.rules.notation import diagram


class Lobby:
    def __init__(self, password: str, limits: Limits) -> None:
        self._password, self._limits = password.strip(), limits
        self._members: dict[str, Member] = {}
        self._connected: dict[Channel, Member] = {}
        self._admitted: set[Channel] = set()
        self._away_since: dict[Member, float] = {}
        self._announced: dict[str, Status | None] = {}
        self._numbers = itertools.count(1)
        self._commands: dict[str, Callable[[Member, str], None]] = {
            "WHO": self._who,
            "INVITE": self._invite,
            "ACCEPT": self._accept,
            "DECLINE": self._decline,
            "WITHDRAW": self._withdraw,
            "MOVE": self._move,
            "BOARD": self._board,
            "RESIGN": lambda member, _: self._live_table(member).resign(member),
            "REMATCH": self._rematch,
            "WATCH": self._watch,
            "LEAVE": self._leave,
        }

    def knows(self, channel: Channel) -> bool:
        return channel in self._connected

    def greet(self, channel: Channel) -> None:
        channel.send(f"PASANG {protocol.VERSION} Type HELP for the commands.")

    def hear(self, channel: Channel, line: str) -> None:
        command, rest = split(line, 1)
        try:
            self._obey(channel, command.upper(), rest)
        except PasangError as error:
            channel.send(f"ERROR {error.code if isinstance(error, Refusal) else 'value'} {error}")

    def drop(self, channel: Channel, now: float) -> None:
        """A connection has ended. Only someone with a game keeps their name, for a while."""
        self._admitted.discard(channel)
        if member := self._connected.pop(channel, None):
            member.channel, self._away_since[member] = None, now
            self._cancel_invitations(member)
            if member.table is None:
                self._remove(member)

    def tick(self, now: float) -> None:
        """End grace periods, and announce the changes since the last tick all together."""
        for member, since in list(self._away_since.items()):
            if now - since >= self._limits.rejoin_seconds:
                self._remove(member)
        statuses = self._statuses()
        gone = dict.fromkeys(self._announced.keys() - statuses.keys(), Status.GONE)
        changes = [
            f"PLAYER {status} {name}"
            for name, status in (gone | statuses).items()
            if self._announced.get(name) is not status
        ]
        self._announced = dict(statuses)
        for channel in list(self._connected) if changes else []:
            channel.send(*changes)

    def _obey(self, channel: Channel, command: str, rest: str) -> None:
        member = self._connected.get(channel)
        if command == "HELP":
            channel.send(*(f"INFO {line}" for line in protocol.HELP))
        elif command == "PING":
            channel.send("PONG")
        elif command == "QUIT":
            if member:
                self._remove(member)
            channel.close("quit", "goodbye")
        elif command in ("PASSWORD", "HELLO", "REJOIN"):
            if member:
                raise Refusal("state", f"you are already here, as {member.name}")
            self._admit(channel, command, rest)
        elif command in self._commands:
            if member is None:
                raise Refusal("state", f"first say HELLO {protocol.VERSION} and your name")
            self._commands[command](member, rest)
        elif command:
            raise Refusal("command", f"{quoted(command)} is not a command; try HELP")

    def _admit(self, channel: Channel, command: str, rest: str) -> None:
        if command == "PASSWORD":
            if self._password and not _same_secret(rest, self._password):
                channel.close("password", "that is not the password")
            else:
                self._admitted.add(channel)
            return
        version, rest = split(rest, 1)
        if version != protocol.VERSION:
            wanted = f"{command} {protocol.VERSION} {'name' if command == 'HELLO' else 'token'}"
            raise Refusal("version", f"this server speaks version {protocol.VERSION}: {wanted}")
        if self._password and channel not in self._admitted:
            raise Refusal("password", "this server has a password; first say PASSWORD and it")
        member = self._newcomer(protocol.tidy_name(rest)) if command == "HELLO" else self._own(rest)
        if stale := member.channel:
            del self._connected[stale]
            stale.close("replaced", "you have rejoined on another connection")
        member.channel, self._connected[channel] = channel, member
        self._away_since.pop(member, None)
        self._cancel_invitations(member)
        member.send(f"WELCOME {member.token} {member.name}")
        self._who(member, "")
        if member.table:
            member.table.show(member)

    def _newcomer(self, name: str) -> Member:
        if not protocol.is_name(name):
            raise Refusal("name", f"a name is 1 to {protocol.LONGEST_NAME} printable characters")
        if name_key(name) in self._members:
            raise Refusal("taken", f"{name} is already in use")
        if len(self._members) >= self._limits.connections:
            raise Refusal("full", "the server is full")
        member = self._members[name_key(name)] = Member(name, None)
        return member

    def _own(self, token: str) -> Member:
        for member in self._members.values():
            if _same_secret(token, member.token):
                return member
        raise Refusal("token", "that token is not known, or has expired")

    def _remove(self, member: Member) -> None:
        self._stand_up(member)
        self._cancel_invitations(member)
        self._away_since.pop(member, None)
        self._members.pop(name_key(member.name), None)
        if member.channel:
            del self._connected[member.channel]

    def _find(self, name: str) -> Member:
        if member := self._members.get(name_key(name)):
            return member
        raise Refusal("nobody", f"nobody here is called {quoted(name)}")

    def _statuses(self) -> dict[str, Status]:
        return {member.name: member.status for member in self._members.values()}

    def _who(self, member: Member, _: str) -> None:
        listed = self._statuses()
        # Whatever this list tells early must be announced, even if it is undone before the tick.
        for name in listed.keys() | self._announced.keys():
            if listed.get(name) is not self._announced.get(name):
                self._announced[name] = None
        member.send("LOBBY", *(f"PLAYER {status} {name}" for name, status in listed.items()))

    def _invite(self, host: Member, rest: str) -> None:
        word, rules, name = split(rest, 2)
        if not name:
            raise Refusal("value", "say INVITE pattern rules name, as in INVITE 1 standard Siti")
        pattern, guest = protocol.read_pattern(word), self._find(name)
        start = pattern.position(RuleSet(rules))
        if guest is host:
            raise Refusal("state", "you cannot invite yourself")
        for member in (host, guest):
            if member.status is not Status.WAITING:
                raise Refusal("busy", f"{member.name} is {member.status.lower()}")
        self._take_back(host)
        host.invitation = Invitation(guest, protocol.pattern_word(pattern), start)
        guest.send(f"INVITED {host.invitation.pattern} {start.rules} {host.name}")
        host.send(f"SENT {guest.name}")

    def _invitation(self, guest: Member, name: str) -> tuple[Member, Invitation]:
        host = self._find(name)
        if not (host.invitation and host.invitation.guest is guest):
            raise Refusal("invitation", f"{host.name} has not invited you")
        return host, host.invitation

    def _accept(self, guest: Member, name: str) -> None:
        host, invitation = self._invitation(guest, name)
        host.invitation = None
        self._seat(invitation.pattern, invitation.start, host, guest)

    def _decline(self, guest: Member, name: str) -> None:
        host, _ = self._invitation(guest, name)
        host.send(f"DECLINED {guest.name}")
        self._take_back(host)

    def _withdraw(self, host: Member, _: str) -> None:
        if host.invitation is None:
            raise Refusal("invitation", "you have invited nobody")
        self._take_back(host)

    def _take_back(self, host: Member) -> None:
        if invitation := host.invitation:
            host.invitation = None
            for member in (host, invitation.guest):
                member.send(f"WITHDRAWN {host.name}")

    def _cancel_invitations(self, member: Member) -> None:
        for host in self._members.values():
            if host.invitation and member in (host, host.invitation.guest):
                self._take_back(host)

    def _seat(self, pattern: str, start: Position, blue: Member, red: Member) -> Table:
        players = {Side.BLUE: blue, Side.RED: red}
        table = Table(next(self._numbers), pattern, Game.new(start), players)
        for member in (blue, red):
            self._cancel_invitations(member)
            self._sit(member, table)
        return table

    def _sit(self, member: Member, table: Table) -> None:
        self._stand_up(member)
        member.table = table
        table.present.append(member)
        table.show(member)

    def _stand_up(self, member: Member) -> None:
        if table := member.table:
            if member.is_playing:
                table.resign(member)
            if table.wants_rematch is member:
                table.wants_rematch = None
            table.present.remove(member)
            member.table = None

    def _live_table(self, member: Member) -> Table:
        if not (member.table and member.is_playing):
            raise Refusal("move", "you are not playing a game")
        return member.table

    def _move(self, member: Member, rest: str) -> None:
        self._live_table(member).play(member, *split(rest, 1))

    def _board(self, member: Member, _: str) -> None:
        if member.table is None:
            raise Refusal("state", "you are not at a game")
        position = member.table.game.position
        moves = " ".join(map(str, position.legal_moves))
        lines = [*diagram(position.cells).splitlines(), str(position), f"legal moves: {moves}"]
        member.send(*(f"INFO {line}" for line in lines))

    def _rematch(self, member: Member, _: str) -> None:
        table = member.table
        if not (table and table.side_of(member) and table.game.outcome):
            raise Refusal("state", "a rematch follows a game of yours that is over")
        if any(player.table is not table for player in table.players.values()):
            raise Refusal("left", "your opponent has left")
        if table.wants_rematch in (None, member):
            table.wants_rematch = member
            table.tell(f"REMATCH {member.name}")
            return
        starter = next_starter(table.game)
        blue, red = table.players[starter], table.players[starter.opponent]
        again = self._seat(table.pattern, table.game.start, blue, red)
        for watcher in list(table.present):
            self._sit(watcher, again)

    def _watch(self, member: Member, name: str) -> None:
        player = self._find(name)
        if member.is_playing:
            raise Refusal("busy", "you are playing a game")
        if not (player.table and player.is_playing):
            raise Refusal("nobody", f"{player.name} is not playing")
        self._sit(member, player.table)

    def _leave(self, member: Member, _: str) -> None:
        self._stand_up(member)
        member.send("LEFT")


def _same_secret(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(), secret.encode())
