"""Finding an opponent: by inviting someone, or by waiting for whoever comes next."""

from typing import NamedTuple

from pasang.net import messages, protocol
from pasang.net.members import RoomMember
from pasang.net.protocol import Refusal
from pasang.net.seating import Seating
from pasang.net.tables import Terms


class _Invitation(NamedTuple):
    """A game that is offered to one member, or with no guest to anyone."""

    guest: RoomMember | None
    terms: Terms


class Invitations:
    """A member has one at most. It ends when either of its members sits down or leaves."""

    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self._sent: dict[RoomMember, _Invitation] = {}
        seating.on_seated = self.cancel

    def is_seeking(self, member: RoomMember) -> bool:
        """Whether a member is waiting to play whoever comes next."""
        return member in self._sent and self._sent[member].guest is None

    def invite(self, sender: RoomMember, guest: RoomMember, terms: Terms) -> None:
        """Offer a game, in place of the sender's last offer."""
        if guest is sender:
            raise Refusal("state", "you cannot invite yourself")
        for member in (sender, guest):
            self._check_free(member)
        self._take_back(sender)
        self._sent[sender] = _Invitation(guest, terms)
        if terms.control:
            guest.send(messages.Timed(*terms.control))
        guest.send(messages.Invited(protocol.pattern_word(terms.pattern), terms.rules, sender.name))
        sender.send(messages.Sent(guest.name))

    def play_now(self, member: RoomMember, terms: Terms) -> None:
        """Play whoever is waiting, on their terms, or else wait on these."""
        self._check_free(member)
        self._take_back(member)
        if waiting := next(filter(self.is_seeking, self._sent), None):
            self._seating.seat(self._sent.pop(waiting).terms, waiting, member)
        else:
            self._sent[member] = _Invitation(None, terms)

    def accept(self, guest: RoomMember, sender: RoomMember) -> None:
        """Start the game that was offered. Whoever offered it is Blue."""
        self._check_invited(guest, sender)
        self._seating.seat(self._sent.pop(sender).terms, sender, guest)

    def decline(self, guest: RoomMember, sender: RoomMember) -> None:
        """Turn an invitation down."""
        self._check_invited(guest, sender)
        sender.send(messages.Declined(guest.name))
        self._take_back(sender)

    def withdraw(self, sender: RoomMember) -> None:
        """Take back the sender's own invitation."""
        if sender not in self._sent:
            raise Refusal("invitation", "you have invited nobody")
        self._take_back(sender)

    def cancel(self, member: RoomMember) -> None:
        """End the invitations from and to a member."""
        for sender, invitation in list(self._sent.items()):
            if member in (sender, invitation.guest):
                self._take_back(sender)

    def _check_free(self, member: RoomMember) -> None:
        if not member.channel:
            raise Refusal("busy", f"{member.name} is away")
        if self._seating.is_playing(member):
            raise Refusal("busy", f"{member.name} is playing")

    def _check_invited(self, guest: RoomMember, sender: RoomMember) -> None:
        if not (sender in self._sent and self._sent[sender].guest is guest):
            raise Refusal("invitation", f"{sender.name} has not invited you")

    def _take_back(self, sender: RoomMember) -> None:
        if invitation := self._sent.pop(sender, None):
            for member in filter(None, (sender, invitation.guest)):
                member.send(messages.Withdrawn(sender.name))
