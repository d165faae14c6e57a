"""One game that a server referees, and its clock."""

import datetime
import math
from collections.abc import Callable
from typing import NamedTuple

from pasang.errors import MoveError
from pasang.net import messages, protocol
from pasang.net.members import Member
from pasang.net.messages import Message, Names
from pasang.net.protocol import Refusal
from pasang.patterns.pattern import Pattern
from pasang.rules import Ending, Game, RuleSet, Side
from pasang.rules.clock import Clock, TimeControl, has_begun, timed
from pasang.rules.game import lost_on_time


class Terms(NamedTuple):
    """What is to be played."""

    pattern: Pattern
    rules: RuleSet
    control: TimeControl | None = None

    @classmethod
    def read(cls, pattern: str, rules: str, control: TimeControl | None) -> "Terms":
        terms = cls(protocol.read_pattern(pattern), RuleSet(rules), control)
        terms.pattern.position(terms.rules)  # It refuses a pattern that cannot be played.
        return terms

    def between(self, *players: Member) -> "Terms":
        """Version 1 has no clocks."""
        return self if all(each.version > 1 for each in players) else self._replace(control=None)


class Ranking(NamedTuple):
    """What a tournament asks of a table."""

    first_move_seconds: float
    on_end: Callable[["Table"], None]


class Table:
    """Tells its players and watchers all that happens. The server's time alone counts."""

    def __init__(
        self, number: int, terms: Terms, blue: Member, red: Member, now: Callable[[], float]
    ) -> None:
        self.number = number
        self.terms = terms
        self.players = {Side.BLUE: blue, Side.RED: red}
        self.names = Names(f"{blue.name}\t{red.name}")
        self.present: list[Member] = []  # Players and watchers.
        self.wants_rematch: Member | None = None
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
        return bool(self.aborted_by or self.game.outcome)

    @property
    def _first_move_due_in(self) -> float | None:
        if self.ranking is None or self.is_over or has_begun(self.game):
            return None
        return max(0, self._turn_began + self.ranking.first_move_seconds - self._now())

    def side_of(self, member: Member) -> Side | None:
        return next((side for side, player in self.players.items() if player is member), None)

    def show(self, member: Member) -> None:
        """Send the whole game."""
        pattern, rules, control = self.terms
        role, moves = self.side_of(member) or "watch", " ".join(map(str, self.game.moves))
        member.send(
            *([messages.Timed(*control)] if control else []),
            *([messages.Ranked()] if self.ranking else []),
            messages.BlueName(self.players[Side.BLUE].name),
            messages.RedName(self.players[Side.RED].name),
            messages.WholeGame(self.number, role, rules, protocol.pattern_word(pattern), moves),
            *self._state(member),
            *([messages.RematchAsked(self.wants_rematch.name)] if self.wants_rematch else []),
        )

    def play(self, side: Side, text: str, ply: str) -> None:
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
        self._change(self.game.resign(side))

    def abort(self, side: Side) -> None:
        self.aborted_by = side
        self._change(self.game)

    def check_clock(self) -> None:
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
        for member in list(self.present):
            member.send(*news, *self._state(member))

    def _state(self, member: Member) -> list[Message]:
        state: list[Message] = []
        if clock := self._clock:
            blue, red = (math.ceil(1000 * clock.left(side, self._now())) for side in Side)
            state.append(messages.Times(blue, red, clock.running or "none"))
        if (seconds := self._first_move_due_in) is not None:
            state.append(messages.FirstMoveDue(math.ceil(1000 * seconds)))
        if self.is_over:
            state.append(self._ending(member.version))
        return state

    def _ending(self, version: int) -> messages.Over:
        """A version 1 client knows only one early end, which is resignation."""
        if self.aborted_by and version > 1:
            return messages.Over("*", messages.ABORTED)
        game = self.game.resign(self.aborted_by) if self.aborted_by else self.game
        assert game.outcome
        is_unknown = version == 1 and game.outcome.ending is Ending.TIME
        return messages.Over(game.result, Ending.RESIGNATION if is_unknown else game.outcome.ending)
