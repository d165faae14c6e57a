"""Self-play games for training: positions, each with the chance that its mover wins."""

from typing import NamedTuple

import numpy as np

from pasang import Pattern, Position, RuleSet
from pasang.ai.evaluation import Evaluator, win_chance
from pasang.ai.kernel import BIT, NOWHERE, Array, Batch, Moves
from pasang.ai.search import Search
from pasang.rules import SIZE

EXPLORATION = 0.1

_MIRRORED = np.array([int(f"{bits:011b}"[::-1], 2) for bits in range(1 << SIZE)], np.uint16)
_TRADITIONAL = [Pattern.traditional(number).position() for number in range(1, 36)]


class Samples(NamedTuple):
    rows: Array
    chances: Array


def starts(count: int, rng: np.random.Generator) -> Batch:
    """Traditional patterns for the most part, and random layouts for the rest."""

    def layout() -> Position:
        if rng.random() < 0.75:
            return _TRADITIONAL[rng.integers(len(_TRADITIONAL))]
        half = "".join(rng.permutation(list("xo" * 30)))
        other = half[::-1] if rng.random() < 0.7 else "".join(rng.permutation(list(half)))
        return Pattern(f"{half}+{other}").position()

    return Batch.of([layout() for _ in range(count)])


def play(
    evaluate: Evaluator, games: int, nodes: int, decay: float, rng: np.random.Generator
) -> Samples:
    """Targets are TD(λ) returns of search values, cut wherever a move was made at random."""
    batch, plies = starts(games, rng), list[tuple[Array, Array, Array, Array]]()
    while len(batch):
        search = Search(batch, evaluate, nodes).run()
        going = np.flatnonzero(search.tree.first_child[: len(batch)] >= 0)
        best = search.tree.best_child[going]
        other = search.tree.first_child[going] + rng.integers(search.tree.child_count[going])
        chosen = np.where(
            rng.random(len(going)) < (0.6 if len(plies) < 4 else EXPLORATION), other, best
        )
        trust = decay * ((chosen == best) & ~search.solved[going])
        plies.append((batch.take(going).rows, win_chance(search.values), going, trust))
        batch = (
            batch.play(Moves(going, search.tree.move[chosen].T.copy()))
            if len(going)
            else batch.take(going)
        )
    later, targets = np.empty(0), []
    for _, chances, going, trust in reversed(plies):
        chances[going] += trust * (1 - later - chances[going])
        targets.append(chances[going])
        later = chances
    rows = np.hstack([ply[0] for ply in plies])
    return Samples(rows, np.hstack(targets[::-1]).astype(np.float32))


def reflect(rows: Array, symmetry: int) -> Batch:
    """One of the eight images of each position. The opening only has the left-right mirror."""
    batch = Batch(rows.copy(), RuleSet.STANDARD)
    for axis in range(2):
        if symmetry >> axis & 1:
            batch.lines[:, axis] = _MIRRORED.take(batch.lines[:, axis])
            batch.lines[:, 1 - axis] = batch.lines[:, 1 - axis, ::-1]
            placed = BIT[batch.kas[:, axis]] != 0
            batch.kas[:, axis] = np.where(placed, SIZE - 1 - batch.kas[:, axis], NOWHERE)
    if symmetry & 4:
        batch.lines[:] = batch.lines[:, ::-1]
        batch.kas[:] = batch.kas[:, ::-1]
    if symmetry > 1:
        opening = Batch(rows, batch.rules).in_opening
        batch.rows[:, opening] = rows[:, opening]
    return batch
