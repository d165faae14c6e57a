"""Narrowing the legal moves down to one, a point at a time."""

from dataclasses import dataclass

from pasang.rules import Move, Point


@dataclass(frozen=True)
class Picker:
    """The legal moves, and what has been picked of one so far."""

    moves: tuple[Move, ...] = ()
    kas: Point | None = None  # Always in hand, once there is one.
    origin: Point | None = None
    target: Point | None = None  # Set while choosing between lines.

    @property
    def candidates(self) -> tuple[Move, ...]:
        """The moves that fit what has been picked."""
        return tuple(
            move
            for move in self.moves
            if self.origin in (None, move.origin) and self.target in (None, move.target)
        )

    @property
    def passages(self) -> tuple[Move, ...]:
        """The moves that open a passage, which have no origin."""
        return tuple(move for move in self.moves if move.origin is None)

    @property
    def origins(self) -> frozenset[Point]:
        """The pieces that can be picked up."""
        return frozenset(move.origin for move in self.moves if move.origin)

    @property
    def landings(self) -> frozenset[Point]:
        """Where the piece in hand can land."""
        if self.target or not (self.origin or self.kas):
            return frozenset()
        return frozenset(move.target for move in self.candidates if move.target)

    @property
    def stops(self) -> list[Point]:
        """One point for each thing that could be picked next."""
        if self.target or self.passages:
            return sorted(move.captured[len(move.captured) // 2] for move in self.candidates)
        return sorted(self.landings or self.origins)

    def through(self, point: Point | None) -> tuple[Move, ...]:
        """The moves that picking a point would lead toward."""
        if self.target or self.passages:
            return tuple(move for move in self.candidates if point in move.captured)
        if point in self.origins and not self.kas:
            return tuple(move for move in self.moves if move.origin == point)
        landing = tuple(move for move in self.candidates if move.target == point)
        return landing if len({move.origin for move in landing}) == 1 else ()

    def pick(self, point: Point) -> "Move | Picker | None":
        """The move that this completes, or a narrower choice, or None if it leads nowhere."""
        moves = self.through(point)
        if moves and point != moves[0].origin:
            if len(moves) == 1:
                return moves[0]
            return Picker(self.moves, self.kas, moves[0].origin, point)
        if point in self.origins:
            return Picker(self.moves, self.kas, point)
        if self.target:
            return self if point == self.target else self.afresh()
        return None

    def afresh(self) -> "Picker":
        """The same moves, with nothing picked."""
        return Picker(self.moves, self.kas)
