"""Self-play games for training: positions, each with the chance that its mover wins."""

from functools import cache
from typing import NamedTuple

import numpy as np

from pasang import Pattern, Position, RuleSet
from pasang.ai.evaluation import Evaluator, win_chance
from pasang.ai.features import describe
from pasang.ai.kernel import Array, Batch, Moves
from pasang.ai.search import Search
from pasang.lab.match import OPENING_PLIES, Match

# The shares of moves that are made at random.
EXPLORATION = 0.1
OPENING_EXPLORATION = 0.6
HELD_BACK = 2000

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
    batch = starts(games, rng)
    plies = list[tuple[Array, Array, Array, Array]]()
    while len(batch):
        search = Search(batch, evaluate, nodes).run()
        going = np.flatnonzero(search.tree.first_child[: len(batch)] >= 0)
        if len(plies) == OPENING_PLIES:
            going = going[[mark not in held_back() for mark in _fingerprints(batch.take(going))]]
        best = search.tree.best_child[going]
        other = search.tree.first_child[going] + rng.integers(search.tree.child_count[going])
        exploration = OPENING_EXPLORATION if len(plies) < OPENING_PLIES else EXPLORATION
        chosen = np.where(rng.random(len(going)) < exploration, other, best)
        trust = decay * ((chosen == best) & ~search.solved[going])
        plies.append((batch.take(going).rows, win_chance(search.values), going, trust))
        batch = (
            batch.play(Moves(going, search.tree.move[chosen].T.copy()))
            if len(going)
            else batch.take(going)
        )
    later = np.empty(0)
    targets = []
    for _, chances, going, trust in reversed(plies):
        chances[going] += trust * (1 - later - chances[going])
        targets.append(chances[going])
        later = chances
    rows = np.hstack([positions for positions, *_ in plies])
    return Samples(rows, np.hstack(targets[::-1]).astype(np.float32))


def turn_over(rows: Array, rng: np.random.Generator) -> Batch:
    """Half the time, swap ranks for files past the opening. The features ignore mirrors."""
    batch = Batch(rows.copy(), RuleSet.STANDARD)
    if rng.integers(2):
        batch.lines[:] = batch.lines[:, ::-1]
        batch.kas[:] = batch.kas[:, ::-1]
        opening = Batch(rows, batch.rules).in_opening
        batch.rows[:, opening] = rows[:, opening]
    return batch


@cache
def held_back() -> frozenset[bytes]:
    """The first openings of `pasang match`, on which the player is judged."""
    openings = Batch.of([Match("", "").opening(number) for number in range(HELD_BACK)])
    return frozenset(_fingerprints(openings))


def _fingerprints(batch: Batch) -> list[bytes]:
    """Alike for positions that the evaluation cannot tell apart, such as mirror images."""
    sorted_rows = (np.sort(rows, axis=2) for rows, _ in describe(batch).table_rows)
    return [column.tobytes() for column in np.stack(list(sorted_rows)).reshape(-1, len(batch)).T]
