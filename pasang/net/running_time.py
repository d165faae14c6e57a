"""A room's time, which passes only while its host is running."""

from collections.abc import Callable
from time import monotonic

_STALL_SECONDS = 0.5  # A running server looks at the time ten times a second.


class RunningTime:
    """A clock that leaves out each gap in which nobody looked at it, such as a sleep."""

    def __init__(self, system_time: Callable[[], float] = monotonic) -> None:
        self._system_time = system_time
        self._looked_at = system_time()
        self._seconds = 0.0
        self._stalled_seconds = 0.0
        self._held_for = 0.0

    @property
    def is_held(self) -> bool:
        """Whether the time is standing still."""
        return self._held_for > 0

    def now(self) -> float:
        """The seconds for which the room has been running."""
        moment = self._system_time()
        gap = moment - self._looked_at
        self._looked_at = moment
        if gap > _STALL_SECONDS:
            self._stalled_seconds += gap
        elif self.is_held:
            self._held_for -= gap
        else:
            self._seconds += gap
        return self._seconds

    def take_stall(self) -> float:
        """The seconds that have been left out since this was last called."""
        self.now()
        stalled_seconds = self._stalled_seconds
        self._stalled_seconds = 0
        return stalled_seconds

    def hold(self, seconds: float) -> None:
        """Stand still for this long, or until `release`."""
        self._held_for = seconds

    def release(self) -> None:
        """End a hold early."""
        self._held_for = 0
