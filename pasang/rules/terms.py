"""The vocabulary of the game."""

from dataclasses import dataclass
from enum import StrEnum

from pasang.rules.geometry import FILES, Point
from pasang.system.errors import PositionError
from pasang.system.i18n import tr
from pasang.system.text import quoted


class Cell(StrEnum):
    """What stands on a point. The values are the letters of position notation."""

    BLACK = "x"
    WHITE = "o"
    BLUE_KAS = "B"
    RED_KAS = "R"
    EMPTY = "."
    GADONG = "+"


WORTH: dict[str, int] = {Cell.BLACK: 1, Cell.WHITE: 2}


class Side(StrEnum):
    """One of the two players. Blue moves first."""

    BLUE = "blue"
    RED = "red"

    @property
    def opponent(self) -> "Side":
        """The other side."""
        return Side.RED if self is Side.BLUE else Side.BLUE


KAS = {Side.BLUE: Cell.BLUE_KAS, Side.RED: Cell.RED_KAS}
HOME = {Side.BLUE: range(5), Side.RED: range(6, 11)}


def side_name(side: Side) -> str:
    """The word Blue or Red, in the player's language."""
    return tr("Blue") if side is Side.BLUE else tr("Red")


class Stage(StrEnum):
    """The kind of move that is due: a side opens a passage, selects a kas, and then captures."""

    PASSAGE = "passage"
    SELECTION = "selection"
    CAPTURE = "capture"


class RuleSet(StrEnum):
    """The three forms of the rules, which differ only in the passages and the choice of a kas."""

    STANDARD = "standard"
    SLIDING = "sliding"
    JUMPING = "jumping"

    @classmethod
    def _missing_(cls, value: object) -> "RuleSet":
        for rules in cls:
            if rules.value == str(value).strip().lower():
                return rules
        raise PositionError(
            tr(
                "{name} is not a rule set; use standard, sliding or jumping",
                name=quoted(str(value)),
            )
        )


def rules_name(rules: RuleSet) -> str:
    """A rule set's name in the player's language."""
    names = {"standard": tr("Standard"), "sliding": tr("Sliding"), "jumping": tr("Jumping")}
    return names[rules]


# How far a token may travel to become a kas: 1 is a slide, 2 a jump.
SELECTION_DISTANCES = {RuleSet.STANDARD: (1, 2), RuleSet.SLIDING: (1,), RuleSet.JUMPING: (2,)}


class Ending(StrEnum):
    """The ways in which a game can end."""

    POINTS = "points"
    SUNTUK = "suntuk"
    RESIGNATION = "resignation"
    AGREEMENT = "agreement"
    TIME = "time"


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended. A draw has no winner."""

    winner: Side | None
    ending: Ending


@dataclass(frozen=True, slots=True)
class Move:
    """One legal move. A passage has neither origin nor target."""

    origin: Point | None
    target: Point | None
    captured: tuple[Point, ...]
    points: int

    def __str__(self) -> str:
        if self.origin is None:
            return FILES[self.captured[0].file]
        return f"{self.origin}-{self.target}x{self.captured[0]}"
