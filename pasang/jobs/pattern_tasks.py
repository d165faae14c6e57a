"""What a worker can be asked to do with patterns."""

import time
from pathlib import Path

from pasang.jobs.process import Report
from pasang.patterns import library
from pasang.patterns.pattern import Pattern
from pasang.rules import RuleSet

FAIRNESS_LEVEL, FAIRNESS_GAMES, FAIRNESS_SECONDS = 3, 1000, 8


def read_own(_: Report) -> tuple[list[library.Entry], list[str]]:
    return library.own()


def weigh_pattern(report: Report, pattern: Pattern, rules: RuleSet) -> None:
    """Report the share of the work that is done, and the figures so far."""
    from pasang.analysis.stats import Experiment, Summary

    players, summary, began = (FAIRNESS_LEVEL,), Summary(), time.monotonic()
    experiment = Experiment((pattern,), rules, players, players, FAIRNESS_GAMES, 1)
    for lots, lot in enumerate(experiment.play(1), 1):
        summary.add(lot.games)
        after_next = (time.monotonic() - began) * (lots + 1) / lots  # Start no lot that ends late.
        done = max(summary.games / FAIRNESS_GAMES, after_next / FAIRNESS_SECONDS)
        report((done, summary.figures()))
        if done >= 1:
            return


def print_cards(_: Report, patterns: list[Pattern], path: Path) -> None:
    from pasang.patterns import cards

    cards.save(patterns, path)
