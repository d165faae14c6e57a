"""The beat that keeps the clocks on screen moving, and ends a local game whose time is up."""

from PySide6.QtCore import QObject, QTimer, Signal

from pasang.play.session import GameSession
from pasang.rules import Side
from pasang.rules.clock import has_begun

_BEAT_MS = 100


class ClockBeat(QObject):
    """It beats only while a clock is running."""

    ticked = Signal()
    ran_low = Signal()  # Once a game, for each person at this screen.

    def __init__(self, parent: QObject, session: GameSession) -> None:
        super().__init__(parent)
        self._session = session
        self._warned: set[tuple[str, Side | None, bool]] = set()
        self._timer = QTimer(self, interval=_BEAT_MS)
        self._timer.timeout.connect(self._tick)
        session.on_clock_changed = self._follow

    def stop(self) -> None:
        """Stop following the clock, for good."""
        self._session.on_clock_changed = lambda: None
        self._timer.stop()

    def _follow(self) -> None:
        clock = self._session.timekeeper.clock
        if not (clock and clock.running):
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()
        self.ticked.emit()

    def _tick(self) -> None:
        session = self._session
        clock = self._session.timekeeper.clock
        side = clock.running if clock else None
        is_short = side and side in session.people and session.timekeeper.is_low(side)
        occasion = (
            session.identity.id,
            side,
            has_begun(session.game),
        )  # A first move may have a limit.
        if is_short and occasion not in self._warned:
            self._warned.add(occasion)
            self.ran_low.emit()
        session.check_clock()
        self.ticked.emit()
