"""Generating and playing moves for thousands of positions at once.

A batch is one array with a column for each position, so that every step is a long vector
operation. A rank or file is 11 bits for each colour, and every position keeps all 22.
Axis 0 is the ranks (a bit is a file) and axis 1 the files (a bit is a rank).
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pasang.rules import GADONG, SIZE, Move, Point, Position, RuleSet, Side
from pasang.rules.moves import open_passages, reply_files
from pasang.rules.terms import HOME, SELECTION_DISTANCES

Array = NDArray[Any]

# Freeing one large block teaches glibc to reuse such blocks rather than map fresh pages for each.
np.empty(30 << 20, np.uint8)

NOWHERE = SIZE  # The coordinate of a kas that has none yet: a passage gives it only a file.
INDEX = np.arange(SIZE, dtype=np.uint16)[:, None]
BIT = np.array([1 << index for index in range(SIZE)] + [0], np.uint16)
LINE_BIT = BIT[:SIZE, None]
GADONG_LINES = (GADONG.rank == INDEX) * BIT[GADONG.file]

# The rows of a batch.
_LINES = slice(0, 44)
_KAS = slice(44, 48)
_LEAD = 48
_TURN = 49
ROWS = 50
# The rows of a set of moves. The captured tokens lie where TAKEN_FILES and TAKEN_RANKS cross.
FILE, RANK, TAKEN_FILES, TAKEN_RANKS, GAIN, LIFTED_FILE, MOVE_ROWS = range(7)

_HOME_BITS = np.array([sum(1 << rank for rank in HOME[side]) for side in Side], np.uint16)
_WORTH = np.array([1, 2], np.uint16)


def _span_table() -> Array:
    """SPAN[point << 11 | stoppers]: the points both ways from one, up to the nearest stoppers."""
    stoppers = np.arange(1 << SIZE, dtype=np.uint16)
    table = np.zeros((SIZE + 1, 1 << SIZE), np.uint16)
    for point in range(SIZE):
        for way in (range(point + 1, SIZE), range(point - 1, -1, -1)):
            passed = 0
            for index in way:
                passed |= 1 << index
                table[point] |= ((stoppers & passed) == 0) * BIT[index]
    return table.ravel()


SPAN = _span_table()


class Sight(NamedTuple):
    """What a kas would see on crossing each line, by [colour, who, axis, line, position]."""

    span: Array
    tokens: Array
    counts: Array
    legal: Array
    reachable: Array  # The same for both colours, so it lacks that index.


class Moves(NamedTuple):
    """Moves in columns, ordered by the position that they belong to."""

    parent: Array
    rows: Array

    def take(self, columns: Array | slice) -> "Moves":
        """Some of the moves, chosen by their columns."""
        return Moves(self.parent[columns], self.rows[:, columns])


@dataclass(frozen=True, slots=True)
class Batch:
    """Many positions under one rule set, with a column of `rows` for each."""

    rows: Array
    rules: RuleSet

    @classmethod
    def of(cls, positions: Sequence[Position]) -> "Batch":
        """Pack positions that share a rule set."""
        cells = np.frombuffer("".join(p.cells for p in positions).encode(), np.uint8)
        grid = cells.reshape(-1, SIZE, SIZE).transpose(1, 2, 0)
        batch = cls(np.empty((ROWS, len(positions)), np.uint16), positions[0].rules)
        for colour, letter in enumerate(b"xo"):
            batch.lines[colour, 0] = ((grid == letter) * LINE_BIT).sum(1)
            batch.lines[colour, 1] = ((grid == letter) * LINE_BIT[:, None]).sum(0)
        for column, position in enumerate(positions):
            mover = position.turn
            rival = mover.opponent
            batch.kas[:, :, column] = [_kas_or_passage(position, side) for side in (mover, rival)]
            batch.lead[column] = position.score(mover) - position.score(rival)
            batch.turn[column] = position.turn is Side.RED
        return batch

    def __len__(self) -> int:
        return int(self.rows.shape[1])

    @property
    def lines(self) -> Array:
        """Tokens by [colour, axis, line]; black is colour 0."""
        return self.rows[_LINES].reshape(2, 2, SIZE, len(self))

    @property
    def kas(self) -> Array:
        """File and rank by [who, axis]; the mover is 0."""
        return self.rows[_KAS].reshape(2, 2, len(self))

    @property
    def lead(self) -> Array:
        """The mover's score less the opponent's."""
        lead: Array = self.rows[_LEAD].view(np.int16)
        return lead

    @property
    def turn(self) -> Array:
        """0 where Blue moves, 1 where Red does."""
        turn: Array = self.rows[_TURN]
        return turn

    @property
    def in_opening(self) -> Array:
        """Where the mover has no kas yet."""
        opening: Array = self.kas[0, 1] == NOWHERE
        return opening

    @property
    def stage(self) -> Array:
        """0 for the passage, 1 for kas selection and 2 for capture."""
        stage: Array = (self.kas[0] != NOWHERE).sum(0)
        return stage

    @property
    def cleared(self) -> Array:
        """Where no token is left."""
        cleared: Array = np.bitwise_or.reduce(self.lines[:, 0], axis=(0, 1)) == 0
        return cleared

    def take(self, columns: Array) -> "Batch":
        """A copy of some of the positions, chosen by their columns."""
        return Batch(self.rows.take(columns, axis=1, mode="clip"), self.rules)

    def chunks(self, size: int) -> Iterator["Batch"]:
        """The positions in order, as batches of up to `size`."""
        for start in range(0, len(self), size):
            yield Batch(np.ascontiguousarray(self.rows[:, start : start + size]), self.rules)

    def sight(self, sides: int) -> Sight:
        """Look from the mover's kas, and with `sides` 2 from the opponent's as well."""
        lines = self.lines
        kas = self.kas[:sides]
        rival = self.kas[::-1][:sides]
        walls = (rival[:, ::-1, None] == INDEX) * BIT.take(rival)[:, :, None]
        walls |= GADONG_LINES
        row = kas << SIZE
        occupied = (lines[0] | lines[1] | walls) * (kas[:, ::-1, None] == INDEX)
        reach = SPAN.take(np.bitwise_or.reduce(occupied, axis=2) | row)
        reachable = (reach[:, ::-1, None] & LINE_BIT) != 0
        walls |= row[:, :, None]
        span = SPAN.take(lines[::-1, None] | walls, mode="wrap")
        tokens = span & lines[:, None]
        counts = popcount(tokens)
        return Sight(span, tokens, counts, counts & reachable.view(np.uint8), reachable)

    def moves(self) -> Moves:
        """Every legal move of every position."""
        if not self.in_opening.any():
            return _captures(self)
        stage = self.stage
        parts = []
        for number, generate in enumerate((_passages, _selections, _captures)):
            columns = np.flatnonzero(stage == number)
            if len(columns) == len(self):
                return generate(self)
            if len(columns):
                found = generate(self.take(columns))
                parts.append(Moves(columns[found.parent], found.rows))
        merged = Moves(
            np.hstack([part.parent for part in parts]), np.hstack([part.rows for part in parts])
        )
        return merged.take(np.argsort(merged.parent, kind="stable"))

    def play(self, moves: Moves) -> "Batch":
        """The position after each move."""
        after = self.take(moves.parent)
        rows = moves.rows
        _remove(after.lines, rows[TAKEN_FILES : TAKEN_RANKS + 1])
        if (rows[LIFTED_FILE] != NOWHERE).any():
            _remove(after.lines, BIT.take(rows[[LIFTED_FILE, RANK]]))
        after.kas[0] = after.kas[1]
        after.kas[1] = rows[FILE : RANK + 1]
        after.lead[:] = -after.lead - rows[GAIN].view(np.int16)
        after.turn[:] ^= 1
        return after


def popcount(bits: Array) -> Array:
    """Counts the bits of 16-bit words by their bytes, which numpy does several times faster."""
    halves = np.bitwise_count(np.ascontiguousarray(bits).view(np.uint8)).view(np.uint16)
    halves *= 0x0101
    halves >>= 8
    counts: Array = halves.astype(np.uint8)
    return counts


def as_move(position: Position, column: Array) -> Move:
    """The rules' own move for one column of `Moves.rows`."""
    return _as_move(position.kas(position.turn), column)


