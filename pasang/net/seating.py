"""Who is at which table, as a player or as a watcher."""

import itertools
from collections.abc import Callable

from pasang.net import messages
from pasang.net.members import RoomMember
from pasang.net.protocol import Refusal
from pasang.net.tables import Ranking, Table, Terms
from pasang.rules import Side
from pasang.rules.clock import has_begun
from pasang.rules.game import next_starter
from pasang.rules.notation import diagram


class Seating:
    """Opens tables, and moves members to and from them."""

    def __init__(self, now: Callable[[], float]) -> None:
        self.on_seated: Callable[[RoomMember], None] = lambda _: None
        self._now = now
        self._tables: dict[RoomMember, Table] = {}
        self._numbers = itertools.count(1)

    @property
    def games_in_progress(self) -> list[Table]:
        """The tables whose games are not over."""
        return [table for table in dict.fromkeys(self._tables.values()) if not table.is_over]

    def table_of(self, member: RoomMember) -> Table | None:
        """Where a member plays or watches, even if that game is over."""
        return self._tables.get(member)

    def is_playing(self, member: RoomMember) -> bool:
        """Whether a member has a side in a game that is not over."""
        table = self._tables.get(member)
        return bool(table and not table.is_over and table.side_of(member))

    def is_watching(self, member: RoomMember) -> bool:
        """Whether a member follows a game that is not over."""
        table = self._tables.get(member)
        return bool(table and not table.is_over and not table.side_of(member))

    def seat(
        self, terms: Terms, blue: RoomMember, red: RoomMember, ranking: Ranking | None = None
    ) -> Table:
        """Start a game. Its players leave the tables that they were at."""
        table = Table(next(self._numbers), terms, blue, red, self._now)
        table.ranking = ranking
        for member in (blue, red):
            self.on_seated(member)
            self._sit(member, table)
        return table

    def stand_up(self, member: RoomMember) -> None:
        """Leave a table. A player who leaves a game resigns it."""
        if table := self._tables.get(member):
            table.check_clock()
            if not table.is_over and (side := table.side_of(member)):
                table.resign(side)
            if table.wants_rematch is member:
                table.wants_rematch = None
            table.present.remove(member)
            del self._tables[member]

    def move(self, member: RoomMember, text: str, ply: str) -> None:
        """Play a member's move."""
        table, side = self._place_in_play(member)
        table.play(side, text, ply)

    def resign(self, member: RoomMember) -> None:
        """Give up a member's game."""
        table, side = self._place_in_play(member)
        table.resign(side)

    def abort(self, member: RoomMember) -> None:
        """End a member's game with no result, if it has not begun."""
        table, side = self._place_in_play(member)
        if has_begun(table.game):
            raise Refusal("state", "both players have moved, so the game cannot be aborted")
        table.abort(side)

    def draw_board(self, member: RoomMember) -> None:
        """Send a member the position and its legal moves, as text."""
        if member not in self._tables:
            raise Refusal("state", "you are not at a game")
        position = self._tables[member].game.position
        moves = " ".join(map(str, position.legal_moves))
        lines = [*diagram(position.cells).splitlines(), str(position), f"legal moves: {moves}"]
        member.send(*map(messages.Info, lines))

    def rematch(self, member: RoomMember) -> None:
        """Ask for another game. It starts once both players have asked."""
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

    def watch(self, member: RoomMember, player: RoomMember) -> None:
        """Seat a member as a watcher of a player's game."""
        if self.is_playing(member):
            raise Refusal("busy", "you are playing a game")
        if not self.is_playing(player):
            raise Refusal("nobody", f"{player.name} is not playing")
        self._sit(member, self._tables[player])

    def _sit(self, member: RoomMember, table: Table) -> None:
        self.stand_up(member)
        self._tables[member] = table
        table.present.append(member)
        table.show(member)

    def _place_in_play(self, member: RoomMember) -> tuple[Table, Side]:
        if table := self._tables.get(member):
            table.check_clock()  # Whatever arrives after the time is up comes too late.
            if not table.is_over and (side := table.side_of(member)):
                return table, side
        raise Refusal("move", "you are not playing a game")
