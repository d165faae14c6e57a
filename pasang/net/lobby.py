"""Hands each line from a client to the part whose job it is. It has no sockets of its own."""

from collections.abc import Callable
from pathlib import Path
from time import monotonic

from pasang.errors import PasangError
from pasang.files import one_line, quoted
from pasang.net import commands, messages, protocol, results
from pasang.net.bulletin import Bulletin
from pasang.net.commands import Command, HostCommand
from pasang.net.invitations import Invitations
from pasang.net.lines import split
from pasang.net.members import Channel, Member, Members
from pasang.net.messages import Listing, Phase
from pasang.net.protocol import Limits, Refusal, Status
from pasang.net.results import Plan, Results
from pasang.net.seating import Seating
from pasang.net.tables import Terms
from pasang.net.tournament import Tournament
from pasang.patterns import library
from pasang.patterns.pattern import Pattern
from pasang.rules.clock import TimeControl, has_begun

_BEFORE_HELLO = (
    *(commands.Help, commands.Ping, commands.Quit),
    *(commands.Password, commands.Hello, commands.Rejoin),
)


class Lobby:
    """One room. `tick` must be called several times a second."""

    def __init__(
        self,
        password: str,
        limits: Limits,
        now: Callable[[], float] = monotonic,
        host_password: str = "",
        results_folder: Path | None = None,
    ) -> None:
        self.members = Members(password, host_password, limits)
        self.tournament: Tournament | None = None
        self.on_trouble: Callable[[str], object] = lambda _: None
        self._limits = limits
        self._now = now
        self._results_folder = results_folder or results.usual_folder()
        self._seating = Seating(now)
        self._invitations = Invitations(self._seating)
        self._bulletins = {version: Bulletin() for version in protocol.VERSIONS}
        self._next_patterns: list[Pattern] = []
        self._trouble = ""

    def knows(self, channel: Channel) -> bool:
        return self.members.on(channel) is not None

    def greet(self, channel: Channel) -> None:
        # The first release's client reads any other number as a server that it cannot use.
        channel.send(str(messages.Greeting("1", "Type HELP for the commands.")))

    def hear(self, channel: Channel, line: str) -> None:
        word, rest = split(line, 1)
        try:
            if word:
                self._obey(channel, self._read(channel, word.upper(), rest))
        except PasangError as error:
            code = error.code if isinstance(error, Refusal) else "value"
            channel.send(str(messages.Error(code, one_line(str(error)))))

    def drop(self, channel: Channel) -> None:
        """A connection has ended. Only someone with a game keeps their name, for a while."""
        if member := self.members.disconnect(channel, self._now()):
            self._invitations.cancel(member)
            if not self._seating.table_of(member):
                self._remove(member)

    def tick(self) -> None:
        """Do what is due by now, and announce the changes since the last tick all together."""
        for table in self._seating.games_in_progress:
            table.check_clock()
        for member in self.members.overdue(self._now()):
            self._remove(member)
        if self.tournament:
            self.tournament.tick()
            self._report(self.tournament.results.trouble)
        for version, bulletin in self._bulletins.items():
            lines = list(map(str, bulletin.changes(self._listings(version))))
            for member in self.members if lines else ():
                if member.channel and member.version == version:
                    member.channel.send(*lines)

    def start_tournament(self, plan: Plan) -> None:
        if self.tournament and self.tournament.phase is not Phase.OVER:
            raise Refusal("state", "a tournament is under way")
        self._open(plan, Results(results.new_folder(self._results_folder), plan))

    def resume_tournament(self) -> bool:
        """Carry on with one that a crash interrupted, and say whether there was one."""
        if earlier := results.find_interrupted(self._results_folder):
            written = Results(earlier.folder, earlier.plan, len(earlier.games))
            self._open(earlier.plan, written).carry_on(earlier)
        return earlier is not None

    def close(self) -> None:
        """Stopping on purpose ends the tournament."""
        if self.tournament:
            self.tournament.close()
            self.tournament = None

    def _open(self, plan: Plan, written: Results) -> Tournament:
        self.close()
        parts = self.members, self._seating, self._limits, self._now
        self.tournament = Tournament(plan, written, *parts)
        return self.tournament

    def _read(self, channel: Channel, word: str, rest: str) -> Command:
        member, kind = self.members.on(channel), Command.kinds.get(word)
        if kind is None or kind.since > (member.version if member else 1):
            raise Refusal("command", f"{quoted(word)} is not a command; try HELP")
        if member is None and kind not in _BEFORE_HELLO:
            raise Refusal("state", "first say HELLO 1 and your name")
        if member and issubclass(kind, HostCommand) and not member.is_host:
            raise Refusal("host", "only the host can do that")
        try:
            command: Command = kind.read(rest)
        except PasangError:
            raise
        except ValueError as error:
            raise Refusal("value", protocol.usage(word)) from error
        return command

    def _obey(self, channel: Channel, command: Command) -> None:
        member = self.members.on(channel)
        match command:
            case commands.Help():
                lines = protocol.HELP + (protocol.HELP_2 if member and member.version > 1 else [])
                channel.send(*(str(messages.Info(line)) for line in lines))
            case commands.Ping():
                channel.send(str(messages.Pong()))
            case commands.Quit():
                if member:
                    self._remove(member)
                    self._pause(member)
                channel.close("quit", "goodbye")
            case commands.Password() | commands.Hello() | commands.Rejoin() if member:
                raise Refusal("state", f"you are already here, as {member.name}")
            case commands.Password(text):
                self.members.take_password(channel, text)
            case commands.Hello(version, name):
                self._welcome(self.members.admit(channel, protocol.read_version(version), name))
            case commands.Rejoin(version, token):
                self._welcome(self.members.readmit(channel, protocol.read_version(version), token))
            case HostCommand() if member:
                self._obey_host(member, command)
            case _ if member:
                self._obey_member(member, command)

    def _obey_member(self, member: Member, command: Command) -> None:
        find, invitations, seating = self.members.find, self._invitations, self._seating
        match command:
            case commands.Who():
                self._send_lobby(member)
            case commands.SetClock(control):
                member.control = control
            case commands.Invite(name=""):
                raise Refusal(
                    "value", "say INVITE pattern rules name, as in INVITE 1 standard Siti"
                )
            case commands.Invite(pattern, rules, name):
                terms = Terms.read(pattern, rules, member.control)
                invitations.invite(member, find(name), terms)
            case commands.PlayNow(pattern, rules):
                terms = Terms.read(pattern or "1", rules or "standard", member.control)
                invitations.play_now(member, terms)
            case commands.Accept(name):
                invitations.accept(member, find(name))
            case commands.Decline(name):
                invitations.decline(member, find(name))
            case commands.Withdraw():
                invitations.withdraw(member)
            case commands.Move(move, ply):
                seating.move(member, move, ply)
            case commands.Board():
                seating.draw_board(member)
            case commands.Resign():
                seating.resign(member)
            case commands.Abort():
                seating.abort(member)
            case commands.Rematch():
                seating.rematch(member)
            case commands.Watch(name):
                seating.watch(member, find(name))
            case commands.Leave():
                seating.stand_up(member)
                member.send(messages.Left())
            case commands.Join():
                self._held_tournament().join(member)
            case commands.Pause():
                self._held_tournament().pause(member.name)

    def _obey_host(self, host: Member, command: HostCommand) -> None:
        match command:
            case commands.Remove(name):
                self._expel(host, name)
            case commands.Lock():
                self.members.lock()
            case commands.Unlock():
                self.members.unlock()
            case commands.AddPattern(word):
                if len(self._next_patterns) >= results.MOST_PATTERNS:
                    raise Refusal("value", f"there may be {results.MOST_PATTERNS} patterns at most")
                self._next_patterns.append(protocol.read_pattern(word))
            case commands.StartTournament(length, seconds, increment, rules):
                patterns, self._next_patterns = self._next_patterns or library.traditional(), []
                control = TimeControl.checked(seconds, increment)
                self.start_tournament(Plan(length, control, rules, tuple(patterns)))
            case commands.EndTournament():
                self._held_tournament().end()

    def _welcome(self, member: Member) -> None:
        self._invitations.cancel(member)
        member.send(messages.Welcome(member.token, member.name))
        if member.is_host:
            member.send(messages.YouAreHost(), messages.Trouble(self._trouble))
        self._send_lobby(member)
        if table := self._seating.table_of(member):
            table.show(member)

    def _remove(self, member: Member) -> None:
        self._seating.stand_up(member)
        self._invitations.cancel(member)
        self.members.forget(member)

    def _expel(self, host: Member, name: str) -> None:
        """Someone who has left already can still be taken off the standings."""
        member = self.members.named(name)
        if member is host:
            raise Refusal("state", "you cannot remove yourself")
        if not (self.tournament and self.tournament.remove(name)):
            self.members.find(name)
        self.members.lock_out(name)
        if member:
            table = self._seating.table_of(member)
            if table and self._seating.is_playing(member) and not has_begun(table.game):
                self._seating.abort(member)
            self._remove(member)
            if member.channel:
                member.channel.close("removed", "the host has removed you")

    def _pause(self, member: Member) -> None:
        if self.tournament:
            self.tournament.pause(member.name)

    def _held_tournament(self) -> Tournament:
        if self.tournament is None:
            raise Refusal("state", "there is no tournament")
        return self.tournament

    def _report(self, trouble: str) -> None:
        if trouble != self._trouble:
            self._trouble = trouble
            self.on_trouble(trouble)
            for member in self.members:
                if member.is_host:
                    member.send(messages.Trouble(one_line(trouble)))

    def _send_lobby(self, member: Member) -> None:
        listings = self._listings(member.version)
        self._bulletins[member.version].note_told_early(listings)
        member.send(messages.LobbyFollows(), *listings)

    def _listings(self, version: int) -> list[Listing]:
        listings: list[Listing] = [
            messages.Presence(self._status(member, version), member.name) for member in self.members
        ]
        if version > 1:
            tables = self._seating.games_in_progress
            listings += [messages.TableListed(table.number, table.names) for table in tables]
            listings += [messages.RoomLocked()] if self.members.is_locked else []
            listings += self.tournament.listings() if self.tournament else []
        return listings

    def _status(self, member: Member, version: int) -> Status:
        if not member.channel:
            return Status.AWAY
        if self._seating.is_playing(member):
            return Status.PLAYING
        if version > 1 and self._invitations.is_seeking(member):
            return Status.SEEKING
        return (
            Status.WATCHING if version > 1 and self._seating.is_watching(member) else Status.WAITING
        )