def as_line(position: Position, columns: Sequence[Array]) -> tuple[Move, ...]:
    """The rules' own moves for columns that are played one after another."""
    mover = position.kas(position.turn)
    rival = position.kas(position.turn.opponent)
    moves = []
    for column in columns:
        moves.append(_as_move(mover, column))
        mover = rival
        rival = moves[-1].target
    return tuple(moves)


def _as_move(kas: Point | None, column: Array) -> Move:
    file, rank, files, ranks, gain, lifted = column.tolist()
    captured = tuple(
        Point(taken_file, taken_rank)
        for taken_file in range(SIZE)
        if (files >> taken_file) & 1
        for taken_rank in range(SIZE)
        if (ranks >> taken_rank) & 1
    )
    if rank == NOWHERE:
        return Move(None, None, captured, gain)
    return Move(kas or Point(lifted, rank), Point(file, rank), captured, gain)


def count_sequences(batch: Batch, depth: int) -> Iterator[int]:
    """Perft in instalments: they sum to the number of sequences of exactly `depth` plies."""
    for chunk in batch.chunks(2048):
        if depth == 0:
            yield len(chunk)
        elif depth == 1 and not chunk.in_opening.any():
            yield int(np.count_nonzero(chunk.sight(1).legal))
        else:
            yield from count_sequences(chunk.play(chunk.moves()), depth - 1)


