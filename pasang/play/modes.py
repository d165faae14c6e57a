"""The kinds of game, and what each allows."""

from enum import Enum, Flag, auto

from pasang.play.seats import Seats


class Allowed(Flag):
    """Things that only some kinds of game allow."""

    UNDO = auto()  # And playing on from an earlier position.
    HINTS = auto()  # And the threats, and the warning before a move that allows suntuk.
    PAUSE = auto()
    RESIGN = auto()
    REMATCH = auto()
    REVIEW_IN_PLAY = auto()


class GameMode(Enum):
    """A kind of game, which follows from who has the seats."""

    AGAINST_COMPUTER = auto()
    TWO_PEOPLE = auto()
    DEMONSTRATION = auto()
    ONLINE = auto()
    WATCHING = auto()

    @classmethod
    def of(cls, seats: Seats) -> "GameMode":
        people = sum(seat.is_person_here for seat in seats.values())
        if any(seat.is_remote for seat in seats.values()):
            return cls.ONLINE if people else cls.WATCHING
        return (cls.DEMONSTRATION, cls.AGAINST_COMPUTER, cls.TWO_PEOPLE)[people]

    def allows(self, what: Allowed) -> bool:
        return what in _ALLOWED[self]


_ANY_LOCAL_GAME = Allowed.UNDO | Allowed.REMATCH | Allowed.REVIEW_IN_PLAY
_ALLOWED = {
    GameMode.AGAINST_COMPUTER: _ANY_LOCAL_GAME | Allowed.HINTS | Allowed.RESIGN,
    GameMode.TWO_PEOPLE: _ANY_LOCAL_GAME | Allowed.HINTS | Allowed.RESIGN,
    GameMode.DEMONSTRATION: _ANY_LOCAL_GAME | Allowed.PAUSE,
    GameMode.ONLINE: Allowed.RESIGN | Allowed.REMATCH,
    GameMode.WATCHING: Allowed(0),  # A player could be watching their own game.
}
