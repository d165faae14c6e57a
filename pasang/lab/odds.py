"""Random play as a Markov chain: solved exactly where it is small enough, and sampled if not.

Every move captures, so the chain has no cycles, and chances flow through it a ply at a time.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from pasang.ai.kernel import Array, Batch, as_move
from pasang.ai.walk import LONGEST_GAME
from pasang.lab.markov_chain import ChainLayer, unfold
from pasang.lab.playouts import RANDOM, endings, play_out
from pasang.rules import Move, Position

MOST_POSITIONS = 4_000_000
SAMPLES = 100_000

_GAMES_AT_ONCE = 4000
_BLUE, _RED, _DRAW, _SUNTUK = range(4)


class Odds(NamedTuple):
    """A move's odds count that move as the first ply."""

    blue: float
    red: float
    draw: float
    suntuk: float
    mean_plies: float
    ends_within: list[float]  # By number of plies, from 0.


class Solution(NamedTuple):
    """A position's odds, those of each of its moves, and how they were found."""

    odds: Odds
    moves: dict[Move, Odds]
    positions: int  # 0 when sampled.
    samples: int  # For each move; 0 when exact.


def solve(
    position: Position,
    most_positions: int = MOST_POSITIONS,
    samples: int = SAMPLES,
    seed: int = 1,
    progress: Callable[[float], None] = lambda _: None,
) -> Solution:
    """Find the odds exactly if at most `most_positions` can follow, and otherwise sample them."""
    root = Batch.of([position])
    first = root.moves()
    if not len(first.parent):
        winner, suntuk, _ = endings(root)
        return Solution(_odds(_by_ply(_results(winner, suntuk), np.zeros(1, int))), {}, 1, 0)
    after = root.play(first)
    each = 0
    positions = 0
    if layers := unfold(after, most_positions - 1):
        tables = list(_flow(layers))
        positions = 1 + sum(len(layer.counts) for layer in layers)
    else:
        rng = np.random.default_rng(seed % 2**64)
        each = math.ceil(samples / len(after))
        tables = []
        for start in range(len(after)):
            tables.append(_sample(after, start, each, rng))
            progress(len(tables) / len(after))
    moves = {as_move(position, first.rows[:, n]): _odds(table) for n, table in enumerate(tables)}
    return Solution(_odds(np.mean(tables, axis=0)), moves, positions, each)


def _results(winner: Array, suntuk: Array) -> Array:
    return np.stack((winner > 0, winner < 0, winner == 0, suntuk > 0))


def _by_ply(results: Array, plies: Array) -> Array:
    return np.stack([np.bincount(plies, row, LONGEST_GAME + 1) for row in results])


def _odds(table: Array) -> Odds:
    """From the chance of each result at each ply."""
    ends = np.trim_zeros(table[:_SUNTUK].sum(0), "b")
    blue, red, draw, suntuk = table.sum(1).clip(0, 1).tolist()
    mean = float(ends @ np.arange(len(ends)))
    return Odds(blue, red, draw, suntuk, mean, ends.cumsum().clip(0, 1).tolist())


def _flow(layers: list[ChainLayer]) -> Array:
    """A table for each position of the first layer."""
    chances: list[Array] = list(np.eye(len(layers[0].counts)))
    tables = np.zeros((len(chances), _SUNTUK + 1, LONGEST_GAME + 1))
    for ply, (counts, winner, suntuk, children) in enumerate(layers, 1):
        results = _results(winner, suntuk).astype(float)
        finished = np.flatnonzero(counts == 0)
        parents = np.arange(len(counts)).repeat(counts)
        shares = 1 / counts.clip(1)
        targets = children.astype(np.intp)
        for start, here in enumerate(chances):
            tables[start, :, ply] = results @ here.take(finished)
            chances[start] = np.bincount(targets, (here * shares).take(parents))
    return tables


def _sample(after: Batch, start: int, games: int, rng: np.random.Generator) -> Array:
    table = np.zeros((_SUNTUK + 1, LONGEST_GAME + 1))
    for done in range(0, games, _GAMES_AT_ONCE):
        count = min(_GAMES_AT_ONCE, games - done)
        played = play_out(after.take(np.full(count, start)), np.full((2, count), RANDOM), rng)
        table += _by_ply(_results(played.winner, played.suntuk), played.plies + 1)
    return table / games
