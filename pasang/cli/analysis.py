"""`pasang match`, `bench` and `odds`."""

import contextlib
import json
import math
import random
import time
from collections.abc import Callable
from typing import Any

from pasang.cli import output
from pasang.cli.parsing import Commands, Options, command, whole
from pasang.rules import Position, RuleSet
from pasang.rules.position import perft

_PLAYER = "a level from 1 to 8, random, or an outside engine's command"


def add_to(commands: Commands) -> None:
    """Add this module's commands."""
    match = command(commands, "match", "play paired games between two players", _match)
    match.add_argument("first", metavar="A", help=_PLAYER)
    match.add_argument("second", metavar="B", help="the same")
    match.add_argument(
        "--games", type=whole(1, 10**6), default=100, metavar="N", help="made even; default: 100"
    )
    match.add_argument(
        "--movetime",
        type=whole(1, 3_600_000),
        metavar="MS",
        help="for level 8 (default: 3000) and outside engines (default: 200)",
    )
    for add in (match.add_rules, match.add_seed, match.add_jobs, match.add_json):
        add()
    command(commands, "bench", "measure the speed of the rules, the kernel and the search", _bench)
    odds = command(commands, "odds", "work out a position's odds under random play", _odds)
    odds.add_argument("position", nargs="+", metavar="POSITION", help="in position notation")
    for add in (odds.add_rules, odds.add_seed, odds.add_json):
        add()


def _match(options: Options) -> int:
    from pasang.lab.match import Match, Pair, elo, standing
    from pasang.system.workers import cores

    match = Match(options.first, options.second, options.movetime, options.rules, options.seed)
    pairs = list[Pair]()
    wanted = (options.games + 1) // 2
    with output.progress("Playing") as show, contextlib.suppress(KeyboardInterrupt):
        for pair in match.play(wanted, options.jobs or cores()):
            pairs.append(pair)
            show(len(pairs) / wanted)
    if pairs:
        result = standing(pairs)
        rating, lowest, highest = map(elo, (result.score, result.low, result.high))
        if options.json:
            finite = rating if math.isfinite(rating) else None
            print(json.dumps({"games": 2 * len(pairs), **result._asdict(), "elo": finite}))
        else:
            print(f"{options.first} against {options.second}: {2 * len(pairs)} games")
            print(f"won {result.wins}, drew {result.draws}, lost {result.losses}")
            print(f"score {result.score:.1%} (95% interval {result.low:.1%} to {result.high:.1%})")
            print(f"Elo {rating:+.0f} ({lowest:+.0f} to {highest:+.0f})")
    return 0 if len(pairs) == wanted else output.INTERRUPTED


def _bench(_: Options) -> None:
    from pasang.ai import kernel
    from pasang.ai.player import SearchLimits, think
    from pasang.lab.match import random_opening

    rng = random.Random(1)
    rules = RuleSet.STANDARD
    positions = [random_opening(rules, rng) for _ in range(8)]
    work: dict[str, Callable[[Position], int]] = {
        "rules module, perft 6": lambda p: perft(p, 6),
        "batch kernel, perft 6": lambda p: sum(kernel.count_sequences(kernel.Batch.of([p]), 6)),
        "search, 100,000 nodes": lambda p: list(think(p, SearchLimits(nodes=100_000), 1))[-1].nodes,
    }
    rows = [["8 positions", "nodes", "seconds", "nodes a second"]]
    seconds = []
    with output.progress("Measuring") as show:
        for name, count in work.items():
            began = time.perf_counter()
            nodes = sum(map(count, positions))
            seconds.append(time.perf_counter() - began)
            rows.append([name, f"{nodes:,}", f"{seconds[-1]:.3f}", f"{nodes / seconds[-1]:,.0f}"])
            show(len(seconds) / len(work))
    print(output.table(rows))
    rules_seconds, kernel_seconds, _search_seconds = seconds
    print(f"The kernel is {rules_seconds / kernel_seconds:.0f} times as fast as the rules module.")


def _odds(options: Options) -> None:
    from pasang.lab.confidence import share_interval
    from pasang.lab.odds import MOST_POSITIONS, Odds, solve

    position = Position.parse(" ".join(options.position), options.rules)
    with output.progress("Solving") as show:
        whole_odds, moves, positions, each = solve(position, seed=options.seed, progress=show)
    games = each * len(moves)
    names = ("blue", "red", "draw", "suntuk")

    def figures(odds: Odds, samples: int) -> dict[str, Any]:
        intervals = {n: share_interval(getattr(odds, n), samples) for n in names if samples}
        return odds._asdict() | {f"{name}_interval": span for name, span in intervals.items()}

    def line(name: object, odds: Odds, samples: int) -> list[str]:
        found = figures(odds, samples)
        shares = [output.share(found[n], found.get(f"{n}_interval")) for n in names]
        return [str(name), *shares, f"{odds.mean_plies:.2f}"]

    if options.json:
        by_move = [{"move": str(move), **figures(odds, each)} for move, odds in moves.items()]
        method = {"exact": not games, "positions": positions, "samples": games}
        print(json.dumps(figures(whole_odds, games) | method | {"moves": by_move}))
        return
    if games:
        print(
            f"Sampled, since over {MOST_POSITIONS:,} positions can follow: {games:,} random games."
        )
        print("The margins are 95% confidence intervals.\n")
    else:
        print(f"Exact, over {positions:,} positions.\n")
    rows = [["", *names, "plies"], line("position", whole_odds, games)]
    print(output.table(rows + [line(move, odds, each) for move, odds in moves.items()]))
    longest = len(whole_odds.ends_within) - 1
    step = max(1, len(whole_odds.ends_within) // 9)
    plies = range(longest % step, longest + 1, step)
    chances = [f"{whole_odds.ends_within[n]:.1%}" for n in plies]
    print()
    print(output.table([["ends within plies", *plies], ["chance", *chances]]))
