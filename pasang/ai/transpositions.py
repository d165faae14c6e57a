"""The positions of a tree's expanded nodes, each kept once however many lines reach it."""

import numpy as np

from pasang.ai.kernel import ROWS, Array

# A record is a position's rows, and what else its values depend on.
PLY = ROWS
BIAS = ROWS + 1
RECORD = ROWS + 2  # Its length.

_MIXERS = np.random.default_rng(1).integers(2**64, size=RECORD // 2, dtype=np.uint64)
_EMPTY = 0  # So no record has that number, and a new table is all zeros.


class Transpositions:
    """A hash table of records. A record whose slot is taken is kept, but is never found again.

    Each root has its own slots, so that its search does not depend on the other roots.
    """

    def __init__(self, capacity: int, roots: int, slots_a_root: int) -> None:
        self.size = _EMPTY + 1
        self._slots_a_root = slots_a_root
        self.records = np.empty((self.size + capacity, RECORD), np.uint16)
        self._table = np.zeros(roots * slots_a_root, np.int32)

    @property
    def room(self) -> int:
        """How many more records fit."""
        return len(self.records) - self.size

    def enter(self, records: Array, roots: Array) -> tuple[Array, Array]:
        """Add the records that are not yet known. Returns each one's number, and which were new."""
        slots = self._slots(records, roots)
        start = self.size
        numbers = np.arange(start, start + len(records))
        self.records[start : start + len(records)] = records
        # Of several that want an empty slot the first gets it, since numpy assigns it last.
        claims = (self._table.take(slots) == _EMPTY).nonzero()[0][::-1]
        self._table[slots.take(claims)] = numbers.take(claims)
        holders = self._table.take(slots)
        is_alike = (self.records.take(holders, axis=0) == records).all(1)
        twins = np.where(is_alike, holders, numbers)
        new = (twins == numbers).nonzero()[0]
        # Close the gaps that the twins leave.
        self.size += len(new)
        self.records[start : self.size] = records.take(new, axis=0)
        numbers[new] = np.arange(start, self.size)
        self._table[slots] = np.where(
            holders < start, holders, numbers.take(holders - start, mode="clip")
        )
        return np.where(twins < start, twins, numbers.take(twins - start, mode="clip")), new

    def keep(self, numbers: Array, plies_dropped: int) -> Array:
        """Forget all but some records of a single root. Gives their new numbers."""
        records = self.records.take(numbers, axis=0)
        records[:, PLY] -= plies_dropped
        self.size = _EMPTY + 1 + len(records)
        self.records[_EMPTY + 1 : self.size] = records
        renumbered = np.arange(_EMPTY + 1, self.size)
        self._table[:] = _EMPTY
        self._table[self._slots(records, np.zeros_like(numbers))] = renumbered
        return renumbered

    def _slots(self, records: Array, roots: Array) -> Array:
        hashes = ((records.view(np.uint32) @ _MIXERS) >> 32).view(np.int64)
        slots: Array = hashes % self._slots_a_root + roots * self._slots_a_root
        return slots
