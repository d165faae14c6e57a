"""The eight levels. They differ in how far they look and how well they judge what they see."""

from dataclasses import dataclass

from pasang.system.errors import PasangError
from pasang.system.i18n import mark, tr
from pasang.system.text import quoted


@dataclass(frozen=True)
class Level:
    """How far the computer looks, and how it errs.

    `noise`, `greed`, `squeeze` and `caution` shift the values of the moves that it chooses among,
    in units of log odds. None of them hides a result that the search has proved, so no level
    chooses to lose.
    """

    number: int
    name: str
    nodes: int | None  # None is bounded by time instead.
    noise: float
    greed: float = 0  # For each point captured at once.
    squeeze: float = 0  # For each halving of the captures that the opponent is left.
    caution: float = 0  # For each doubling of the captures that its own kas is left.

    @property
    def title(self) -> str:
        """Its name in the player's language."""
        return tr(self.name)

    @property
    def counted_nodes(self) -> int:
        """Its nodes a move in games that must repeat, where the top level cannot use the clock."""
        return self.nodes or TOP_NODES


TOP_SECONDS = 3.0
TOP_NODES = 150_000
OPENING_NOISE = 0.1  # The least, before both kas are chosen, so that games differ.

LEVELS = (
    Level(1, mark("Beginner"), 1, 6.5, 0.55),
    Level(2, mark("Learner"), 1, 1.0, 0.18),
    Level(3, mark("Casual"), 20, 0.65, 0.12),
    Level(4, mark("Steady"), 60, 0.29, 0.04),
    Level(5, mark("Clever"), 320, 0.13),
    Level(6, mark("Strong"), 1_300, 0.05),
    Level(7, mark("Expert"), 10_000, 0.02),
    Level(8, mark("Master"), None, 0),
)


def find_level(name: int | str) -> Level:
    """A level by its number or its English name."""
    for level in LEVELS:
        if str(name).strip().lower() in (str(level.number), level.name.lower()):
            return level
    raise PasangError(tr("{name} is not a level; use 1 to 8", name=quoted(str(name))))
