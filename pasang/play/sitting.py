"""The game on the board: whose turn it is, looking back, undo, and answers that come too late."""

from collections.abc import Callable, Mapping

from pasang.rules import Ending, Game, Move, Position, Side


class Seat:
    """A person at this screen, who moves through `Sitting.play`. Other players override it."""

    is_person_here = True
    is_remote = False

    def ask(self, position: Position, answer: Callable[[Move], None]) -> None:
        """It is this seat's turn."""

    def cancel(self) -> None:
        """The last question no longer stands."""

    def ask_for_rematch(self) -> None:
        """Only a remote player has to be asked."""

    def leave(self) -> None:
        """Another game is taking the board."""


class Sitting:
    def __init__(self, game: Game, seats: Mapping[Side, Seat]) -> None:
        self.game, self.seats, self.ply = game, seats, len(game.moves)
        self.paused = False
        self.chapter = 0  # Counts games, and branches of a game that deserve to be kept apart.
        self.listeners: list[Callable[[], None]] = []
        self._undone: list[Game] = []
        self._question: object = None

    @property
    def position(self) -> Position:
        """The position on show, which is an earlier one while looking back."""
        return self.game.positions[self.ply]

    @property
    def last_move(self) -> Move | None:
        return self.game.moves[self.ply - 1] if self.ply else None

    @property
    def looking_back(self) -> bool:
        return self.ply < len(self.game.moves)

    @property
    def remote(self) -> Seat | None:
        return next((seat for seat in self.seats.values() if seat.is_remote), None)

    @property
    def is_local(self) -> bool:
        return self.remote is None

    @property
    def people(self) -> list[Side]:
        return [side for side in Side if self.seats[side].is_person_here]

    @property
    def is_demo(self) -> bool:
        return self.is_local and not self.people

    @property
    def is_bound(self) -> bool:
        """Whether a person here is in the middle of a game against someone elsewhere."""
        return bool(self.remote and self.people and not self.game.outcome)

    @property
    def awaits_person(self) -> bool:
        """Whether a move made on the board now would count."""
        open_ = self.is_local if self.looking_back else not self.game.outcome
        return open_ and self.position.turn in self.people

    @property
    def can_undo(self) -> bool:
        return self._undo_ply() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def begin(self, game: Game, seats: Mapping[Side, Seat]) -> None:
        self.withdraw()
        for seat in set(self.seats.values()) - set(seats.values()):
            seat.leave()
        self.seats, self.paused, self._undone = seats, False, []
        self.chapter += 1
        self.replace(game)

    def replace(self, game: Game, ply: int | None = None) -> None:
        self.game, self.ply = game, len(game.moves) if ply is None else ply
        self.proceed()

    def play(self, move: Move) -> None:
        """Play from the position on show. Any later moves give way."""
        self._continue_as(self.game.until(self.ply).play(move))

    def play_on(self) -> None:
        """Carry on from the position on show, whoever is to move."""
        if self.looking_back and self.is_local:
            self._continue_as(self.game.until(self.ply))

    def resign(self) -> None:
        if self.game.outcome or not self.people:
            return  # The game ended while the player was making up their mind.
        turn = self.game.position.turn
        self._undone = []
        self.replace(self.game.resign(turn if turn in self.people else self.people[0]))

    def undo(self) -> None:
        if (ply := self._undo_ply()) is not None:
            self.chapter += self.game.outcome is not None
            self._undone.append(self.game)
            self.paused = self.is_demo
            self.replace(self.game.until(ply))

    def redo(self) -> None:
        if self._undone:
            self.replace(self._undone.pop())

    def look_at(self, ply: int) -> None:
        ply = max(0, min(ply, len(self.game.moves)))
        if ply != self.ply:
            self.replace(self.game, ply)

    def pause(self, paused: bool) -> None:
        self.paused = paused
        self.proceed()

    def step(self) -> None:
        """Pause, after one more move."""
        self.paused, self.ply = True, len(self.game.moves)
        self.proceed(despite_pause=True)

    def withdraw(self) -> None:
        self._question = None
        for seat in self.seats.values():
            seat.cancel()

    def proceed(self, *, despite_pause: bool = False) -> None:
        """Tell the listeners, and ask whoever is to move."""
        self.withdraw()
        self._question = question = object()
        for listener in list(self.listeners):
            listener()

        def answer(move: Move) -> None:
            if self._question is question:
                self.play(move)

        waiting = self.game.outcome or self.looking_back or (self.paused and not despite_pause)
        if self._question is question and not waiting:
            self.seats[self.position.turn].ask(self.position, answer)

    def _continue_as(self, game: Game) -> None:
        self.chapter += self.looking_back
        self._undone = []
        self.replace(game)

    def _undo_ply(self) -> int | None:
        """The latest earlier point at which a person was to move."""
        if not self.is_local:
            return None
        outcome = self.game.outcome
        declared = outcome is not None and outcome.ending in (Ending.RESIGNATION, Ending.AGREEMENT)
        if declared:
            return len(self.game.moves)
        earlier = reversed(range(len(self.game.moves)))
        sides = self.people or list(Side)
        return next((ply for ply in earlier if self.game.positions[ply].turn in sides), None)
