"""Random play as a Markov chain: solved exactly where it is small enough, and sampled if not.

Every move captures, so the chain has no cycles, and chances flow through it a ply at a time.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from pasang.ai.kernel import Array, Batch, as_move
from pasang.ai.search import LONGEST_GAME
from pasang.analysis.playouts import RANDOM, endings, play_out
from pasang.rules import Move, Position

MOST_POSITIONS = 2_000_000
SAMPLES = 100_000

_GAMES_AT_ONCE = 4000
_POSITIONS_AT_ONCE = 4096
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
    odds: Odds
    moves: dict[Move, Odds]
    positions: int  # 0 when sampled.
    samples: int  # For each move; 0 when exact.


class _Layer(NamedTuple):
    """The distinct positions after so many plies, and their moves into the next layer."""

    counts: Array
    results: Array  # By [_BLUE to _SUNTUK, finished position].
    children: Array


def solve(
    position: Position,
    most_positions: int = MOST_POSITIONS,
    samples: int = SAMPLES,
    seed: int = 1,
    progress: Callable[[float], None] = lambda _: None,
) -> Solution:
    root = Batch.of([position])
    first = root.moves()
    if not len(first.parent):
        winner, suntuk, _ = endings(root)
        return Solution(_odds(_by_ply(_results(winner, suntuk), np.zeros(1, int))), {}, 1, 0)
    after, each, positions = root.play(first), 0, 0
    if layers := _unfold(after, most_positions):
        tables = [_flow(layers, start) for start in range(len(after))]
        positions = 1 + sum(len(layer.counts) for layer in layers)
    else:
        rng, each, tables = np.random.default_rng(seed % 2**64), -(-samples // len(after)), []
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


def _unfold(batch: Batch, room: int) -> list[_Layer] | None:
    layers, room = [], room - len(batch) - 1
    while len(batch):
        counts, reached, size = [], [], 0
        for chunk in batch.chunks(_POSITIONS_AT_ONCE):
            moves = chunk.moves()
            if (size := size + len(moves.parent)) > room:
                return None
            counts.append(np.bincount(moves.parent, minlength=len(chunk)))
            reached.append(chunk.play(moves).rows)
        choices = np.hstack(counts)
        results = _results(*endings(batch.take(np.flatnonzero(choices == 0)))[:2])
        batch, children = _merged(Batch(np.hstack(reached), batch.rules))
        layers.append(_Layer(choices, results, children))
        room -= len(batch)
    return layers


def _merged(batch: Batch) -> tuple[Batch, Array]:
    """The distinct positions, and which of them each one is.

    Sorting by a hash brings equals together. Whole positions are then compared, so a collision
    can only leave two equals unmerged.
    """
    hashes = np.zeros(len(batch), np.uint64)
    for row in batch.rows:
        hashes += row
        hashes *= 0x9E37_79B9_7F4A_7C15
    order = np.argsort(hashes)
    rows, new = batch.take(order).rows, np.ones(len(batch), np.bool_)
    new[1:] = (rows[:, 1:] != rows[:, :-1]).any(0)
    which = np.empty(len(batch), np.intp)
    which[order] = new.cumsum() - 1
    return batch.take(order[new]), which


def _flow(layers: list[_Layer], start: int) -> Array:
    table = np.zeros((_SUNTUK + 1, LONGEST_GAME + 1))
    chances = 1.0 * (np.arange(len(layers[0].counts)) == start)
    for ply, (counts, results, children) in enumerate(layers, 1):
        table[:, ply] = results @ chances[counts == 0]
        chances = np.bincount(children, (chances / counts.clip(1)).repeat(counts))
    return table


def _sample(after: Batch, start: int, games: int, rng: np.random.Generator) -> Array:
    table = np.zeros((_SUNTUK + 1, LONGEST_GAME + 1))
    for done in range(0, games, _GAMES_AT_ONCE):
        count = min(_GAMES_AT_ONCE, games - done)
        played = play_out(after.take(np.full(count, start)), np.full((2, count), RANDOM), rng)
        table += _by_ply(_results(played.winner, played.suntuk), played.plies + 1)
    return table / games
