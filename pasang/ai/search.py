"""Alpha-beta with iterative deepening, arranged so that numpy gets wide work.

Alpha-beta with perfect move ordering visits only the minimal tree of Knuth and Moore: every
child of a principal or an all-node, and one refutation at a cut-node. Each pass walks the
minimal tree that the current values imply, expands all its leaves that are short of the depth
in one batch, and backs the new values up. When a pass finds no such leaf, the root has its
minimax value at that depth. The values are the move ordering: a cut-node tries its best child.

A selective search measures depth by the costs in `pruning`, and deepens when passes get narrow.
A pass costs as much as thousands of nodes, so it also prepares spare refutations at cut-nodes.
Any number of roots are searched together, each with its own depth.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from pasang.ai import pruning
from pasang.ai.evaluation import PROVED, WIN, Evaluator
from pasang.ai.kernel import Array, Batch
from pasang.ai.tree import FINISHED, LEAF, MOST_MOVES, Tree, runs

MOST_NODES = 6_000_000
LONGEST_GAME = 120

_PRINCIPAL, _CUT = 0, 1  # An all-node is -_CUT.
_LEAVES_A_BATCH = 256  # Their children's features then fit the processor's cache.
_MOST_LEAVES_A_PASS = 12_000  # Keeps the back-up, which cannot be interrupted, short.


class _Layer(NamedTuple):
    nodes: Array
    above: Array  # Where each node's parent is in the layer before.
    root: Array
    leaves: Array  # Which of the nodes to expand.


class Search:
    def __init__(
        self, roots: Batch, evaluate: Evaluator, nodes: int, selective: bool = True
    ) -> None:
        """Prepare to search about `nodes` nodes for each root, and take the first ply."""
        spare = MOST_MOVES * (len(roots) + _LEAVES_A_BATCH)
        self.tree = Tree(roots, min(2 * nodes * len(roots), MOST_NODES) + spare, evaluate)
        self._selective, self._budget = selective, nodes
        self.depth = np.ones(len(roots), np.float32)
        self.nodes = np.zeros(len(roots))
        self.active = self.tree.first_child[: len(roots)] != FINISHED
        self.exhausted = ~self.active  # Where no further search could change the value.
        self._was_proved = np.zeros(len(roots), np.bool_)
        self.step(lambda: False)

    @property
    def values(self) -> Array:
        return self.tree.value[: len(self.depth)]

    @property
    def best_moves(self) -> Array:
        """Columns of moves; those of finished roots mean nothing."""
        expanded = self.tree.first_child[: len(self.depth)] >= 0
        return self.tree.move[self.tree.best_child[: len(self.depth)] * expanded].T.copy()

    @property
    def solved(self) -> Array:
        """Where it is known who wins, or that the game is drawn."""
        solved: Array = self.exhausted | (np.abs(self.values) >= PROVED)
        return solved

    def line(self, root: int) -> list[Array]:
        """The best play from a root, as columns of moves."""
        tree, node, columns = self.tree, root, []
        while tree.first_child[node] >= 0:
            node = int(tree.best_child[node])
            columns.append(tree.move[node].copy())
        return columns

    def favour(self, bonus: Callable[[Array], Array]) -> None:
        """Before any further step, add a bonus to each root move, given the columns of moves."""
        nodes = np.arange(len(self.depth), self.tree.size)
        if len(nodes):
            self.tree.favour(nodes, bonus(self.tree.move[nodes].T))
            self.tree.back_up(np.flatnonzero(self.tree.first_child[: len(self.depth)] >= 0), 0)

    def run(self, interrupted: Callable[[], bool] = lambda: False) -> "Search":
        while self.active.any() and not interrupted():
            self.step(interrupted)
        return self

    def step(self, interrupted: Callable[[], bool]) -> None:
        """One pass. However early it is interrupted, the roots' values and moves are sound."""
        proved = np.abs(self.values) >= PROVED
        if self._selective:
            self.depth[proved & ~self._was_proved] = 1
        self._was_proved = proved
        walk = self._walk(proved, interrupted)
        if walk is None:
            return
        layers, deferred = walk
        found = self._expand(layers, interrupted)
        self._back_up(layers)
        self.exhausted |= self.active & (found == 0) & ~deferred
        self.active &= ~self.exhausted & (self.nodes < self._budget)
        if self._selective:
            self.depth += pruning.deepening(found, self.nodes, self._budget, proved) * self.active
        else:
            self.depth += (found == 0) & self.active

    def _walk(
        self, proved: Array, interrupted: Callable[[], bool]
    ) -> tuple[list[_Layer], Array] | None:
        """The minimal tree down to the depth, and the roots for which the depth cut it short."""
        tree, layers = self.tree, []
        # Once the result is proved, only lines that could end sooner matter.
        horizon = np.where(proved, WIN - np.abs(self.values) - 1, LONGEST_GAME + 1)
        any_proved, target = bool(proved.any()), pruning.targets(tree)
        deferred = np.zeros(len(proved), np.bool_)
        nodes = above = root = np.flatnonzero(self.active)
        kind, depth = np.full(len(nodes), _PRINCIPAL, np.int8), self.depth.take(root)
        while True:
            first = tree.first_child.take(nodes)
            layers.append(_Layer(nodes, above, root, (first == LEAF).nonzero()[0]))
            inner = (first >= 0).nonzero()[0]
            if not len(inner):
                return layers, deferred
            if interrupted():
                return None
            parents, kind = nodes.take(inner), kind.take(inner)
            best, choices = tree.best_child.take(parents), tree.child_count.take(parents)
            is_cut = kind == _CUT
            counts, first = choices.astype(np.intp), first.take(inner)
            if any_proved or not self._selective:
                only_best = is_cut & (proved.take(root.take(inner)) | (not self._selective))
                counts, first = np.where(only_best, 1, counts), np.where(only_best, best, first)
            nodes, _ = runs(first, counts)
            parent = np.arange(len(inner)).repeat(counts)
            above, is_other = inner.take(parent), nodes != best.take(parent)
            root, values, target = root.take(above), tree.value.take(nodes), -target
            open_ = (np.abs(values) < PROVED) & (tree.first_child.take(nodes) != FINISHED)
            if any_proved:
                open_ = np.where(proved.take(root), len(layers) < horizon.take(root), open_)
            if self._selective:
                depth = (depth.take(inner) - pruning.ply_cost(choices, is_cut)).take(parent)
                spare = is_other & is_cut.take(parent)
                detour = pruning.detour_cost(values, tree.value.take(parents).take(parent), spare)
                margin = pruning.margin_cost(values, tree.doubt.take(nodes), target.take(root))
                if any_proved:
                    detour, margin = (cost * ~proved.take(root) for cost in (detour, margin))
                depth -= detour
                within = depth > margin
            else:
                depth = depth.take(above) - 1
                within = depth > 0
            deferred[root.compress(open_ > within)] = True
            kept = (open_ & within).nonzero()[0]
            nodes, above, root = nodes.take(kept), above.take(kept), root.take(kept)
            depth, kind = depth.take(kept), -kind.take(parent.take(kept))
            kind[(kind == _PRINCIPAL) & is_other.take(kept)] = _CUT

    def _expand(self, layers: list[_Layer], interrupted: Callable[[], bool]) -> Array:
        """Expand the layers' leaves, and count them for each root."""
        leaves = np.concatenate([layer.nodes.take(layer.leaves) for layer in layers])
        roots = np.concatenate([layer.root.take(layer.leaves) for layer in layers])
        plies = np.arange(len(layers), dtype=np.int16).repeat([len(x.leaves) for x in layers])
        most = min(len(leaves), _MOST_LEAVES_A_PASS * len(self.depth))
        for start in range(0, most, _LEAVES_A_BATCH):
            part = slice(start, start + _LEAVES_A_BATCH)
            if not self.tree.has_room_for(len(leaves[part])):
                self.active[:] = False
                break
            if interrupted():
                break
            self.tree.expand(leaves[part], plies[part])
            counts = self.tree.child_count.take(leaves[part])
            self.nodes += np.bincount(roots[part], counts, len(self.nodes))
        return np.bincount(roots, minlength=len(self.nodes))

    def _back_up(self, layers: list[_Layer]) -> None:
        below, own_share = np.empty(0, np.intp), pruning.OWN_GUESS_SHARE * self._selective
        for nodes, above, _, leaves in reversed(layers):
            changed = np.zeros(len(nodes), np.bool_)
            changed[leaves] = self.tree.first_child.take(nodes.take(leaves)) >= 0
            changed[below] = True
            below = above.compress(changed)
            if len(below):
                self.tree.back_up(nodes.compress(changed), own_share)
