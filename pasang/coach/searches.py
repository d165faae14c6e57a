"""What searches of many positions find, remembered so that none is made twice."""

from collections.abc import Callable, Iterable
from functools import cached_property

import numpy as np

from pasang.ai import endgame
from pasang.ai.evaluation import PROVED, Evaluation, Evaluator, shipped_network, win_chance
from pasang.ai.kernel import Batch, as_line, as_move
from pasang.ai.search import Search
from pasang.coach.grades import Prospect
from pasang.coach.reasons import Outlook
from pasang.rules import Move, Position

_TOKENS_TO_SOLVE = 18
_NODES_AT_ONCE = 400_000  # Bounds the memory.
_SUNTUK_NODES = 20_000
_EARLIER_SHARE = 0.2
_DEFENCE_NODES = 30
_MOST_TOKENS_A_MOVE = 10
_LONGEST_GUESS = 12  # Plies. Beyond them, an unproved line is hardly searched.


class Finding:
    """One position's value for its mover, and the line that the search expects."""

    def __init__(self, position: Position, search: Search, root: int, nodes: int) -> None:
        self.position = position
        self.nodes = nodes
        self.prospect = Prospect(float(win_chance(search.values[root])), bool(search.solved[root]))
        self._value = int(search.values[root])
        self._columns = search.line(root)
        self._is_solved_apart = False
        self.best = as_move(position, self._columns[0]) if len(self._columns) else None
        # How much worse the middling move looks than the best.
        chances = 1 - win_chance(search.tree.value[search.tree.children(root)]) if self.best else 0
        self.edge = float(np.max(chances) - np.median(chances))

    @property
    def rank(self) -> tuple[float, int]:
        """The worst for its mover comes first: of two proved losses, the quicker."""
        return self.prospect.chance, self._value

    def solve(self) -> None:
        """Let the endgame solver try what the search could not prove."""
        if self.prospect.proved or self.position.tokens_left > _TOKENS_TO_SOLVE:
            return
        if proof := _first_proof(self.position, self.nodes):
            chance = 0.5
            if proof.value:
                chance = 1.0 if proof.value > 0 else 0.0
            self.prospect = Prospect(chance, proved=True)
            self._is_solved_apart = True
            if proof.value >= 0:  # Otherwise every move loses, and the search's is the toughest.
                self.best = proof.move

    def steady(self, earlier: "Finding") -> None:
        """Two searches err partly apart, so a blend is a little nearer the truth than the last."""
        if not self.prospect.proved:
            chance = self.prospect.chance
            self.prospect = Prospect(chance + _EARLIER_SHARE * (earlier.prospect.chance - chance))

    @cached_property
    def line(self) -> tuple[Move, ...]:
        """The best play from here, as far as it is worth trusting."""
        if self._is_solved_apart:
            return _solved_line(self.position, self.best)
        columns = self._columns if self.prospect.proved else self._columns[:_LONGEST_GUESS]
        return as_line(self.position, columns)

    def outlook(self, move: Move) -> Outlook:
        """For the move that led here. A forced suntuk is proved to be one in every branch."""
        if not self.prospect.proved or self.prospect.chance == 0.5:
            return Outlook((move, *self.line), self.prospect.proved)
        # With so many tokens, no branch of the search's own proof has time to end on points.
        is_full = self.position.tokens_left > _MOST_TOKENS_A_MOVE * len(self.line)
        is_sure = is_full and not self._is_solved_apart
        forced = self.line if is_sure else forced_suntuk(self.position)
        if forced is None:
            return Outlook((move, *self.line), is_proved=True)
        return Outlook((move, *forced), is_proved=True, is_forced=True)


class Searches:
    """The deepest finding so far for each position. It counts nodes, so it always repeats."""

    def __init__(self, interrupted: Callable[[], bool] = lambda: False) -> None:
        self._found: dict[Position, Finding] = {}
        self._interrupted = interrupted

    def __getitem__(self, position: Position) -> Finding:
        return self._found[position]

    def deepen(self, positions: Iterable[Position], nodes: int) -> None:
        """Search each position with so many nodes, unless as much is known already."""
        wanted = [
            position
            for position in dict.fromkeys(positions)
            if not (known := self._found.get(position))
            or (known.nodes < nodes and not known.prospect.proved)
        ]
        at_once = max(1, _NODES_AT_ONCE // nodes)
        for first in range(0, len(wanted), at_once):
            some = wanted[first : first + at_once]
            search = Search(Batch.of(some), shipped_network(), nodes).run(self._interrupted)
            for root, position in enumerate(some):
                finding = Finding(position, search, root, nodes)
                if not self._interrupted():
                    finding.solve()
                if position in self._found:
                    finding.steady(self._found[position])
                self._found[position] = finding


def forced_suntuk(position: Position, nodes: int = _SUNTUK_NODES) -> tuple[Move, ...] | None:
    """The longest defence against a suntuk that either side can force, if one is found."""
    search = Search(Batch.of([position]), _suntuk_only(shipped_network()), nodes).run()
    return as_line(position, search.line(0)) if abs(int(search.values[0])) >= PROVED else None


def _suntuk_only(evaluate: Evaluator) -> Evaluator:
    """A win on points counts as a draw, so that only a suntuk can be proved."""

    def judge(batch: Batch) -> Evaluation:
        verdict = evaluate(batch)
        return verdict._replace(values=verdict.values * ~batch.cleared)

    return judge


def _first_proof(position: Position, nodes: int) -> endgame.Proof | None:
    return next(endgame.proofs(position, lambda visited: visited >= nodes), None)


def _solved_line(position: Position, move: Move | None) -> tuple[Move, ...]:
    """The solver keeps the result. Where every move loses, a small search picks a tough one."""
    moves = []
    while move:
        moves.append(move)
        position = position.play(move)
        proof = _first_proof(position, _SUNTUK_NODES)
        move = proof.move if proof else None
        if proof and proof.value < 0:
            search = Search(Batch.of([position]), shipped_network(), _DEFENCE_NODES).run()
            move = as_move(position, search.best_moves[:, 0])
    return tuple(moves)
