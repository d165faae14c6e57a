"""Game trees kept in arrays, so that a whole layer of nodes is one numpy operation."""

import numpy as np

from pasang.ai.evaluation import PROVED, Evaluator
from pasang.ai.kernel import MOVE_ROWS, ROWS, Array, Batch, Moves

LEAF, FINISHED = -1, -2
MOST_MOVES = 80  # Kas selection: 5 landings, 4 tokens for each, and 4 lines.


class Tree:
    """The first nodes are the roots, and siblings lie together. Values are for the mover.

    Most nodes stay leaves, so only expanded ones keep a position; a leaf's position is
    replayed from its parent's when it is needed.
    """

    def __init__(self, roots: Batch, capacity: int, evaluate: Evaluator) -> None:
        self.roots, self.capacity, self._evaluate = roots, capacity, evaluate
        self.size = self._stored = len(roots)
        self.value = np.empty(capacity, np.int16)
        self._own_guess = np.empty(capacity, np.int16)  # An expanded node's value as a leaf.
        self.doubt = np.empty(capacity, np.int16)
        self.first_child = np.empty(capacity, np.int32)  # Or LEAF, or FINISHED.
        self.child_count = np.empty(capacity, np.uint8)
        self.best_child = np.empty(capacity, np.int32)
        self.bias = np.empty(capacity, np.int16)  # Added to every guess at or below a node.
        self.move = np.empty((capacity, MOVE_ROWS), np.uint16)
        self._parent_position = np.empty(capacity, np.int32)
        self._positions = np.empty((capacity // 3 + len(roots), ROWS), np.uint16)
        self._positions[: self.size] = roots.rows.T
        self.bias[: self.size] = 0
        self._judge(slice(0, self.size), roots, np.zeros(self.size, np.int16))

    def has_room_for(self, leaves: int) -> bool:
        return self._stored + leaves <= len(self._positions) and (
            self.size + leaves * MOST_MOVES <= self.capacity
        )

    def expand(self, leaves: Array, plies: Array) -> None:
        """Add and evaluate all the children of some leaves: either roots, or not."""
        if leaves[0] < len(self.roots):
            stored, positions = leaves, self.roots.take(leaves)
        else:
            rows = self._positions.take(self._parent_position.take(leaves), axis=0).T
            moves = Moves(np.arange(len(leaves)), self.move.take(leaves, axis=0).T.copy())
            positions = Batch(rows, self.roots.rules).play(moves)
            stored = np.arange(self._stored, self._stored + len(leaves))
            self._positions[self._stored : self._stored + len(leaves)] = positions.rows.T
            self._stored += len(leaves)
        self._own_guess[leaves] = self.value.take(leaves)
        moves = positions.moves()
        counts = np.bincount(moves.parent, minlength=len(leaves))
        self.first_child[leaves] = self.size + counts.cumsum() - counts
        self.child_count[leaves] = counts
        children = slice(self.size, self.size + len(moves.parent))
        self.size = children.stop
        self.move[children] = moves.rows.T
        self._parent_position[children] = stored.take(moves.parent)
        self.bias[children] = -self.bias.take(leaves).take(moves.parent)
        self._judge(children, positions.play(moves), plies.take(moves.parent) + 1)

    def children(self, node: int) -> slice:
        first = int(self.first_child[node])
        return slice(first, first + int(self.child_count[node]))

    def back_up(self, nodes: Array, own_share: float) -> None:
        """Give each node its best child's value, blended with its own guess short of a result."""
        counts = self.child_count.take(nodes).astype(np.intp)
        children, starts = runs(self.first_child.take(nodes), counts)
        ranked = self.value.take(children).astype(np.int64) << 32 | children
        best = np.minimum.reduceat(ranked, starts)
        values = -(best >> 32)
        if own_share:
            guessed = (np.abs(values) < PROVED) & (values != 0)
            values += ((self._own_guess.take(nodes) - values) * own_share).astype(
                np.int64
            ) * guessed
        self.value[nodes] = values
        self.best_child[nodes] = best & 0x7FFF_FFFF

    def favour(self, nodes: Array, amounts: Array) -> None:
        """Make the moves to some leaves look better than they are, short of a proof."""
        self.bias[nodes] = -amounts
        guessed = (np.abs(self.value[nodes]) < PROVED) & (self.first_child[nodes] == LEAF)
        self.value[nodes] += self.bias[nodes] * guessed

    def _judge(self, nodes: slice, positions: Batch, plies: Array) -> None:
        values, self.doubt[nodes], finished = self._evaluate(positions)
        self.value[nodes] = values + np.where(finished, -np.sign(values) * plies, self.bias[nodes])
        self.first_child[nodes] = np.where(finished, FINISHED, LEAF)


def runs(firsts: Array, counts: Array) -> tuple[Array, Array]:
    """Runs of consecutive numbers joined into one array, and where each run starts in it."""
    ends = counts.cumsum()
    starts = ends - counts
    return np.arange(ends[-1]) + (firsts - starts).repeat(counts), starts
