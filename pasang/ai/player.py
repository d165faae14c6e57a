"""Choosing a move in one position, within a level or a limit."""

import math
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from pasang.ai import endgame
from pasang.ai.evaluation import UNIT, shipped_network
from pasang.ai.kernel import GAIN, Array, Batch, as_line
from pasang.ai.levels import LEVELS, OPENING_NOISE, TOP_SECONDS, Level, find_level
from pasang.ai.pruning import NO_NODE_LIMIT
from pasang.ai.search import Search, new_tree
from pasang.ai.team import Team
from pasang.ai.tree import Tree
from pasang.rules import Move, Position, Stage

PONDER_SECONDS = 6.0

_MOST_BIAS = 30
_LEAST_NODES_TO_SOLVE = 10_000
_LIKELY_SOLVED_TOKENS = 22
_SEARCH_RESERVE_SECONDS = 0.08  # In case the solver fails.
_PONDER_NODES = 1_000_000


class SearchLimits(NamedTuple):
    """How long a search may go on, and the level whose errors it makes."""

    level: Level = LEVELS[-1]
    seconds: float | None = None
    nodes: int | None = None
    depth: int | None = None  # Searched in full, without pruning.

    @classmethod
    def of(cls, level: Level) -> "SearchLimits":
        """A level's own limits: its nodes, or for the top level a few seconds."""
        return cls(level, None if level.nodes else TOP_SECONDS, level.nodes)


class SearchInfo(NamedTuple):
    """What a search has found so far. The value is the mover's."""

    line: tuple[Move, ...]  # The best play that was found for both sides.
    value: int
    depth: int
    nodes: int
    solved: bool

    @property
    def move(self) -> Move:
        """The move to play."""
        return self.line[0]


class ComputerPlayer:
    """Thinks about one position after another. Searches by the clock build on the last tree."""

    def __init__(self, cores: int = 1) -> None:
        self._tree: Tree | None = None
        self.team = Team()
        self.team.use(cores)

    def close(self) -> None:
        """End the helper processes, and free the tree."""
        self.team.use(1)
        self._tree = None

    def think(
        self,
        position: Position,
        limits: SearchLimits,
        seed: int | None = None,
        cancelled: Callable[[], bool] = lambda: False,
    ) -> Iterator[SearchInfo]:
        """The best move at each new depth. The last is the choice; a finished game has none."""
        if position.outcome:
            return
        deadline = time.perf_counter() + (limits.seconds or math.inf)

        def interrupted() -> bool:
            return time.perf_counter() >= deadline or cancelled()

        forced = len(position.legal_moves) == 1 and not limits.depth
        if not forced and (proof := _prove(position, limits, cancelled)):
            yield SearchInfo(proof.line, proof.value, position.tokens_left, proof.nodes, True)
            return
        self.team.mend()
        search = self._start(position, limits, self.team, interrupted)
        if not limits.depth:
            entropy = None if seed is None else [seed % 2**64, *str(position).encode()]
            _add_noise(search, limits.level, np.random.default_rng(entropy))

        def info(depth: int) -> SearchInfo:
            value = int(search.values[0])
            solved = bool(search.solved[0])
            line = as_line(position, search.line(0))
            return SearchInfo(line, value, depth, int(search.nodes[0]), solved)

        depth = 1
        while search.active[0] and not forced and not interrupted():
            search.step(interrupted)
            if int(search.depth[0]) > depth:
                if depth == limits.depth:
                    break
                yield info(depth)
                depth = int(search.depth[0])
        yield info(depth)

    def ponder(self, position: Position, cancelled: Callable[[], bool]) -> None:
        """Grow the tree in the opponent's time. One core and a few seconds keep a laptop cool."""
        # A tree from the opening has noise in it, and an endgame goes to the solver.
        is_useful = position.stage is Stage.CAPTURE and position.tokens_left > _LIKELY_SOLVED_TOKENS
        if position.outcome or not is_useful:
            return
        deadline = time.perf_counter() + PONDER_SECONDS
        search = self._start(position, SearchLimits(seconds=PONDER_SECONDS), Team(), cancelled)

        def interrupted() -> bool:
            is_late = time.perf_counter() >= deadline
            return search.nodes[0] >= _PONDER_NODES or is_late or cancelled()

        search.run(interrupted)

    def _start(
        self, position: Position, limits: SearchLimits, team: Team, interrupted: Callable[[], bool]
    ) -> Search:
        root = Batch.of([position])
        tree = None
        nodes = limits.nodes or NO_NODE_LIMIT
        if limits.nodes or limits.depth:  # These repeat exactly, so they start afresh.
            self._tree = None
        else:
            if not (self._tree and self._tree.move_root(root, interrupted)):
                self._tree = None  # Free its memory first.
                self._tree = new_tree(root, team, nodes)
            tree = self._tree
        return Search(root, team, nodes, not limits.depth, tree=tree, cores=team.cores)


def think(
    position: Position,
    limits: SearchLimits,
    seed: int | None = None,
    cancelled: Callable[[], bool] = lambda: False,
) -> Iterator[SearchInfo]:
    """Think on one core, with nothing kept from an earlier search."""
    return ComputerPlayer().think(position, limits, seed, cancelled)


def choose_move(position: Position, level: int, seed: int | None) -> Move | None:
    """The move that a level plays, or None if the game is over."""
    infos = list(think(position, SearchLimits.of(find_level(level)), seed))
    return infos[-1].move if infos else None


def choose_moves(batch: Batch, level: Level, rng: np.random.Generator) -> Array:
    """The moves that a level plays in a batch of unfinished positions, as `Moves.rows`."""
    search = Search(batch, shipped_network(), level.counted_nodes)
    _add_noise(search, level, rng)
    return search.run().best_moves


def _prove(
    position: Position, limits: SearchLimits, cancelled: Callable[[], bool]
) -> endgame.Proof | None:
    """Give the endgame solver its share of the limits."""
    seconds = limits.seconds or math.inf
    nodes = limits.nodes or math.inf
    if limits.depth or nodes < _LEAST_NODES_TO_SOLVE:
        return None
    likely = position.tokens_left <= _LIKELY_SOLVED_TOKENS
    share = max(seconds / 2, seconds - _SEARCH_RESERVE_SECONDS) if likely else seconds / 4
    began = time.perf_counter()
    proof = None

    def interrupted(visited: int) -> bool:
        late = time.perf_counter() - began >= (seconds if proof else share)
        return late or visited >= nodes or cancelled()

    for proof in endgame.proofs(position, interrupted):  # noqa: B007  The last is the best.
        pass
    return proof


def _add_noise(search: Search, level: Level, rng: np.random.Generator) -> None:
    """Give a search its level's errors and tastes.

    Gumbel noise makes the choice of the best move a softmax over the moves' values.
    """
    opening = search.tree.roots.in_opening.any()
    noise = max(level.noise, OPENING_NOISE) if opening else level.noise
    if not noise:
        return

    def bonus(moves: Array, after: Batch) -> Array:
        bias = noise * rng.gumbel(size=moves.shape[1]) + level.greed * moves[GAIN]
        if level.squeeze or level.caution:
            theirs, own = np.log2(1 + after.sight(2).legal.sum((0, 2, 3)))
            bias += level.caution * own - level.squeeze * theirs
        centred: Array = (bias - bias.mean()).clip(-_MOST_BIAS, _MOST_BIAS) * UNIT
        return centred.astype(np.int16)

    search.favour(bonus)
