"""An arena tournament: players are paired again as they finish, until its time is up."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from pasang.net import messages, standings
from pasang.net.members import Member, Members
from pasang.net.messages import Attendance, Listing, Phase, Standing
from pasang.net.names import Name, is_name, name_key
from pasang.net.pairing import Candidate, pair_up
from pasang.net.protocol import Limits, Refusal
from pasang.net.results import Interrupted, Plan, Progress, Results
from pasang.net.seating import Seating
from pasang.net.tables import Ranking, Table, Terms
from pasang.rules import Game, Side

LEADING_BOARDS = 4

_PAIRING_SECONDS = 1
_SUMMARY_SECONDS = 5


@dataclass(eq=False, kw_only=True)
class _Entrant(Candidate):
    """A name in the standings. It keeps its score while its player is gone."""

    standing: Standing
    is_paused: bool = False
    rests_until: float = -math.inf


class Tournament:
    """Seats the pairs, and keeps the standings. A game begun in time counts whenever it ends."""

    def __init__(
        self,
        plan: Plan,
        results: Results,
        members: Members,
        seating: Seating,
        limits: Limits,
        now: Callable[[], float],
    ) -> None:
        self.results = results
        self._plan = plan
        self._members = members
        self._seating = seating
        self._limits = limits
        self._now = now
        self._entrants: dict[str, _Entrant] = {}
        self._removed: set[str] = set()
        self._tables: list[Table] = []
        self._games_begun = 0
        self._seconds = float(plan.seconds)
        self._began_at: float | None = None
        self._next_pairing = now() + limits.rest_seconds  # Time for more than two to join.
        self._summarised_at = -math.inf
        self._summarised: tuple[Progress, list[Standing]] | None = None

    @property
    def seconds_left(self) -> float:
        return max(
            0, self._seconds - (0 if self._began_at is None else self._now() - self._began_at)
        )

    @property
    def phase(self) -> Phase:
        if not self.seconds_left:
            return Phase.CLOSING if self._tables else Phase.OVER
        return Phase.OPEN if self._began_at is None else Phase.RUNNING

    def carry_on(self, earlier: Interrupted) -> None:
        """After a crash. The time that was left starts with the next game."""
        self._seconds = earlier.progress.seconds_left
        self._removed = set(earlier.progress.removed)
        if earlier.progress.locked_to is not None:
            self._members.known_when_locked = set(earlier.progress.locked_to)
        self._games_begun = len(earlier.games)
        for game in earlier.games:
            if game.outcome and all(is_name(game.tags.get(tag, "")) for tag in ("Blue", "Red")):
                self._count(game)

    def join(self, member: Member) -> None:
        if not self.seconds_left:
            raise Refusal("state", "the tournament's time is up")
        if (
            name_key(member.name) not in self._entrants
            and len(self._entrants) >= self._limits.connections
        ):
            raise Refusal("full", "the tournament is full")
        self._removed.discard(name_key(member.name))
        self._entrant(member.name).is_paused = False

    def pause(self, name: str) -> None:
        if entrant := self._entrants.get(name_key(name)):
            entrant.is_paused = True

    def remove(self, name: str) -> bool:
        """Say whether the name was on the standings. Its opponents keep their points."""
        self.pause(name)
        is_listed = name_key(name) in self._entrants.keys() - self._removed
        if is_listed:
            self._removed.add(name_key(name))
        return is_listed

    def end(self) -> None:
        """Start no more games. Asked again, call off those that are still going."""
        if not self.seconds_left:
            for table in list(self._tables):
                table.abort(table.game.position.turn)
        self._seconds = 0

    def close(self) -> None:
        progress, table = self._summary()
        self.results.close(progress._replace(is_over=True), table)

    def tick(self) -> None:
        now = self._now()
        if self.seconds_left and now >= self._next_pairing:
            self._next_pairing = now + _PAIRING_SECONDS
            self._start_games(now)
        has_just_ended = (
            self.phase is Phase.OVER and self._summarised and not self._summarised[0].is_over
        )
        if has_just_ended or now - self._summarised_at >= _SUMMARY_SECONDS:
            self._summarised_at = now
            if (summary := self._summary()) != self._summarised or self.results.trouble:
                self._summarised = summary
                self.results.summarise(*summary)

    def listings(self) -> list[Listing]:
        plan, table = self._plan, self._standings()
        state = messages.TournamentState(
            self.phase, math.ceil(self.seconds_left), *plan.control, plan.rules
        )
        places: dict[str, int] = {each.name: place for place, each in standings.ranked(table)}

        def prominence(game: Table) -> tuple[int, int]:
            return min(places.get(game.names.of(side), len(table)) for side in Side), game.number

        leading = sorted(self._tables, key=prominence)[:LEADING_BOARDS]
        boards = (messages.LeadingBoard(each.number, str(each.game.position)) for each in leading)
        return [state, *table, *boards]

    def _standings(self) -> list[Standing]:
        playing = {player.name for table in self._tables for player in table.players.values()}
        for entrant in self._entrants.values():
            standing, member = entrant.standing, self._members.named(entrant.standing.name)
            name = member.name if member else standing.name  # It may be typed anew in another case.
            attendance = Attendance.PLAYING if name in playing else Attendance.READY
            if entrant.is_paused or not member:
                attendance = Attendance.PAUSED
            if (attendance, name) != (standing.attendance, standing.name):
                entrant.standing = replace(standing, attendance=attendance, name=name)
        return [each.standing for key, each in self._entrants.items() if key not in self._removed]

    def _summary(self) -> tuple[Progress, list[Standing]]:
        removed = tuple(sorted(self._removed))
        known = self._members.known_when_locked
        locked_to = None if known is None else tuple(sorted(known))
        return Progress(
            self.seconds_left, removed, locked_to, self.phase is Phase.OVER
        ), self._standings()

    def _entrant(self, name: str) -> _Entrant:
        key = name_key(name)
        if key not in self._entrants:
            blank = Standing(0, 0, 0, 0, Attendance.READY, Name(name))
            self._entrants[key] = _Entrant(standing=blank)
        return self._entrants[key]

    def _start_games(self, now: float) -> None:
        waiting: dict[Candidate, Member] = {}
        more_are_coming = bool(self._tables)
        table = standings.ranked(self._standings())
        for place, standing in table:
            entrant, member = self._entrant(standing.name), self._members.named(standing.name)
            entrant.height = place / len(table)
            is_here = member and member.channel and member.version > 1 and not entrant.is_paused
            if member and is_here and not self._seating.is_playing(member):
                if now >= entrant.rests_until:
                    waiting[entrant] = member
                else:
                    more_are_coming = True
            if entrant not in waiting:
                entrant.waiting_since = None
            elif entrant.waiting_since is None:
                entrant.waiting_since = now
        ranking = Ranking(self._limits.first_move_seconds, self._take_end)
        for blue, red in pair_up(list(waiting), now, more_are_coming=more_are_coming):
            plan = self._plan
            pattern = plan.patterns[self._games_begun % len(plan.patterns)]
            terms = Terms(pattern, plan.rules, plan.control)
            self._tables.append(self._seating.seat(terms, waiting[blue], waiting[red], ranking))
            self._games_begun += 1
            self._began_at = now if self._began_at is None else self._began_at
            blue.waiting_since = red.waiting_since = None

    def _take_end(self, table: Table) -> None:
        self._tables.remove(table)
        for player in table.players.values():
            self._entrant(player.name).rests_until = self._now() + self._limits.rest_seconds
        if table.aborted_by:  # Whoever aborts, or does not turn up, sits out until they join again.
            self.pause(table.names.of(table.aborted_by))
        else:
            self.results.add(table.game.with_tags(Event="Tournament"))
            self._count(table.game)

    def _count(self, game: Game) -> None:
        assert game.outcome
        winner = game.outcome.winner
        players = {side: self._entrant(game.tags[side.capitalize()]) for side in Side}
        for side, entrant in players.items():
            entrant.note_game(side, players[side.opponent])
            before = entrant.standing
            entrant.standing = replace(
                before,
                won=before.won + (winner is side),
                drawn=before.drawn + (winner is None),
                lost=before.lost + (winner is side.opponent),
                captured=before.captured + game.position.score(side),
            )
