"""The generator, statistics, odds and fairness."""

import os
import statistics
import subprocess
import time
from functools import partial

from pasang import Pattern, RuleSet
from pasang.jobs import experiment_tasks
from pasang.lab import odds
from pasang.patterns.generator import generate
from pasang.patterns.symmetry import CLASSES
from pasang.system import workers
from tools.benchmarks import PASANG, seconds
from tools.benchmarks.player import real_games


def random_games(count: int) -> None:
    began = time.perf_counter()
    words = ["stats", "--players", "random", "--games", str(count)]
    with subprocess.Popen([*PASANG, *words], stdout=subprocess.DEVNULL) as command:
        _pid, _status, usage = os.wait4(command.pid, 0)
        megabytes = usage.ru_maxrss // 1024
    print(f"{count:,} random games: {time.perf_counter() - began:.1f} s, {megabytes} MB")


def main() -> None:
    for count in (100_000, 1_000_000):  # First, since a child's peak starts at its parent's size.
        random_games(count)
    times = [1000 * seconds(partial(generate, k, seed)) for k in CLASSES for seed in range(200)]
    print(f"A pattern: median {statistics.median(times):.1f} ms, most {max(times):.1f} ms")
    games = real_games(120)
    times = []
    exact = 0
    for position in [p for game in games for p in game.positions[:-1] if p.tokens_left == 14][:30]:
        began = time.perf_counter()
        if not odds.solve(position).samples:
            exact += 1
        times.append(time.perf_counter() - began)
    print(
        f"Odds with 14 tokens: {exact} of {len(times)} exact, "
        f"median {statistics.median(times):.2f} s, most {max(times):.2f} s"
    )
    weigh = partial(
        workers.call, experiment_tasks.weigh_pattern, Pattern.traditional(1), RuleSet.STANDARD
    )
    print(f"Fairness: {seconds(weigh):.1f} s")
