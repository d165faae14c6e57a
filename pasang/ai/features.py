"""What the evaluation is told about a position: small whole numbers, one row for each."""

from typing import NamedTuple

import numpy as np

from pasang.ai.kernel import GADONG_LINES, LINE_BIT, NOWHERE, Array, Batch, popcount
from pasang.rules import SIZE

_LEAD_STEPS = np.array([-12, -7, -4, -2, -1, 0, 1, 3, 6, 11], np.int16)[:, None]
_TOKEN_STEPS = np.array([1, 2, 3, 4, 6, 8, 12, 16, 24, 36, 54, 80], np.uint8)[:, None]
_MOVE_STEPS = np.array([0, 1, 2, 3, 5], np.uint8)[:, None, None]
_LEAD_WEIGHT = np.round(64 / np.sqrt(np.arange(121) + 3)).astype(np.int16)


class Description(NamedTuple):
    features: Array
    move_count: Array  # In the capture stage; 0 before it.
    tokens_left: Array


def describe(batch: Batch) -> Description:
    """Most rows come in sets by [colour,] who and axis, totalled over the 11 lines."""
    lines, sight = batch.lines, batch.sight(2)
    legal, reachable = sight.legal, _flag(sight.reachable)
    taken = sight.counts * legal
    gain = np.maximum(taken[0], taken[1] + taken[1])
    landings = legal[0] | legal[1]
    by_colour = _total(legal)
    by_axis = by_colour[0] + by_colour[1]
    move_count = by_axis[:, 0] + by_axis[:, 1]

    # A capture opens its line; these count the captures that the kas could make next along it.
    crossings = _odd_crossings(lines)
    beyond = popcount(sight.span & (crossings[0] | crossings[1]))
    onward = np.maximum(*(beyond * legal))
    onward_white = np.maximum(*(popcount(sight.span & crossings[1]) * legal))
    open_ended = _flag(onward > 0)
    freedom = onward + landings * by_axis[:, :, None]
    promise = gain + gain + open_ended + _flag(onward_white > 0) + _flag(onward_white > 1)

    # The lines that cross what the other side could take.
    at_risk = np.bitwise_or.reduce(sight.tokens * legal, axis=(0, 3))
    contested = _flag((at_risk[::-1, ::-1, None] & LINE_BIT) != 0)

    on_line = popcount(lines)
    left = _total(on_line[:, 0])
    tokens_left = left[0] + left[1]
    lead = batch.lead.clip(-60, 60)
    kas = batch.kas.astype(np.int8)
    apart = np.abs(kas[0] - kas[1])
    totalled = (
        taken,
        reachable,
        landings,
        onward,
        onward_white,
        open_ended,
        beyond * reachable,
        sight.counts & 1,
        sight.counts * reachable,
        _flag(sight.counts > 0) & reachable,
        popcount(sight.span[0] & sight.span[1]) * reachable,
        contested & landings,
        landings[0] & landings[1],
        reachable[::-1] & landings,
        _flag(on_line > 0),
        on_line & 1,
        _flag((on_line[0] | on_line[1]) > 0),
        popcount(crossings[:, 0] & ~(lines[0, 0] | lines[1, 0])),
    )
    best_gain = _most(gain)
    parts = (
        by_colour,
        _total(np.concatenate([part.reshape(-1, SIZE, len(batch)) for part in totalled])),
        best_gain,
        best_gain.max(1),
        taken[1].max((1, 2)),
        freedom.max((1, 2)),
        promise.max((1, 2)),
        _most(onward),
        _most(on_line),
        move_count > _MOVE_STEPS,
        np.abs(kas - 5),
        kas[0] == NOWHERE,
        apart,
        apart == 0,
        apart == 1,
        lead,
        (lead * _LEAD_WEIGHT.take(tokens_left) >> 3).clip(-40, 40),
        lead > _LEAD_STEPS,
        left,
        left > 2,
        left & 1,
        tokens_left & 1,
        tokens_left > _TOKEN_STEPS,
    )
    rows = [part.reshape(-1, len(batch)) for part in parts]
    features = np.concatenate(rows, dtype=np.float32, casting="unsafe")
    return Description(features, move_count[0], tokens_left)


def _flag(condition: Array) -> Array:
    return condition.view(np.uint8)


def _total(by_line: Array) -> Array:
    total: Array = np.add.reduce(by_line, axis=-2, dtype=np.uint8)
    return total


def _most(by_line: Array) -> Array:
    most: Array = np.maximum.reduce(by_line, axis=-2)
    return most


def _odd_crossings(lines: Array) -> Array:
    """For each colour and line, the points where the line at right angles has an odd count."""
    tokens = np.stack((lines, lines[:, :, ::-1])).transpose(3, 0, 1, 2, 4).copy()
    passable = ~(tokens[:, :, ::-1] | GADONG_LINES[:, :, None, None, None])
    parity = np.zeros_like(tokens)
    for line in range(1, SIZE):
        np.bitwise_xor(parity[line - 1], tokens[line - 1], out=parity[line])
        parity[line] &= passable[line - 1]
    odd: Array = (parity[:, 0] ^ parity[::-1, 1]).transpose(1, 2, 0, 3).copy()
    return odd
