"""What a run of games shows so far, in plain numbers that a window can chart."""

from enum import Enum, auto
from typing import NamedTuple

from pasang.lab.confidence import share_interval

COLUMNS = ("pattern", "rules", "blue", "red", "winner", "ending", "plies", "blue_lead")
FAIR = (0.4, 0.6)  # Blue's share, within which a pattern is called fair.
SLIGHT = 0.6  # An edge is slight if it is surely no more than this.


class FairnessVerdict(Enum):
    """No more than the whole of the 95% interval bears out."""

    FAIR = auto()
    BLUE_SLIGHTLY = auto()
    RED_SLIGHTLY = auto()
    BLUE = auto()
    RED = auto()
    UNKNOWN = auto()


class Findings(NamedTuple):
    """Blue's share counts a draw as half a win. With no games, the figures are exact."""

    games: int
    share: float
    suntuk: float
    mean_plies: float
    ended_by: list[float]  # The chance that a game has ended, by plies from 0.
    kas_choices: float = 0

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of Blue's share."""
        return share_interval(self.share, self.games) if self.games else (self.share, self.share)

    @property
    def verdict(self) -> FairnessVerdict:
        """Which side, if either, the games show to have an edge."""
        low, high = self.interval
        if low > 0.5:
            return FairnessVerdict.BLUE_SLIGHTLY if high <= SLIGHT else FairnessVerdict.BLUE
        if high < 0.5:
            return FairnessVerdict.RED_SLIGHTLY if low >= 1 - SLIGHT else FairnessVerdict.RED
        least, most = FAIR
        if least <= low and high <= most:
            return FairnessVerdict.FAIR
        return FairnessVerdict.UNKNOWN
