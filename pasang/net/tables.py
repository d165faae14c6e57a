"""One game that a server referees, and its clock."""

import datetime
import math
from collections.abc import Callable
from typing import NamedTuple

from pasang.net import messages, protocol
from pasang.net.members import RoomMember
from pasang.net.messages import Message, Names
from pasang.net.protocol import Refusal
from pasang.patterns.pattern import Pattern
from pasang.rules import Game, RuleSet, Side
from pasang.rules.clock import Clock, TimeControl, has_begun, timed
from pasang.rules.game import lost_on_time
from pasang.system.errors import MoveError


class Terms(NamedTuple):
    """What is to be played."""

    pattern: Pattern
    rules: RuleSet
    control: TimeControl | None = None

    @classmethod
    def read(cls, pattern: str, rules: str, control: TimeControl | None) -> "Terms":
        """Make terms from the words of a line."""
        terms = cls(protocol.read_pattern(pattern), RuleSet(rules), control)
        terms.pattern.position(terms.rules)  # It refuses a pattern that cannot be played.
        return terms


class Ranking(NamedTuple):
    """What a tournament asks of a table."""

    first_move_seconds: float
    on_end: Callable[["Table"], None]


class Table:
    """Tells its players and watchers all that happens. The server's time alone counts."""

    def __init__(
        self, number: int, terms: Terms, blue: RoomMember, red: RoomMember, now: Callable[[], float]
    ) -> None:
        self.number = number
        self.terms = terms
        self.players = {Side.BLUE: blue, Side.RED: red}
        self.names = Names(f"{blue.name}\t{red.name}")
        self.present: list[RoomMember] = []  # Players and watchers.
        self.wants_rematch: RoomMember | None = None
        self.aborted_by: Side | None = None
        self.ranking: Ranking | None = None
        self._turn_began = now()
        self.game = timed(Game.new(terms.pattern.position(terms.rules)), terms.control).with_tags(
            Blue=str(blue.name),
            Red=str(red.name),
            Date=datetime.date.today().isoformat(),
            Pattern=terms.pattern.name or None,
        )
        self._now = now
        self._clock = Clock.full(terms.control) if terms.control else None

    @property
    def is_over(self) -> bool:
        """Whether the game has a result, or was aborted."""
        return bool(self.aborted_by or self.game.outcome)

    @property
    def _first_move_due_in(self) -> float | None:
        if self.ranking is None or self.is_over or has_begun(self.game):
            return None
        return max(0, self._turn_began + self.ranking.first_move_seconds - self._now())

    def side_of(self, member: RoomMember) -> Side | None:
        """The side that a member plays, which is None for a watcher."""
        return next((side for side, player in self.players.items() if player is member), None)

    def show(self, member: RoomMember) -> None:
        """Send the whole game."""
        lines: list[Message] = []
        if self.terms.control:
            lines.append(messages.Timed(*self.terms.control))
        if self.ranking:
            lines.append(messages.Ranked())
        lines.append(messages.BlueName(self.players[Side.BLUE].name))
        lines.append(messages.RedName(self.players[Side.RED].name))
        role = self.side_of(member) or "watch"
        pattern = protocol.pattern_word(self.terms.pattern)
        moves = " ".join(map(str, self.game.moves))
        lines.append(messages.WholeGame(self.number, role, self.terms.rules, pattern, moves))
        lines += self._state()
        if self.wants_rematch:
            lines.append(messages.RematchAsked(self.wants_rematch.name))
        member.send(*lines)

    def repeat_times(self) -> None:
        """Put right the clocks that are on show, which run on while the server's stand still."""
        self._tell_all(*self._state())

    def play(self, side: Side, text: str, ply: str) -> None:
        """Play a side's move, and press its clock."""
        due = len(self.game.moves) + 1
        if side is not self.game.position.turn:
            raise Refusal("move", "it is not your turn")
        if ply not in ("", str(due)):
            raise Refusal("move", f"the next ply is {due}")
        try:
            game = self.game.play(text)
        except MoveError as error:
            raise Refusal("move", str(error)) from error
        self._turn_began = self._now()
        if self._clock and has_begun(game):
            clock = self._clock.run(side.opponent, self._turn_began)
            self._clock = clock.with_increment(side) if has_begun(self.game) else clock
        self._change(game, messages.Moved(due, str(game.moves[-1])))

    def resign(self, side: Side) -> None:
        """Give up the game for a side."""
        self._change(self.game.resign(side))

    def abort(self, side: Side) -> None:
        """End the game with no result, on account of this side."""
        self.aborted_by = side
        self._change(self.game)

    def check_clock(self) -> None:
        """End the game if a side's time, or the time for a first move, has run out."""
        if self._clock and (side := self._clock.out_of_time(self._now())):
            self._change(lost_on_time(self.game, side))
        elif self._first_move_due_in == 0:
            self.abort(self.game.position.turn)

    def _change(self, game: Game, *news: Message) -> None:
        self.game = game
        if self.is_over and self._clock:
            self._clock = self._clock.run(None, self._now())
        if self.is_over and self.ranking:
            self.ranking.on_end(self)  # A result is written before anyone hears of it.
        self._tell_all(*news, *self._state())

    def _tell_all(self, *news: Message) -> None:
        for member in list(self.present):
            member.send(*news)

    def _state(self) -> list[Message]:
        state: list[Message] = []
        if clock := self._clock:
            blue = _milliseconds(clock.left(Side.BLUE, self._now()))
            red = _milliseconds(clock.left(Side.RED, self._now()))
            state.append(messages.Times(blue, red, clock.running or "none"))
        if (seconds := self._first_move_due_in) is not None:
            state.append(messages.FirstMoveDue(_milliseconds(seconds)))
        if self.is_over:
            state.append(self._ending())
        return state

    def _ending(self) -> messages.Over:
        if self.game.outcome:
            return messages.Over(self.game.result, self.game.outcome.ending)
        return messages.Over("*", messages.ABORTED)


def _milliseconds(seconds: float) -> int:
    return math.ceil(1000 * seconds)
