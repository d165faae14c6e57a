"""Alpha-beta with iterative deepening, arranged so that numpy gets wide work.

Alpha-beta with perfect move ordering visits only the minimal tree of Knuth and Moore: every
child of a principal or an all-node, and one refutation at a cut-node. Each pass walks the
minimal tree that the current values imply, expands all its leaves that are short of the depth
in one batch, and backs the new values up. When a pass finds no such leaf, the root has its
minimax value at that depth. The values are the move ordering: a cut-node tries its best child.

Selective pruning charges a line extra depth for the margin by which it misses the root's
value, and less for plies with little choice. It also deepens as soon as passes get narrow.
Any number of roots are searched together, each with its own depth.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from pasang.ai.evaluation import PROVED, UNIT, WIN, Evaluator
from pasang.ai.kernel import Array, Batch
from pasang.ai.tree import FINISHED, LEAF, MOST_MOVES, Tree, runs

MOST_NODES = 6_000_000
LONGEST_GAME = 120

_PRINCIPAL, _CUT = 0, 1  # An all-node is -_CUT.
_LEAVES_A_BATCH = 256  # Their children's features then fit the processor's cache.
_MOST_LEAVES_A_PASS = 12_000  # Keeps the back-up, which cannot be interrupted, short.


@dataclass(frozen=True)
class Pruning:
    margin_cost: float = 3.0  # Plies for each UNIT by which a line misses the root's value.
    choice_weight: float = 0.5  # The share of a ply's cost that depends on its number of moves.
    growth: float = 0.05  # Deepen when a pass adds fewer leaves than this share of expansions.
    least_leaves: int = 24
    step: float = 1.0
    cap: float = 99
    split: float = 0
    dw: float = 0
    cutw: float = 1
    power: float = 1
    gap: float = 0
    bonus: float = 0


class _Layer(NamedTuple):
    nodes: Array
    above: Array  # Where each node's parent is in the layer before.
    root: Array
    leaves: Array  # Which of the nodes to expand.


class Search:
    def __init__(
        self, roots: Batch, evaluate: Evaluator, nodes: int, pruning: Pruning | None
    ) -> None:
        """Prepare to search about `nodes` nodes for each root, and take the first ply."""
        spare = MOST_MOVES * (len(roots) + _LEAVES_A_BATCH)
        self.tree = Tree(roots, min(2 * nodes * len(roots), MOST_NODES) + spare, evaluate)
        self.pruning, self._budget = pruning, nodes
        self.depth = np.ones(len(roots), np.float32)
        self.nodes = np.zeros(len(roots))
        self.active = self.tree.first_child[: len(roots)] != FINISHED
        self.exhausted = ~self.active  # Where no further search could change the value.
        self._was_proved = np.zeros(len(roots), np.bool_)
        weight = pruning.choice_weight if pruning else 0
        choices = np.log(np.arange(MOST_MOVES + 1).clip(1)) / np.log(6)
        self._ply_cost = (np.round(16 * (1 - weight + weight * choices)) / 16).astype(np.float32)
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

    def favour(self, bonus: Callable[[Array], Array]) -> None:
        """Before any further step, add a bonus to each root move, given the columns of moves."""
        nodes = np.arange(len(self.depth), self.tree.size)
        if len(nodes):
            self.tree.favour(nodes, bonus(self.tree.move[nodes].T))
            self.tree.back_up(np.flatnonzero(self.tree.first_child[: len(self.depth)] >= 0))

    def run(self, interrupted: Callable[[], bool] = lambda: False) -> "Search":
        while self.active.any() and not interrupted():
            self.step(interrupted)
        return self

    def step(self, interrupted: Callable[[], bool]) -> None:
        """One pass. However early it is interrupted, the roots' values and moves are sound."""
        proved = np.abs(self.values) >= PROVED
        if self.pruning:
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
        if self.pruning:
            wanted = self.nodes * (self.pruning.growth / 6) + self.pruning.least_leaves / len(found)
            rise = np.round(16 * (1 - found / wanted).clip(0) * self.pruning.step) / 16
            self.depth += np.where(proved, found < wanted, rise) * self.active
        else:
            self.depth += (found == 0) & self.active

    def _walk(
        self, proved: Array, interrupted: Callable[[], bool]
    ) -> tuple[list[_Layer], Array] | None:
        """The minimal tree down to the depth, and the roots for which the depth cut it short."""
        tree, layers = self.tree, []
        margin_cost = ~proved * np.float32(self.pruning.margin_cost / UNIT if self.pruning else 0)
        # Once the result is proved, only lines that could end sooner matter.
        horizon = np.where(proved, WIN - np.abs(self.values) - 1, LONGEST_GAME + 1)
        any_proved, target = bool(proved.any()), self.values.astype(np.float32)
        if self.pruning:
            target = target.clip(-self.pruning.cap * UNIT, self.pruning.cap * UNIT)
            if self.pruning.split and layers == [] and tree.size > len(proved):
                ex = np.flatnonzero(self.active & (tree.child_count[: len(proved)] > 1))
                if len(ex):
                    ch, st = runs(tree.first_child[ex], tree.child_count[ex].astype(np.intp))
                    keep = tree.value[tree.best_child[ex]].copy()
                    tree.value[tree.best_child[ex]] = 32000
                    second = -np.minimum.reduceat(tree.value[ch], st).astype(np.float32)
                    tree.value[tree.best_child[ex]] = keep
                    target[ex] -= self.pruning.split * (self.values[ex] - second).clip(0, 2 * UNIT)
        deferred = np.zeros(len(proved), np.bool_)
        nodes = above = root = np.flatnonzero(self.active)
        kind, depth = np.full(len(nodes), _PRINCIPAL, np.int8), self.depth.take(root)
        while True:
            first = tree.first_child.take(nodes)
            layers.append(_Layer(nodes, above, root, np.flatnonzero(first == LEAF)))
            inner = np.flatnonzero(first >= 0)
            if not len(inner):
                return layers, deferred
            if interrupted():
                return None
            parents, kind = nodes.take(inner), kind.take(inner)
            best, choices = tree.best_child.take(parents), tree.child_count.take(parents)
            counts = np.where(kind == _CUT, 1, choices).astype(np.intp)
            nodes, _ = runs(np.where(kind == _CUT, best, first.take(inner)), counts)
            parent = np.arange(len(inner)).repeat(counts)
            above = inner.take(parent)
            root, values, target = root.take(above), tree.value.take(nodes), -target
            depth = (
                depth.take(inner)
                - self._ply_cost.take(choices)
                * (
                    np.where(kind == _CUT, self.pruning.cutw, 2 - self.pruning.cutw).astype(
                        np.float32
                    )
                    if self.pruning
                    else 1
                )
            ).take(parent)
            open_ = (np.abs(values) < PROVED) & (tree.first_child.take(nodes) != FINISHED)
            if any_proved:
                open_ = np.where(proved.take(root), len(layers) < horizon.take(root), open_)
            margin = np.abs(values - target.take(root))
            if self.pruning:
                P = self.pruning
                dbt = tree.doubt.take(nodes) * np.float32(1 / UNIT)
                margin = margin / (1 - P.dw + P.dw * (dbt + np.float32(0.05)) / np.float32(0.6))
                if P.power != 1:
                    margin = UNIT * (margin / UNIT) ** np.float32(P.power)
                if P.bonus:
                    margin = margin - P.bonus * UNIT * (dbt - 0.6)
                if P.gap:
                    depth = depth - P.gap * (
                        values + tree.value.take(parents).take(parent).astype(np.float32)
                    ) * margin_cost.take(root)
            within = depth > margin * margin_cost.take(root)
            deferred[root.compress(open_ > within)] = True
            kept = np.flatnonzero(open_ & within)
            nodes, above, root, depth, parent = (
                column.take(kept) for column in (nodes, above, root, depth, parent)
            )
            kind = -kind.take(parent)
            kind[(kind == _PRINCIPAL) & (nodes != best.take(parent))] = _CUT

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
        below = np.empty(0, np.intp)
        for nodes, above, _, leaves in reversed(layers):
            changed = np.zeros(len(nodes), np.bool_)
            changed[leaves] = self.tree.first_child.take(nodes.take(leaves)) >= 0
            changed[below] = True
            below = above.compress(changed)
            if len(below):
                self.tree.back_up(nodes.compress(changed))
