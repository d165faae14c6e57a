"""Random play as a Markov chain: solved exactly where it is small enough, and sampled if not.

Every move captures, so the chain has no cycles, and chances flow through it a ply at a time.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from pasang.ai.kernel import ROWS, Array, Batch, as_move, popcount
from pasang.ai.search import LONGEST_GAME
from pasang.analysis.playouts import RANDOM, endings, play_out
from pasang.rules import Move, Position

MOST_POSITIONS = 2_000_000
SAMPLES = 100_000

_GAMES_AT_ONCE = 4000
_POSITIONS_AT_ONCE = 4096
_HASH = np.random.default_rng(1).integers(2**64, size=ROWS // 2, dtype=np.uint64)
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


def _unfold(first: Batch, most: int) -> list[_Layer] | None:
    """Here each position is a row, not a column, which makes shuffling millions of them quick."""
    layers, records, positions = [], first.rows.T, 1 + len(first)
    while len(records):
        counts, results, reached, size = [], [], [], 0
        for start in range(0, len(records), _POSITIONS_AT_ONCE):
            chunk = Batch(records[start : start + _POSITIONS_AT_ONCE].T.copy(), first.rules)
            moves = chunk.moves()
            if max(size := size + len(moves.parent), positions) > most:
                return None
            counts.append(np.bincount(moves.parent, minlength=len(chunk)))
            results.append(_results(*endings(chunk.take(np.flatnonzero(counts[-1] == 0)))[:2]))
            reached.append(_settled(chunk.play(moves)).rows.T.copy())
        records, children = _merged(reached)
        layers.append(_Layer(np.hstack(counts), np.hstack(results), children))
        positions += len(records)
    return layers


def _settled(batch: Batch) -> Batch:
    """Leads too great to be caught are all alike, so make them equal, and they will merge."""
    black, white = popcount(batch.lines[:, 0]).sum(1, dtype=np.int16)
    safe = black + 2 * white + 1
    batch.lead.clip(-safe, safe, out=batch.lead)
    return batch


def _merged(lots: list[Array]) -> tuple[Array, Array]:
    """The distinct records, and which of them each one is.

    Sorting by a hash brings equals together. Whole records are then compared, so a collision
    can only leave two equals unmerged.
    """
    order = np.argsort(np.hstack([lot.view(np.uint32) @ _HASH for lot in lots]))
    records, new = np.vstack(lots).take(order, 0), np.ones(len(order), np.bool_)
    words = records.view(np.uint32)
    new[1:] = (words[1:] != words[:-1]).any(1)
    which = np.empty(len(order), np.intp)
    which[order] = new.cumsum() - 1
    return records.compress(new, 0), which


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
