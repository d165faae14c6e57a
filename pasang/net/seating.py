"""Who is at which table, as a player or as a watcher."""

import itertools
from collections.abc import Callable

from pasang.net import messages
from pasang.net.members import Member
from pasang.net.protocol import Refusal
from pasang.net.tables import Ranking, Table, Terms
from pasang.rules import Side
from pasang.rules.clock import has_begun
from pasang.rules.game import next_starter
from pasang.rules.notation import diagram


class Seating:
    """Opens tables, and moves members to and from them."""

    def __init__(self, now: Callable[[], float]) -> None:
        self.on_seated: Callable[[Member], None] = lambda _: None
        self._now = now
        self._tables: dict[Member, Table] = {}
        self._numbers = itertools.count(1)

    @property
    def games_in_progress(self) -> list[Table]:
        return [table for table in dict.fromkeys(self._tables.values()) if not table.is_over]

    def table_of(self, member: Member) -> Table | None:
        return self._tables.get(member)

    def is_playing(self, member: Member) -> bool:
        table = self._tables.get(member)
        return bool(table and not table.is_over and table.side_of(member))

    def is_watching(self, member: Member) -> bool:
        table = self._tables.get(member)
        return bool(table and not table.is_over and not table.side_of(member))

    def seat(
        self, terms: Terms, blue: Member, red: Member, ranking: Ranking | None = None
    ) -> Table:
        table = Table(next(self._numbers), terms.between(blue, red), blue, red, self._now)
        table.ranking = ranking
        for member in (blue, red):
            self.on_seated(member)
            self._sit(member, table)
        return table

    def stand_up(self, member: Member) -> None:
        """A player who leaves a game resigns it."""
        if table := self._tables.get(member):
            table.check_clock()
            if not table.is_over and (side := table.side_of(member)):
                table.resign(side)
            if table.wants_rematch is member:
                table.wants_rematch = None
            table.present.remove(member)
            del self._tables[member]

    def move(self, member: Member, text: str, ply: str) -> None:
        table, side = self._place_in_play(member)
        table.play(side, text, ply)

    def resign(self, member: Member) -> None:
        table, side = self._place_in_play(member)
        table.resign(side)

    def abort(self, member: Member) -> None:
        table, side = self._place_in_play(member)
        if has_begun(table.game):
            raise Refusal("state", "both players have moved, so the game cannot be aborted")
        table.abort(side)

    def draw_board(self, member: Member) -> None:
        if member not in self._tables:
            raise Refusal("state", "you are not at a game")
        position = self._tables[member].game.position
        moves = " ".join(map(str, position.legal_moves))
        lines = [*diagram(position.cells).splitlines(), str(position), f"legal moves: {moves}"]
        member.send(*map(messages.Info, lines))

    def rematch(self, member: Member) -> None:
        table = self._tables.get(member)
        if not (table and table.side_of(member) and table.is_over):
            raise Refusal("state", "a rematch follows a game of yours that is over")
        if table.ranking:
            raise Refusal("state", "a tournament chooses your opponents")
        if any(self._tables.get(player) is not table for player in table.players.values()):
            raise Refusal("left", "your opponent has left")
        if table.wants_rematch in (None, member):
            table.wants_rematch = member
            for each in list(table.present):
                each.send(messages.RematchAsked(member.name))
            return
        starter = Side.BLUE if table.aborted_by else next_starter(table.game)
        again = self.seat(table.terms, table.players[starter], table.players[starter.opponent])
        for watcher in list(table.present):
            self._sit(watcher, again)

    def watch(self, member: Member, player: Member) -> None:
        if self.is_playing(member):
            raise Refusal("busy", "you are playing a game")
        if not self.is_playing(player):
            raise Refusal("nobody", f"{player.name} is not playing")
        self._sit(member, self._tables[player])

    def _sit(self, member: Member, table: Table) -> None:
        self.stand_up(member)
        self._tables[member] = table
        table.present.append(member)
        table.show(member)

    def _place_in_play(self, member: Member) -> tuple[Table, Side]:
        if table := self._tables.get(member):
            table.check_clock()  # Whatever arrives after the time is up comes too late.
            if not table.is_over and (side := table.side_of(member)):
                return table, side
        raise Refusal("move", "you are not playing a game")
