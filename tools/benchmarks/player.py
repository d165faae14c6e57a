"""The computer player, apart from its strength, which `pasang match` measures."""

import gc
import operator
import random
import statistics
import subprocess
import time
from functools import partial

import numpy as np
import psutil

from pasang import Game, Position, RuleSet
from pasang.ai import endgame
from pasang.ai.evaluation import shipped_network, sum_rows, win_chance
from pasang.ai.features import describe
from pasang.ai.kernel import Batch
from pasang.ai.levels import LEVELS
from pasang.ai.player import SearchLimits, think
from pasang.lab.match import random_opening
from tools.benchmarks import PASANG, peak_megabytes, seconds
from tools.games import play


def real_games(count: int) -> list[Game]:
    """Level 5 against itself, from random openings."""
    starts = [random_opening(RuleSet.STANDARD, random.Random(n)) for n in range(count)]
    games = play(starts, [(LEVELS[4], LEVELS[4])] * count, np.random.default_rng(1))
    gc.freeze()  # Or collecting these games adds pauses of a second to whatever is timed.
    return games


def endgames(games: list[Game]) -> None:
    for tokens in (18, 20, 22):
        late = (p for game in games for p in game.positions[:-1] if p.tokens_left == tokens)
        positions = [position for position in late if len(position.legal_moves) > 1][:200]
        solved = sum(map(is_proved_in_a_second, positions))
        print(f"Endgames with {tokens} tokens proved within 1 s: {solved} of {len(positions)}")


def is_proved_in_a_second(position: Position) -> bool:
    deadline = time.perf_counter() + 1
    return bool(next(endgame.proofs(position, lambda _: time.perf_counter() > deadline), None))


def calibration(games: list[Game]) -> None:
    pairs = [(p, game.outcome) for game in games for p in game.positions[:-1] if game.outcome]
    chances = win_chance(shipped_network()(Batch.of([position for position, _ in pairs])).values)
    won = np.array([{p.turn: 1, None: 0.5}.get(outcome.winner, 0) for p, outcome in pairs])
    for fifth in range(5):
        chosen = np.minimum(5 * chances, 4).astype(int) == fifth
        print(f"Judged {chances[chosen].mean():.0%}, won {won[chosen].mean():.0%} ({chosen.sum()})")


def what_numpy_buys(games: list[Game]) -> None:
    positions = [game.positions[6] for game in games[:40] if len(game.moves) > 6]
    layers = [weights.tolist() for weights in shipped_network().layers]
    inputs = sum_rows(shipped_network().tables, describe(Batch.of(positions))).T.tolist()

    def in_python() -> None:
        for signal in inputs:
            for layer in layers:
                signal = [max(0, sum(map(operator.mul, row, signal))) for row in layer]

    singles = [Batch.of([position]) for position in positions]
    began = time.perf_counter()
    nodes = sum(
        list(think(position, SearchLimits(seconds=0.2)))[-1].nodes for position in positions
    )
    rates = {
        "the whole search": nodes / (time.perf_counter() - began),
        "numpy, one at a time": len(singles) / seconds(lambda: [*map(shipped_network(), singles)]),
        "the network alone in plain Python": len(inputs) / seconds(in_python),
    }
    for name, rate in rates.items():
        print(f"Positions judged a second, {name}: {rate:,.0f}")


def promptness(games: list[Game], threads: int) -> None:
    with subprocess.Popen(
        [*PASANG, "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as engine:

        def ask(command: str, awaited: str = "bestmove") -> None:
            assert engine.stdout
            print(command, file=engine.stdin, flush=True)
            if awaited:
                next(line for line in engine.stdout if line.startswith(awaited))

        ask(f"threads {threads}\nisready", "readyok")
        print(f"With threads {threads}:")
        overruns = []
        stops = []
        long_games = [game for game in games if len(game.moves) > 60]
        for n, game in enumerate(long_games[:28]):
            ask(f"position {game.positions[2 * n]}\nisready", "readyok")
            limit = (10, 50, 200, 1000)[n % 4]
            overruns.append(1000 * seconds(partial(ask, f"go movetime {limit}")) - limit)
            ask("go movetime 60000", "")
            time.sleep(0.05 * (n + 1))
            stops.append(1000 * seconds(partial(ask, "stop")))
        for name, times in (("Overrun", overruns), ("Stopping", stops)):
            print(f"{name}: median {statistics.median(times):.0f} ms, most {max(times):.0f} ms")
        taken = seconds(lambda: ask(f"position {games[0].positions[6]}\ngo movetime 60000"))
        helpers = psutil.Process(engine.pid).children()
        megabytes = sum(map(peak_megabytes, [engine.pid, *(each.pid for each in helpers)]))
        print(f"A search of 60 s took {taken:.3f} s, and {megabytes} MB over all processes")
        ask("go movetime 60000", "")
        time.sleep(15)
        print(f"Stopping with a full tree: {1000 * seconds(partial(ask, 'stop')):.0f} ms")


def main() -> None:
    games = real_games(700)
    for measure in (endgames, calibration, what_numpy_buys):
        measure(games)
    for threads in (1, 2):
        promptness(games, threads)
