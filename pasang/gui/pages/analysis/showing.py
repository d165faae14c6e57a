"""Playing a demonstration at a pace that can be followed."""

from PySide6.QtCore import QObject, QTimer, Signal

from pasang.coach import demonstration
from pasang.coach.demonstration import Step
from pasang.coach.grades import Grade
from pasang.rules import Position, Side

MOVE_MS = 2600
END_MS = 4500  # To read what a line came to.


class Showing(QObject):
    """It goes on by itself until a key steps it, and stays on its last step."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._go_on)
        self._steps: list[Step] = []
        self._place = 0

    @property
    def step(self) -> Step | None:
        """The step on show, while there is a demonstration."""
        return self._steps[self._place] if self._steps else None

    def begin(self, position: Position, grade: Grade, listener: Side | None) -> None:
        """Start to show why a move was a mistake."""
        self._steps = demonstration.steps(position, grade, listener)
        self._place = -1
        self._go_on()

    def move_by(self, steps: int) -> None:
        """Step forward or back, and stay there."""
        self.timer.stop()
        self._place = min(max(self._place + steps, 0), len(self._steps) - 1)
        self.changed.emit()

    def stop(self) -> None:
        """End the demonstration."""
        self.timer.stop()
        self._steps = []

    def _go_on(self) -> None:
        self.move_by(1)
        if self._place < len(self._steps) - 1:
            self.timer.start(MOVE_MS if self._steps[self._place].next_move else END_MS)
