"""What a room does after its host has stalled or slept."""

from pasang.net.members import RoomMember
from pasang.net.running_time import RunningTime
from pasang.net.seating import Seating

_LONG_STALL_SECONDS = 10  # After one, the players' programs may have hung up.
_LONGEST_WAIT_SECONDS = 30  # A computer that wakes takes a while to find its Wi-Fi again.


class Waking:
    """Keeps the time still until the players are back in touch, and then corrects their clocks."""

    def __init__(self, time: RunningTime, seating: Seating) -> None:
        self._time = time
        self._seating = seating
        self._awaited: set[RoomMember] = set()
        self._clocks_are_wrong = False

    def note_heard(self, member: RoomMember) -> None:
        """A line has come from this member."""
        self._awaited.discard(member)

    def tick(self) -> None:
        """Act on a stall that has just ended, or on the end of the wait that follows one."""
        stalled_seconds = self._time.take_stall()
        if stalled_seconds >= _LONG_STALL_SECONDS:
            tables = self._seating.games_in_progress
            players = (player for table in tables for player in table.players.values())
            self._awaited = {player for player in players if player.has_heartbeat}
            self._time.hold(_LONGEST_WAIT_SECONDS)
        if not self._awaited:
            self._time.release()
        if stalled_seconds or (self._clocks_are_wrong and not self._time.is_held):
            for table in self._seating.games_in_progress:
                table.repeat_times()
        self._clocks_are_wrong = self._time.is_held
