"""A small network that judges positions for the side to move.

Its weights and activations are whole numbers held in floats, and no sum can pass 2**24.
So every value is exact, whatever the processor, the BLAS library or the size of the batch.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pasang.ai.features import describe
from pasang.ai.kernel import Array, Batch

WEIGHTS = Path(__file__).with_name("weights.npz")

UNIT = 256  # A value of UNIT is odds of e to 1.
SUREST_GUESS = 24 * UNIT
WIN = 30_000  # Less one for each ply before the end.
PROVED = WIN - 200

WEIGHT_SCALE = 256
ACTIVATION_SCALE = 256
HIGHEST_ACTIVATION = 4


class Verdict(NamedTuple):
    """Values for the mover. A finished game is worth WIN, 0 or -WIN."""

    values: Array
    doubts: Array  # How far each value is likely to be out.
    finished: Array


Evaluator = Callable[[Batch], Verdict]


class Network:
    def __init__(self, path: Path = WEIGHTS) -> None:
        with np.load(path, allow_pickle=False) as arrays:
            self.layers = [
                (arrays[f"weights{n}"].astype(np.float32), arrays[f"biases{n}"].astype(np.float32))
                for n in range(len(arrays) // 2)
            ]

    def __call__(self, batch: Batch) -> Verdict:
        signal, move_count, tokens_left = describe(batch)
        for depth, (weights, biases) in enumerate(self.layers):
            if depth:
                signal.clip(0, HIGHEST_ACTIVATION * ACTIVATION_SCALE, out=signal)
            signal = weights @ signal
            signal += biases
            if depth:
                signal *= 1 / WEIGHT_SCALE
                np.rint(signal, out=signal)
        guesses = signal[0].clip(-SUREST_GUESS, SUREST_GUESS)
        return judge(batch, guesses, signal[1].clip(0, 8 * UNIT), move_count, tokens_left == 0)


def judge(
    batch: Batch, guesses: Array, doubts: Array, move_count: Array, cleared: Array
) -> Verdict:
    """Guesses, with the true result wherever the game is over."""
    finished = move_count == 0
    if len(opening := np.flatnonzero(batch.in_opening)):
        finished[opening[batch.take(opening).moves().parent]] = False
    results = np.where(cleared, np.sign(batch.lead) * WIN, -WIN)
    return Verdict(np.where(finished, results, guesses).astype(np.int16), doubts, finished)


def count_points(batch: Batch) -> Verdict:
    """The plainest evaluation: the lead in points."""
    move_count = batch.sight(1).legal.sum((0, 1, 2, 3))
    return judge(
        batch,
        batch.lead.clip(-90, 90) * (UNIT // 4),
        np.full(len(batch), UNIT),
        move_count,
        batch.cleared,
    )


@cache
def shipped_network() -> Network:
    return Network()


def win_chance(values: Array) -> Array:
    """The mover's expected share of the game, counting a draw as a half."""
    guesses = 1 / (1 + np.exp(-np.clip(values, -SUREST_GUESS, SUREST_GUESS) / UNIT))
    return np.where(np.abs(values) >= PROVED, values > 0, guesses)
