"""Remake the evaluation's weights from a seed: python -m tools.train OUT.npz

It saves each generation in a folder, and goes on from the last that it finds there.
"""

import argparse
import pickle
import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pasang.ai.evaluation import Network, count_points
from pasang.ai.features import describe
from pasang.lab import parallel
from pasang.system import files
from pasang.system.workers import cores
from tools import selfplay
from tools.learner import Learner
from tools.selfplay import Samples

GAMES_AT_ONCE = 1000


class Generation(NamedTuple):
    thousands_of_games: int
    nodes: int
    trace_decay: float  # High at first, so that results replace the first guesses quickly.
    passes: float
    rate: float
    remembered: int = 3  # It learns from so many generations, with its own.


GENERATIONS = [
    Generation(6, 1, 0.97, 2, 6e-3),
    *[Generation(10, 10, decay, 2, 6e-3, 2) for decay in (0.95, 0.9, 0.9)],
    *[Generation(20, 20, decay, 1.5, 5e-3) for decay in (0.85, 0.8)],
    *[Generation(30, 50, 0.8, 1.5, 4e-3) for _ in range(2)],
    *[Generation(40, 100, 0.75, 1.5, 3e-3) for _ in range(3)],
    Generation(30, 250, 0.7, 1.2, 2e-3, 4),
]


def join(parts: list[Samples]) -> Samples:
    return Samples(np.hstack([p.rows for p in parts]), np.hstack([p.chances for p in parts]))


def train(out: Path, folder: Path, seed: int, generations: list[Generation], jobs: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for number, generation in enumerate(generations, 1):
        if (folder / f"{number}.learner").exists():
            continue
        began = time.monotonic()
        rng = np.random.default_rng([seed, number])
        seeds = rng.integers(2**63, size=generation.thousands_of_games).tolist()
        play = partial(_play, folder, number, generation)
        list(parallel.in_order(play, seeds, min(len(seeds), jobs)))
        recent = range(max(1, number + 1 - generation.remembered), number + 1)
        lots = [path for n in recent for path in sorted(folder.glob(f"{n}-*.games"))]
        samples = join([pickle.loads(path.read_bytes()) for path in lots])
        if number == 1:
            learner = Learner(describe(selfplay.turn_over(samples.rows[:, ::10], rng)), rng)
        else:
            learner = pickle.loads((folder / f"{number - 1}.learner").read_bytes())
        loss = learner.fit(samples, generation.passes, generation.rate, rng)
        learner.save(folder / f"{number}.npz")
        files.write(folder / f"{number}.learner", pickle.dumps(learner))
        seconds = time.monotonic() - began
        print(f"{number}: {len(samples.chances)} positions, error {loss:.4f}, {seconds:.0f} s")
    out.write_bytes((folder / f"{len(generations)}.npz").read_bytes())


def _play(folder: Path, number: int, generation: Generation, seed: int) -> None:
    if (path := folder / f"{number}-{seed}.games").exists():
        return
    evaluate = Network(folder / f"{number - 1}.npz") if number > 1 else count_points
    rng = np.random.default_rng(seed)
    games = selfplay.play(evaluate, GAMES_AT_ONCE, generation.nodes, generation.trace_decay, rng)
    files.write(path, pickle.dumps(games))


if __name__ == "__main__":
    from tools import train as importable  # Under the name by which its workers can import it.

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--folder", type=Path, default=Path("build/training"))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    importable.train(arguments.out, arguments.folder, arguments.seed, GENERATIONS, arguments.jobs)
