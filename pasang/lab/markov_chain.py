"""Every position that can follow some others, ply by ply, with equal ones merged."""

from typing import NamedTuple

import numpy as np

from pasang.ai.kernel import (
    BIT,
    FILE,
    GAIN,
    LIFTED_FILE,
    NOWHERE,
    RANK,
    TAKEN_FILES,
    TAKEN_RANKS,
    Array,
    Batch,
    Moves,
    popcount,
)
from pasang.lab.playouts import endings
from pasang.rules import SIZE

_POSITIONS_AT_ONCE = 4096  # They fit the processor's cache.

# A position's key is a sum of random 64-bit numbers: for each token, for each kas and for the
# lead. So equals are merged before they are made. The chance that any two of a million positions
# share a key is under one in ten million.
_RANDOM = np.random.default_rng(1).integers(2**64, size=(3, SIZE + 1, SIZE + 1), dtype=np.uint64)
_LEAD_KEY = _RANDOM[0, NOWHERE, NOWHERE] | 1
_KAS_KEYS = _RANDOM[1:].reshape(2, -1)
_IN_SET = (np.arange(1 << SIZE)[:, None] & BIT[:SIZE] != 0).astype(np.uint64)
# By [a set of files, a rank], and [a set of ranks, a file].
_TOKEN_KEYS = np.stack([_IN_SET @ keys[:SIZE, :SIZE] for keys in (_RANDOM[0], _RANDOM[0].T)])


class ChainLayer(NamedTuple):
    """The distinct positions after so many plies, and their moves into the next layer."""

    counts: Array
    winner: Array  # This and the next are for the finished positions alone.
    suntuk: Array
    children: Array


def unfold(batch: Batch, most: int) -> list[ChainLayer] | None:
    """None if there are more than `most` positions in all, or that many moves in one ply."""
    layers = []
    positions = len(batch)
    on_ranks = batch.lines[0, 0] | batch.lines[1, 0]
    token_keys = _TOKEN_KEYS[0][on_ranks, np.arange(SIZE)[:, None]].sum(0)
    while len(batch):
        moves = []
        keys = []
        later_token_keys = []
        size = 0
        for start in range(0, len(batch), _POSITIONS_AT_ONCE):
            part = slice(start, start + _POSITIONS_AT_ONCE)
            chunk = Batch(batch.rows[:, part].copy(), batch.rules)
            found = chunk.moves()
            if (size := size + len(found.parent)) > most:
                return None
            later_token_keys.append(token_keys[part].take(found.parent) - _removed(found.rows))
            keys.append(later_token_keys[-1] + _other_keys(chunk, found))
            moves.append(Moves(found.parent + start, found.rows))
        distinct, children = _merged(np.hstack(keys))
        if (positions := positions + len(distinct)) > most:
            return None
        joined = Moves(*map(np.hstack, zip(*moves, strict=True)))
        counts = np.bincount(joined.parent, minlength=len(batch))
        winner, suntuk, _ = endings(batch.take(np.flatnonzero(counts == 0)))
        layers.append(ChainLayer(counts, winner, suntuk, children))
        batch = _play(batch, joined, distinct)
        token_keys = np.hstack(later_token_keys).take(distinct)
    return layers


def _removed(moves: Array) -> Array:
    """The keys of the tokens that moves take off the board."""
    files = moves[TAKEN_FILES]
    ranks = moves[TAKEN_RANKS]
    is_on_file = ranks & ranks - 1 != 0
    along = np.where(is_on_file, ranks | 1 << SIZE, files).astype(np.intp)
    line = popcount(np.where(is_on_file, files, ranks) - 1)
    keys: Array = _TOKEN_KEYS.take(along * SIZE + line)
    if len(lifts := np.flatnonzero(moves[LIFTED_FILE] != NOWHERE)):
        keys[lifts] += _RANDOM[0][moves[LIFTED_FILE, lifts], moves[RANK, lifts]]
    return keys


def _other_keys(batch: Batch, moves: Moves) -> Array:
    """For both kas and the lead after each move. Leads too great to be caught are all alike."""
    black, white = popcount(batch.lines[:, 0]).sum(1, dtype=np.int16)
    gain = moves.rows[GAIN].view(np.int16)
    safe = (black + 2 * white + 1).take(moves.parent) - gain
    lead = (batch.lead.take(moves.parent) + gain).clip(-safe, safe)
    rivals = _KAS_KEYS[1].take(batch.kas[1, 0] * (SIZE + 1) + batch.kas[1, 1])
    landings = _KAS_KEYS[0].take(moves.rows[FILE] * (SIZE + 1) + moves.rows[RANK])
    keys: Array = landings + rivals.take(moves.parent) + lead.astype(np.uint64) * _LEAD_KEY
    return keys


def _merged(keys: Array) -> tuple[Array, Array]:
    """One index for each distinct key, in their order; and which of those each key is.

    Sorting is several times faster than an argsort, so each index goes in its key's low bits.
    Whole keys are then compared, so a clash in the high bits can only leave two equals unmerged.
    """
    low_bits = np.uint64((1 << len(keys).bit_length()) - 1)
    order = keys & ~low_bits | np.arange(len(keys), dtype=np.uint64)
    order.sort()
    order = (order & low_bits).view(np.int64)
    is_new = np.diff(keys.take(order), prepend=~keys.take(order[:1])) != 0
    is_chosen = np.zeros(len(keys), np.bool_)
    is_chosen[chosen := order.compress(is_new)] = True
    numbers = is_chosen.cumsum(dtype=np.int32).take(chosen) - 1
    which = np.empty(len(keys), np.int32)
    which[order] = numbers.take(is_new.cumsum() - 1)
    return np.flatnonzero(is_chosen), which


def _play(batch: Batch, moves: Moves, chosen: Array) -> Batch:
    after = Batch(np.empty((len(batch.rows), len(chosen)), np.uint16), batch.rules)
    for start in range(0, len(chosen), _POSITIONS_AT_ONCE):
        part = slice(start, start + _POSITIONS_AT_ONCE)
        some = Moves(moves.parent.take(chosen[part]), moves.rows.take(chosen[part], axis=1))
        after.rows[:, part] = batch.play(some).rows
    return after
