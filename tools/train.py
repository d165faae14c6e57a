"""Remake the evaluation's weights from a seed: python -m tools.train OUT.npz"""

import argparse
import itertools
import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pasang.ai import evaluation
from pasang.ai.evaluation import HIGHEST_ACTIVATION, Network, count_points
from pasang.ai.features import describe
from pasang.ai.kernel import Array
from pasang.analysis import parallel
from tools import selfplay
from tools.selfplay import Samples

HIDDEN = (128, 32)
BATCH = 1024
DOUBT_WEIGHT = 0.03  # Of the second output, which predicts the error of the first.
GAMES_AT_ONCE = 1000


class Generation(NamedTuple):
    thousands_of_games: int
    nodes: int
    trace_decay: float  # High at first, so that results replace the first guesses quickly.
    passes: int
    rate: float


GENERATIONS = [
    Generation(6, 20, 0.97, 3, 2e-3),
    *[Generation(10, 20, decay, 2, 2e-3) for decay in (0.95, 0.95, 0.9, 0.9)],
    *[Generation(20, 40, decay, 2, 1.5e-3) for decay in (0.8, 0.8, 0.75)],
    Generation(24, 100, 0.75, 3, 1e-3),
]
REMEMBERED_GENERATIONS = 4


class Learner:
    """The network in floating point, fitted to win chances by Adam."""

    def __init__(self, features: Array, rng: np.random.Generator) -> None:
        self.mean = features.mean(1, keepdims=True)
        self.spread = features.std(1, keepdims=True) + np.float32(0.3)
        shapes = list(itertools.pairwise((len(features), *HIDDEN, 2)))
        self.weights = [
            (rng.normal(size=(o, i)) / np.sqrt(i)).astype(np.float32) for i, o in shapes
        ]
        self.biases = [np.full((outputs, 1), 0.1, np.float32) for _, outputs in shapes]
        self._moments = [(np.zeros_like(p), np.zeros_like(p)) for p in self.weights + self.biases]
        self._steps = 0

    def fit(self, samples: Samples, passes: int, rate: float, rng: np.random.Generator) -> float:
        by_position, losses = samples.rows.T.copy(), []
        order = np.hstack([rng.permutation(len(by_position)) for _ in range(passes)])
        for start in range(0, len(order) - BATCH, BATCH):
            chosen = order[start : start + BATCH]
            batch = selfplay.reflect(by_position[chosen].T, int(rng.integers(8)))
            step = rate * (1.01 - start / len(order))
            losses.append(self._learn(describe(batch).features, samples.chances[chosen], step))
        return float(np.mean(losses[-len(losses) // 10 :]))

    def _learn(self, features: Array, chances: Array, rate: float) -> float:
        features -= self.mean
        features /= self.spread
        signals = [features]
        for weights, biases in zip(self.weights, self.biases, strict=True):
            total = weights @ signals[-1] + biases
            signals.append(total.clip(0, HIGHEST_ACTIVATION))
        miss = 1 / (1 + np.exp(-total[0].clip(-30, 30))) - chances
        sure = chances.clip(0.0025, 0.9975)
        surprise = np.abs(np.log(sure / (1 - sure)) - total[0].clip(-6, 6))
        error = np.stack((miss, DOUBT_WEIGHT * (total[1] - surprise))) / len(chances)
        for_weights: list[Array] = []
        for_biases: list[Array] = []
        for layer in reversed(range(len(self.weights))):
            signal = signals[layer]
            for_weights.insert(0, error @ signal.T)
            for_biases.insert(0, error.sum(1, keepdims=True))
            if layer:
                unclipped = (signal > 0) & (signal < HIGHEST_ACTIVATION)
                error = self.weights[layer].T @ error * unclipped
        self._steps += 1
        warm_up = min(1.0, self._steps / 200)
        for values, gradient, (mean, square) in zip(
            self.weights + self.biases, for_weights + for_biases, self._moments, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.005 * (gradient * gradient + 1e-20 - square)
            mean[np.abs(mean) < 1e-20] = 0  # Subnormal numbers are very slow.
            values -= rate * warm_up * (mean / (np.sqrt(square) + 1e-8) + 0.02 * values)
        return float(np.mean(miss**2))

    def save(self, path: Path) -> None:
        """Round to the whole numbers that the evaluation computes with."""
        first = np.rint(self.weights[0] / self.spread.T * evaluation.ACTIVATION_SCALE)
        weights = [first, *(np.rint(w * evaluation.WEIGHT_SCALE) for w in self.weights[1:])]
        scale = evaluation.ACTIVATION_SCALE
        biases = [self.biases[0] * scale - first @ self.mean]
        biases += [later * scale * evaluation.WEIGHT_SCALE for later in self.biases[1:]]
        arrays = {f"weights{n}": values.astype(np.int16) for n, values in enumerate(weights)}
        arrays |= {
            f"biases{n}": np.rint(values).astype(np.int32) for n, values in enumerate(biases)
        }
        np.savez_compressed(path, allow_pickle=False, **arrays)


def join(parts: list[Samples]) -> Samples:
    return Samples(np.hstack([p.rows for p in parts]), np.hstack([p.chances for p in parts]))


def _play(weights: Path | None, nodes: int, decay: float, seed: int) -> Samples:
    evaluate = Network(weights) if weights else count_points
    return selfplay.play(evaluate, GAMES_AT_ONCE, nodes, decay, np.random.default_rng(seed))


def train(out: Path, seed: int, generations: list[Generation]) -> None:
    rng = np.random.default_rng(seed)
    learner, recent = None, list[Samples]()
    for number, (thousands, nodes, decay, passes, rate) in enumerate(generations, 1):
        began = time.monotonic()
        play = partial(_play, out if learner else None, nodes, decay)
        seeds = rng.integers(2**63, size=thousands).tolist()
        games = list(parallel.in_order(play, seeds, min(thousands, parallel.cores())))
        recent = [*recent, join(games)][-REMEMBERED_GENERATIONS:]
        samples = join(recent)
        if learner is None:
            learner = Learner(describe(selfplay.reflect(games[0].rows, 0)).features, rng)
        loss = learner.fit(samples, passes, rate, rng)
        learner.save(out)
        seconds = time.monotonic() - began
        print(f"{number}: {len(samples.chances)} positions, error {loss:.4f}, {seconds:.0f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    train(arguments.out, arguments.seed, GENERATIONS)