def _kas_or_passage(position: Position, side: Side) -> tuple[int, int]:
    """The file and rank of a side's kas. Before it has one, the file is that of its passage."""
    if kas := position.kas(side):
        return kas
    passages = open_passages(position.cells, side)
    return (passages[0] if passages else NOWHERE), NOWHERE


def _remove(lines: Array, files_and_ranks: Array) -> None:
    """Take off the tokens that lie where some files and some ranks cross."""
    crossed = (files_and_ranks[::-1, None] & LINE_BIT) != 0
    lines &= ~(crossed * files_and_ranks[:, None])


def _true_cells(table: Array) -> tuple[Array, Array]:
    """Column and row of each true cell, column by column."""
    flat = np.flatnonzero(table.T)
    column = flat // len(table)
    return column, flat - column * len(table)


def _pack(parent: Array, *rows: Array | int) -> Moves:
    packed = np.empty((MOVE_ROWS, len(parent)), np.uint16)
    for target, row in zip(packed, rows, strict=True):
        target[:] = row
    return Moves(parent, packed)


_SLOT_COLOUR, _SLOT_AXIS, _SLOT_LINE = np.indices((2, 2, SIZE), np.uint16).reshape(3, -1)


def _captures(batch: Batch) -> Moves:
    sight = batch.sight(1)
    parent, slot = _true_cells(sight.legal.reshape(4 * SIZE, len(batch)).view(np.bool_))
    tokens = sight.tokens.ravel().take(slot * len(batch) + parent)
    along_file = _SLOT_AXIS.take(slot)
    line = _SLOT_LINE.take(slot)
    axes = np.stack((along_file, along_file ^ 1))
    rows = np.empty((MOVE_ROWS, len(parent)), np.uint16)
    rows[FILE : RANK + 1] = axes * line + axes[::-1] * batch.kas[0].take(parent, axis=1)
    rows[TAKEN_FILES : TAKEN_RANKS + 1] = axes * BIT.take(line) + axes[::-1] * tokens
    rows[GAIN] = popcount(tokens) << _SLOT_COLOUR.take(slot)
    rows[LIFTED_FILE] = NOWHERE
    return Moves(parent, rows)


def _passages(batch: Batch) -> Moves:
    allowed = np.ones((SIZE, SIZE + 1), np.bool_)
    for taken in range(SIZE):
        allowed[:, taken] = np.isin(range(SIZE), reply_files(taken, batch.rules))
    parent, file = _true_cells(allowed[:, batch.kas[1, 0]])
    home = _HOME_BITS[batch.turn[parent]]
    gain = 5 + popcount(batch.lines[1, 1][file, parent] & home)
    return _pack(parent, file, NOWHERE, BIT[file], home, gain, NOWHERE)


def _selections(batch: Batch) -> Moves:
    """Arrays here go by [colour, axis, origin, home rank, position]."""
    columns = np.arange(len(batch))
    file = batch.kas[0, 0]
    rank = INDEX[:5] + batch.turn * HOME[Side.RED].start
    on_rank = batch.lines[:, 0, rank, columns]
    on_file = batch.lines[:, 1, file, columns]
    shifts = np.array(
        [way * distance for distance in SELECTION_DISTANCES[batch.rules] for way in (-1, 1)]
    )
    origin = file + shifts[:, None]
    origin[(origin < 0) | (origin >= SIZE)] = NOWHERE
    lifted = BIT[origin][:, None]
    needed = lifted | BIT[np.clip(file + np.sign(shifts)[:, None], 0, SIZE - 1)][:, None]
    movable = (((on_rank[0] | on_rank[1]) & needed) == needed) & (lifted != 0)

    rest = on_rank[:, None] & ~lifted
    wall = (file == GADONG.file) * BIT[GADONG.rank]
    tokens = np.empty((2, 2, *movable.shape), np.uint16)
    tokens[:, 0] = rest & SPAN.take(rest[::-1] | (file << SIZE))
    file_span = SPAN.take((on_file[::-1] | wall)[:, None] | (rank << SIZE))
    tokens[:, 1] = (on_file[:, None] & file_span)[:, None]
    legal = (popcount(tokens) & movable).view(np.bool_)

    parent, slot = _true_cells(legal.reshape(-1, len(batch)))
    colour, axis, way, row = np.unravel_index(slot, legal.shape[:-1])
    line = tokens.reshape(-1, len(batch))[slot, parent]
    file = file[parent]
    rank = rank[row, parent]
    files = np.where(axis, BIT[file], line)
    ranks = np.where(axis, line, BIT[rank])
    gain = popcount(line) * _WORTH[colour]
    return _pack(parent, file, rank, files, ranks, gain, origin[way, parent])
