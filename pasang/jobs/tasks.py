"""What a worker can be asked to do.

Each task imports what it needs itself, so the window can name it without loading numpy.
"""

import faulthandler
import os
import time
from pathlib import Path

from pasang.analysis.grades import Prospect, Review
from pasang.files import fault
from pasang.i18n import tr
from pasang.jobs.process import LastWords, Report
from pasang.patterns.pattern import Pattern
from pasang.rules import Game, Move, Position, RuleSet
from pasang.themes import art
from pasang.themes.source import Source

FAIRNESS_LEVEL, FAIRNESS_GAMES, FAIRNESS_SECONDS = 3, 1000, 8


def choose_move(_: Report, position: Position, level: int) -> Move:
    from pasang.ai import player

    move = player.choose_move(position, level, None)
    assert move
    return move


def review_game(report: Report, game: Game) -> Review:
    from pasang.analysis.review import review

    return review(game, report)


def judge_move(_: Report, position: Position, move: Move) -> Prospect:
    from pasang.analysis.review import prospects_after

    return prospects_after([(position, move)])[0]


def explore(report: Report, position: Position) -> None:
    """Report the moves in order of merit, ever more surely."""
    from pasang.analysis.review import ranked_moves

    for nodes in (10_000, 100_000, 800_000):
        report(ranked_moves(position, nodes))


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


def draw_theme(
    report: Report, path: Path, size: int, seconds: float = art.RENDER_SECONDS
) -> art.Art:
    source = Source(path)
    cached = art.cache_path(source, size)
    if drawn := art.recall(cached):
        return drawn
    from pasang.themes.render import render

    cause = tr("it could not be drawn within the limit of {n} seconds", n=seconds)
    # resvg holds the interpreter's lock, so only a watchdog outside Python can stop it.
    with Path(os.devnull).open("w") as nowhere:
        faulthandler.dump_traceback_later(seconds, file=nowhere, exit=True)
        try:
            drawn = render(source, size, lambda name: report(LastWords(fault(name, cause))))
        finally:
            faulthandler.cancel_dump_traceback_later()
    art.remember(cached, drawn)
    return drawn
