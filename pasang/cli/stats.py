"""`pasang stats`."""

import contextlib
import csv
import json
import sys
from typing import TYPE_CHECKING, Any

from pasang.cli import output
from pasang.cli.parsing import RULES_HELP, Commands, Options, command, rule_set, whole
from pasang.lab.trials import COLUMNS
from pasang.patterns import library
from pasang.patterns.pattern import Pattern
from pasang.rules import RuleSet

if TYPE_CHECKING:
    from pasang.lab.stats import Experiment

_PLAYER = "a level from 1 to 8, random, or mixed (levels 1 to 5, drawn for each game)"


def add_to(commands: Commands) -> None:
    """Add this module's commands."""
    stats = command(commands, "stats", "play many games, and describe them", _stats)
    add = stats.add_argument
    add("--games", type=whole(1, 10**9), default=3000, metavar="N", help="default: 3000")
    add("--players", default="mixed", metavar="L", help=f"{_PLAYER}; default: mixed")
    add("--blue", metavar="L", help="another player for Blue")
    add("--red", metavar="L", help="another player for Red")
    compare = "give several to compare them"
    many: dict[str, Any] = {"nargs": "+", "action": "extend"}
    add("--pattern", metavar="P", help=f"default: the traditional 35 in turn; {compare}", **many)
    add("--rules", type=rule_set, help=f"{RULES_HELP}; {compare}", **many)
    stats.add_seed()
    stats.add_jobs()
    formats = stats.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help="print JSON")
    formats.add_argument("--csv", action="store_true", help="print a row for each game")


def _stats(options: Options) -> int:
    from pasang.lab.stats import ExperimentTotals
    from pasang.system.workers import cores

    experiments = _experiments(options)
    summaries = [ExperimentTotals() for _ in experiments]
    total = options.games * len(experiments)
    rows = csv.writer(sys.stdout, lineterminator="\n")
    if options.csv:
        rows.writerow(COLUMNS)
    with output.progress("Playing") as show, contextlib.suppress(KeyboardInterrupt):
        for experiment, summary in zip(experiments, summaries, strict=True):
            for lot in experiment.play(options.jobs or cores()):
                summary.add(lot.games)
                if options.csv:
                    rows.writerows(experiment.rows(lot))
                show(sum(each.games for each in summaries) / total)
    results = [
        {"pattern": _pattern_name(experiment), "rules": experiment.rules, **summary.figures()}
        for experiment, summary in zip(experiments, summaries, strict=True)
        if summary.games
    ]
    if results and options.json:
        print(json.dumps(results[0] if len(experiments) == 1 else {"experiments": results}))
    elif results and not options.csv:
        columns = [_column(result) for result in results]
        print(output.table([[name, *(column[name] for column in columns)] for name in columns[0]]))
    if (played := sum(summary.games for summary in summaries)) < total:
        print(f"pasang: stopped after {played:,} of {total:,} games", file=sys.stderr)
        return output.INTERRUPTED
    return 0


def _experiments(options: Options) -> list["Experiment"]:
    from pasang.lab.stats import Experiment, find_players

    blue, red = (find_players(name or options.players) for name in (options.blue, options.red))
    named: list[tuple[Pattern, ...]] = [(library.find(name),) for name in options.pattern or []]
    groups = named or [library.traditional()]
    for group in groups:
        group[0].position()  # A draft is refused before any game is played.
    return [
        Experiment(group, rules, blue, red, options.games, options.seed)
        for group in groups
        for rules in options.rules or [RuleSet.STANDARD]
    ]


def _pattern_name(experiment: "Experiment") -> str:
    return experiment.patterns[0].name if len(experiment.patterns) == 1 else "the traditional 35"


def _column(figures: dict[str, Any]) -> dict[str, str]:
    column = {
        "Pattern": figures["pattern"],
        "Rules": figures["rules"],
        "Games": f"{figures['games']:,}",
    }
    for name, key in {
        "Blue wins": "blue",
        "Red wins": "red",
        "Draws": "draw",
        "Suntuk": "suntuk",
    }.items():
        column[name] = output.share(figures[f"{key}_rate"], figures[f"{key}_interval"])
    for name, stage, step, scale in (
        ("Passages", "passage", 1, "  from 1 to 20, by ones"),
        ("Kas selections", "selection", 3, "  from 1 to 60, by threes"),
        ("Captures", "capture", 1, "  from 1 to 20 or more, by ones"),
    ):
        mean = figures[f"{stage}_branching"]
        most = figures[f"{stage}_most"]
        column[f"{name}: mean, most"] = f"{mean:.2f}, {most}"
        column[scale] = output.histogram(figures[f"{stage}_distribution"], step, 20)
    return column | {
        "Plies: mean, most": f"{figures['mean_plies']:.1f}, {figures['longest_plies']}",
        "  from 1 to 100, by fives": output.histogram(figures["plies_distribution"], 5, 20),
        "Tokens a capture": f"{figures['tokens_per_move']:.2f}",
        "Game tree": f"10^{figures['log10_game_tree']:.1f}",
    }
