"""Playing many games in a worker, and reporting what they show as they go."""

import math
import time
from collections.abc import Sequence
from typing import NamedTuple

from pasang.lab.trials import Findings
from pasang.patterns.pattern import Pattern
from pasang.rules import Position, RuleSet
from pasang.system.workers import Report

FAIRNESS_LEVEL = 3
FAIRNESS_GAMES = 1000
FAIRNESS_SECONDS = 8

_LOTS = 25  # At least, so that a chart is seen to fill.


class Trial(NamedTuple):
    """Some patterns in turn, under one set of rules. A player is a level, or 0 for random."""

    patterns: tuple[Pattern, ...]
    rules: RuleSet
    blue: int
    red: int


class Progress(NamedTuple):
    """One trial's findings so far, the share of all the work that is done, and its new games."""

    trial: int
    findings: Findings
    done: float
    rows: Sequence[Sequence[object]] = ()


def weigh_pattern(report: Report, pattern: Pattern, rules: RuleSet) -> None:
    """It stops by the clock and never by the results, which would bias them."""
    from pasang.lab.stats import Experiment, ExperimentTotals

    players = (FAIRNESS_LEVEL,)
    summary = ExperimentTotals()
    began = time.monotonic()
    experiment = Experiment((pattern,), rules, players, players, FAIRNESS_GAMES, 1)
    for lots, lot in enumerate(experiment.play(1), 1):
        summary.add(lot.games)
        after_next = (time.monotonic() - began) * (lots + 1) / lots  # Start no lot that ends late.
        done = max(summary.games / FAIRNESS_GAMES, after_next / FAIRNESS_SECONDS)
        report(Progress(0, summary.findings(), done))
        if done >= 1:
            return


def run_trials(report: Report, trials: Sequence[Trial], games: int, seed: int) -> None:
    """The trials take turns, so that they can be compared at any moment."""
    from pasang.lab.stats import Experiment, ExperimentTotals

    lot_size = math.ceil(games / _LOTS)
    experiments = [
        Experiment(t.patterns, t.rules, (t.blue,), (t.red,), games, seed + n, lot_size)
        for n, t in enumerate(trials)
    ]
    summaries = [ExperimentTotals() for _ in trials]
    for lots in zip(*(experiment.play(1) for experiment in experiments), strict=True):
        for n, lot in enumerate(lots):
            summaries[n].add(lot.games)
            done = sum(summary.games for summary in summaries) / (games * len(trials))
            report(Progress(n, summaries[n].findings(), done, experiments[n].rows(lot)))


def find_odds(report: Report, position: Position, seed: int) -> Findings:
    """Of random play from a position: exact if it is small enough, and else sampled."""
    from pasang.lab import odds

    found, moves, _, each = odds.solve(position, seed=seed, progress=report)
    share = found.blue + found.draw / 2
    return Findings(each * len(moves), share, found.suntuk, found.mean_plies, found.ends_within)
