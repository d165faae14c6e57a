"""The evaluation in floating point, and how it is fitted to win chances."""

import itertools
from pathlib import Path

import numpy as np

from pasang.ai import evaluation
from pasang.ai.evaluation import HIGHEST_ACTIVATION, HIGHEST_ENTRY, TABLE_WIDTH, sum_rows
from pasang.ai.features import Description, describe
from pasang.ai.kernel import Array
from pasang.rules import SIZE
from tools.selfplay import Samples, turn_over

HIDDEN = (128, 32)
BATCH = 2048
DOUBT_WEIGHT = 0.03  # Of the second output, which predicts the error of the first.
ENTRY_STEP = 1 / 24  # What 1 in a table is worth.
ENDGAME_WEIGHT = 0.35  # The last tokens give the largest errors, but a search sees through them.

_MIDDLE_ENTRY = HIGHEST_ENTRY // 2
_POOLED = 4 * TABLE_WIDTH


class Learner:
    """Fitted by Adam. The tables are rounded whenever they are used, as they will be in play."""

    def __init__(self, example: Description, rng: np.random.Generator) -> None:
        tables = len(example.table_rows)
        totals = example.totals[:-1].astype(np.float32)
        # Inputs are centred and scaled, but for the last, which stands in for biases.
        mean = [*[tables * SIZE * _MIDDLE_ENTRY] * _POOLED, *totals.mean(1), 0]
        spread = [*[1 / ENTRY_STEP] * _POOLED, *totals.std(1) + 0.3, 1]
        self._mean, self._spread = np.array([mean, spread], np.float32)[:, :, None]
        self._tables = [np.zeros((size, TABLE_WIDTH), np.float32) for _, size in example.table_rows]
        self._layers = [
            (rng.normal(size=(outputs, inputs)) / np.sqrt(2 * inputs)).astype(np.float32)
            for inputs, outputs in itertools.pairwise((len(mean), *HIDDEN, 2))
        ]
        self._moments = [(np.zeros_like(p), np.zeros_like(p)) for p in self._tables + self._layers]
        self._steps = 0

    def fit(self, samples: Samples, passes: float, rate: float, rng: np.random.Generator) -> float:
        """Returns the mean squared error towards the end."""
        by_position = samples.rows.T.copy()
        losses = []
        shuffles = [rng.permutation(len(by_position)) for _ in range(int(np.ceil(passes)))]
        order = np.hstack(shuffles)[: int(passes * len(by_position))]
        for start in range(0, len(order) - BATCH, BATCH):
            chosen = order[start : start + BATCH]
            seen = describe(turn_over(by_position[chosen].T, rng))
            gradients, loss = self._gradients(seen, samples.chances[chosen])
            self._step(gradients, rate * (1.01 - start / len(order)))
            losses.append(loss)
        return float(np.mean(losses[-len(losses) // 10 :]))

    def save(self, path: Path) -> None:
        """Round to the whole numbers that the evaluation computes with."""
        scale = evaluation.ACTIVATION_SCALE * evaluation.FIRST_WEIGHT_SCALE
        first = np.rint(self._layers[0] / self._spread.T * scale)
        first[:, -1:] -= np.rint(first @ self._mean)
        layers = [first, *(np.rint(w * evaluation.WEIGHT_SCALE) for w in self._layers[1:])]
        arrays = {f"layer{n}": weights.astype(np.int32) for n, weights in enumerate(layers)}
        arrays |= {f"table{n}": table for n, table in enumerate(self._rounded_tables())}
        np.savez_compressed(path, allow_pickle=False, **arrays)

    def _rounded_tables(self) -> list[Array]:
        return [
            (t * (1 / ENTRY_STEP) + (_MIDDLE_ENTRY + 0.5)).astype(np.uint8) for t in self._tables
        ]

    def _gradients(self, seen: Description, chances: Array) -> tuple[list[Array], float]:
        signals = [(sum_rows(self._rounded_tables(), seen) - self._mean) / self._spread]
        for weights in self._layers:
            total = weights @ signals[-1]
            signals.append(total.clip(0, HIGHEST_ACTIVATION))
        miss = 1 / (1 + np.exp(-total[0].clip(-30, 30))) - chances
        sure = chances.clip(0.0025, 0.9975)
        surprise = np.abs(np.log(sure / (1 - sure)) - total[0].clip(-6, 6))
        weight = np.interp(seen.tokens_left, (6, 36), (ENDGAME_WEIGHT, 1)).astype(np.float32)
        error = np.stack((miss, DOUBT_WEIGHT * (total[1] - surprise))) * weight / len(chances)
        for_layers: list[Array] = []
        for layer in reversed(range(len(self._layers))):
            signal = signals[layer]
            for_layers.insert(0, error @ signal.T)
            error = self._layers[layer].T @ error
            if layer:
                error *= (signal > 0) & (signal < HIGHEST_ACTIVATION)
        return _table_gradients(seen, error[:_POOLED]) + for_layers, float(np.mean(miss**2))

    def _step(self, gradients: list[Array], rate: float) -> None:
        self._steps += 1
        rate *= min(1.0, self._steps / 200)
        for values, gradient, (mean, square) in zip(
            self._tables + self._layers, gradients, self._moments, strict=True
        ):
            gradient += 1e-15  # Or unused rows fade to subnormal numbers, which are very slow.
            mean += 0.1 * (gradient - mean)
            square += 0.002 * (gradient * gradient - square)
            values -= rate * (mean / (np.sqrt(square) + 1e-7) + 0.04 * values)
        for table in self._tables:
            table.clip(-_MIDDLE_ENTRY * ENTRY_STEP, _MIDDLE_ENTRY * ENTRY_STEP, out=table)


def _table_gradients(seen: Description, errors: Array) -> list[Array]:
    """Every row that was looked up takes the error of the sum that it went into."""
    by_column = errors.reshape(4, TABLE_WIDTH, -1).transpose(1, 0, 2).astype(np.float64)
    columns = [column.repeat(SIZE, axis=0).ravel() for column in by_column]
    gradients = []
    for rows, size in seen.table_rows:
        flat = rows.ravel().astype(np.intp)
        sums = [np.bincount(flat, column, size) for column in columns]
        gradients.append(np.stack(sums, axis=1, dtype=np.float32))
    return gradients
