"""Playing many games, and summing them up in memory that does not grow."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from pasang.ai.kernel import Array, Batch
from pasang.ai.levels import LEVELS, find_level
from pasang.ai.tree import MOST_MOVES
from pasang.ai.walk import LONGEST_GAME
from pasang.lab import parallel
from pasang.lab.confidence import share_interval
from pasang.lab.playouts import RANDOM, Playouts, play_out
from pasang.lab.trials import Findings
from pasang.patterns.pattern import Pattern
from pasang.rules import RuleSet, Stage
from pasang.system.text import as_cell

MIXED = (1, 2, 3, 4, 5)
RESULTS = {1: "blue", -1: "red", 0: "draw"}


class Lot(NamedTuple):
    """Some games of an experiment."""

    patterns: Array  # Indexes into the experiment's.
    levels: Array
    games: Playouts


def find_players(name: str) -> tuple[int, ...]:
    """The levels from which a side's player is drawn for each game."""
    if named := {"random": (RANDOM,), "mixed": MIXED}.get(name.strip().lower()):
        return named
    return (find_level(name).number,)


@dataclass(frozen=True)
class Experiment:
    """So many games on some patterns in turn. Each side is drawn from its levels for each game."""

    patterns: tuple[Pattern, ...]
    rules: RuleSet
    blue: tuple[int, ...]
    red: tuple[int, ...]
    games: int
    seed: int
    largest_lot: int = 4000

    def play(self, jobs: int) -> Iterator[Lot]:
        """The games, a lot at a time. They are the same for any number of jobs."""
        firsts = range(0, self.games, self._lot_size)
        return parallel.in_order(self._play_lot, firsts, min(jobs, len(firsts)))

    def rows(self, lot: Lot) -> list[list[object]]:
        """A row of `trials.COLUMNS` for each game."""
        names = [as_cell(pattern.name) for pattern in self.patterns]
        games = lot.games
        blue, red = lot.levels.tolist()
        columns: list[list[object]] = [
            [names[pattern] for pattern in lot.patterns.tolist()],
            [self.rules.value] * len(lot.patterns),
            [level or "random" for level in blue],
            [level or "random" for level in red],
            [RESULTS[winner] for winner in games.winner.tolist()],
            ["suntuk" if suntuk else "points" for suntuk in games.suntuk.tolist()],
            games.plies.tolist(),
            games.blue_lead.tolist(),
        ]
        return [list(row) for row in zip(*columns, strict=True)]

    @property
    def _lot_size(self) -> int:
        """Seconds of work, whatever the number of jobs."""
        nodes = [LEVELS[n - 1].counted_nodes if n else 0 for n in self.blue + self.red]
        most = min(self.largest_lot, 200 if any(nodes) else 4000)
        return int(np.clip(15_000 * len(nodes) // (sum(nodes) + 1), min(2, most), most))

    def _play_lot(self, first: int) -> Lot:
        rng = np.random.default_rng([self.seed % 2**64, first])
        patterns = np.arange(first, min(first + self._lot_size, self.games)) % len(self.patterns)
        starts = Batch.of([pattern.position(self.rules) for pattern in self.patterns])
        levels = np.stack([rng.choice(side, len(patterns)) for side in (self.blue, self.red)])
        return Lot(patterns, levels, play_out(starts.take(patterns), levels, rng))


class ExperimentTotals:
    """Running totals of the games of an experiment."""

    def __init__(self) -> None:
        self.games = 0
        self._totals = Counter[str]()
        self._lengths = np.zeros(LONGEST_GAME + 1, np.int64)
        self._branching = np.zeros((len(Stage), MOST_MOVES + 1), np.int64)
        self._log_choices = 0.0

    def add(self, games: Playouts) -> None:
        """Count in some more games."""
        self._totals.update(RESULTS[winner] for winner in games.winner.tolist())
        self._totals.update(suntuk=int(games.suntuk.sum()), captured=games.captured)
        self._lengths += np.bincount(games.plies, minlength=len(self._lengths))
        self._branching += games.branching
        self._log_choices += float(games.log_choices.sum())
        self.games += len(games.winner)

    def findings(self) -> Findings:
        """The few figures that the window charts."""
        found = self.figures()
        ended_by = np.trim_zeros(self._lengths, "b").cumsum() / self.games
        return Findings(
            self.games,
            found["blue_rate"] + found["draw_rate"] / 2,
            found["suntuk_rate"],
            found["mean_plies"],
            ended_by.tolist(),
            found["selection_branching"],
        )

    def figures(self) -> dict[str, Any]:
        """The keys are those of `pasang stats --json`."""
        figures: dict[str, Any] = {"games": self.games}
        for stage, counts in zip(Stage, self._branching, strict=True):
            names = f"{stage}_branching", f"{stage}_most", f"{stage}_distribution"
            figures |= zip(names, _describe(counts), strict=True)
        names = "mean_plies", "longest_plies", "plies_distribution"
        figures |= zip(names, _describe(self._lengths), strict=True)
        captures = max(1, int(self._branching[-1].sum()))
        figures["tokens_per_move"] = self._totals["captured"] / captures
        for name in (*RESULTS.values(), "suntuk"):
            rate = self._totals[name] / self.games
            figures[f"{name}_rate"] = rate
            figures[f"{name}_interval"] = share_interval(rate, self.games)
        return figures | {"log10_game_tree": self._log_choices / self.games}


def _describe(counts: Array) -> tuple[float, int, dict[int, int]]:
    """The mean, the most and the distribution."""
    seen = {value: count for value, count in enumerate(counts.tolist()) if count}
    mean = sum(value * count for value, count in seen.items()) / max(1, sum(seen.values()))
    return mean, max(seen, default=0), seen
