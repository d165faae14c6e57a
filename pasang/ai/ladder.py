"""The opponents, as animals of Borneo. Eight of them are the levels, and the rest lie between."""

from dataclasses import dataclass, replace

from pasang.ai.levels import LEVELS, Level
from pasang.system.i18n import mark, tr


@dataclass(frozen=True)
class Opponent:
    """One of the computer's characters. Its key names its portrait, and is stored with results."""

    key: str
    name: str
    rating: int  # From `./run tool ladder`.
    level: Level
    manner: str

    @property
    def title(self) -> str:
        """Its name in the player's language."""
        return tr(self.name)

    @property
    def is_level(self) -> bool:
        """Whether it is one of the eight levels. If not, it has the number of the level below."""
        return self.level in LEVELS

    @property
    def name_in_files(self) -> str:
        """What a game's tags call it, in English whatever the player's language."""
        return f"Computer ({self.level.name if self.is_level else self.name})"


LADDER = (
    Opponent(
        "mouse-deer",
        mark("Mouse-deer"),
        400,
        LEVELS[0],
        mark("Has only just learnt the rules, and makes many mistakes."),
    ),
    Opponent(
        "frog",
        mark("Tree frog"),
        510,
        replace(LEVELS[0], noise=2.7, greed=0.2),
        mark("Leaps before looking."),
    ),
    Opponent(
        "macaque",
        mark("Macaque"),
        610,
        replace(LEVELS[0], noise=2.3, greed=3),
        mark("Greedy: grabs the biggest capture, whatever comes next."),
    ),
    Opponent(
        "proboscis",
        mark("Proboscis monkey"),
        700,
        LEVELS[1],
        mark("Thinks about its own move, but not about yours."),
    ),
    Opponent(
        "pangolin",
        mark("Pangolin"),
        850,
        replace(LEVELS[1], nodes=20, noise=1.1, greed=0, caution=1.7),
        mark("Cautious: gives up points to keep its kas free."),
    ),
    Opponent("otter", mark("Otter"), 960, LEVELS[2], mark("Playful, and looks at your reply.")),
    Opponent(
        "python",
        mark("Python"),
        1070,
        replace(LEVELS[2], nodes=40, noise=0.45, greed=0, squeeze=1.2),
        mark("A trapper: squeezes your kas, and hunts for suntuk."),
    ),
    Opponent(
        "hornbill", mark("Hornbill"), 1260, LEVELS[3], mark("Sees the whole board from above.")
    ),
    Opponent(
        "sun-bear",
        mark("Sun bear"),
        1410,
        replace(LEVELS[3], nodes=110, noise=0.22, greed=0.35),
        mark("Greedy, but strong: loves big captures, and guards them."),
    ),
    Opponent(
        "crocodile", mark("Crocodile"), 1600, LEVELS[4], mark("Waits for one mistake, then snaps.")
    ),
    Opponent("elephant", mark("Elephant"), 1890, LEVELS[5], mark("Plans many moves ahead.")),
    Opponent("leopard", mark("Clouded leopard"), 2110, LEVELS[6], mark("Misses almost nothing.")),
    Opponent(
        "orangutan",
        mark("Orangutan"),
        2310,
        LEVELS[7],
        mark("The wisest in the forest. It thinks on your turn too."),
    ),
)
OPPONENTS = {opponent.key: opponent for opponent in LADDER}


def at_level(number: int, key: str = "") -> Opponent:
    """The opponent of a level, or another that shares its number and has this key."""
    alike = [opponent for opponent in LADDER if opponent.level.number == number]
    return next((each for each in alike if each.key == key), alike[0])


def nearest(rating: float) -> Opponent:
    """The opponent whose rating is closest to this one."""
    return min(LADDER, key=lambda opponent: abs(opponent.rating - rating))
