"""Undo and redo, for anything whose states never change once they are made."""

from typing import Generic, TypeVar

State = TypeVar("State")


class UndoStack(Generic[State]):
    """The states that undo and redo move among.

    Changes in a row that name one gesture, such as a slider's drag, are one step.
    """

    def __init__(self, first: State) -> None:
        self.current = first
        self._earlier: list[State] = []
        self._later: list[State] = []
        self._gesture: object = None

    @property
    def can_undo(self) -> bool:
        """Whether there is an earlier state."""
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        """Whether there is a later state."""
        return bool(self._later)

    def record(self, state: State, gesture: object = None) -> None:
        """Move on to a new state. What was undone can then no longer be redone."""
        if state == self.current:
            return
        if not gesture or gesture != self._gesture:
            self._earlier.append(self.current)
        self._later.clear()
        self._gesture = gesture
        self.current = state

    def end_gesture(self) -> None:
        """The next change is a step of its own, whatever gesture it names."""
        self._gesture = None

    def undo(self) -> None:
        """Go back a step, if there is one."""
        self._move(self._earlier, self._later)

    def redo(self) -> None:
        """Go forward a step, if one was undone."""
        self._move(self._later, self._earlier)

    def _move(self, source: list[State], other: list[State]) -> None:
        self.end_gesture()
        if source:
            other.append(self.current)
            self.current = source.pop()
