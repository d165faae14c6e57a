"""Exact endgames, by yes-or-no searches in plain Python.

Proofs are narrow and full of transpositions, which suits a table better than numpy's batches.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pasang.ai.evaluation import WIN
from pasang.ai.sparse_board import Capture, SparseBoard
from pasang.rules import Move, Position, Stage
from pasang.rules.geometry import offset
from pasang.rules.terms import KAS

MOST_TOKENS = 26

_MOST_ANSWERS = 700_000  # Bounds the memory, and the time that freeing it takes.
_NODES_BETWEEN_CHECKS = 128
_NO_LIMIT = 0
_POINTS_A_REPLY = 4  # Moves are tried in order of fewest replies, and then of most points.


class Proof(NamedTuple):
    """A proved result for the mover, a line that reaches it, and the nodes that proving it took."""

    line: tuple[Move, ...]
    value: int
    nodes: int

    @property
    def move(self) -> Move:
        """The move to play."""
        return self.line[0]


class _GivenUp(Exception):
    """Unwinds a search that was interrupted, or whose tables are full."""

    pass


def proofs(position: Position, interrupted: Callable[[int], bool]) -> Iterator[Proof]:
    """Prove the result, then find ever better ways there: the quickest win, or the longest loss.

    Until the last proof, a value counts the most plies that the game could take, and a line may
    stop short. `interrupted` is given the nodes so far. Only a game in its capture stage, with few
    tokens, is tried at all.
    """
    if (
        position.stage is not Stage.CAPTURE
        or position.tokens_left > MOST_TOKENS
        or position.outcome
    ):
        return
    solver = _Solver(position, interrupted)
    try:
        for move, value in solver.ever_better_moves(position):
            yield Proof((move,), value, solver.nodes)
            yield Proof(solver.line(position, move, value, is_exact=False), value, solver.nodes)
        yield Proof(solver.line(position, move, value, is_exact=True), value, solver.nodes)
    except _GivenUp:
        return


class _Solver:
    """Answers whether a side can gain so much, for one position and those that follow it."""

    def __init__(self, position: Position, interrupted: Callable[[int], bool]) -> None:
        self._interrupted = interrupted
        self.nodes = 0
        self._board = SparseBoard(position)
        # By position: bounds on what its mover gains, where a suntuk is worth about WIN.
        self._at_least: dict[int, int] = {}
        self._at_most: dict[int, int] = {}

    def ever_better_moves(self, position: Position) -> Iterator[tuple[Move, int]]:
        """Moves with their values: first any that keeps the result, and last the best."""
        most = position.tokens_left
        if winning := self._move_that_gains(position, 1, _NO_LIMIT):
            yield winning, WIN - most
            for plies in range(1, most):
                if quickest := self._move_that_gains(position, 1, plies):
                    yield quickest, WIN - plies
                    return
        elif drawing := self._move_that_gains(position, 0, _NO_LIMIT):
            yield drawing, 0
        else:
            lasting = _greediest(position)
            plies = 1
            yield lasting, most - WIN
            while longer := self._move_that_gains(position, 0, -plies):
                if longer != lasting:
                    yield longer, most - WIN
                lasting = longer
                plies += 1
            yield lasting, plies - WIN

    def line(self, position: Position, move: Move, value: int, is_exact: bool) -> tuple[Move, ...]:
        """Play on from a move to the end, keeping the result, and if `is_exact` its length."""
        moves = [move]
        plies = WIN - abs(value)
        while not (position := position.play(moves[-1])).outcome:
            value = -value
            plies -= 1
            if value < 0:  # The loser lasts beyond all but the final ply.
                can_last = is_exact and plies > 1
                found = self._move_that_gains(position, 0, 1 - plies) if can_last else None
            else:
                limit = plies if value and is_exact else _NO_LIMIT
                found = self._move_that_gains(position, 1 if value > 0 else 0, limit)
            moves.append(found or _greediest(position))
        return tuple(moves)

    def _move_that_gains(self, position: Position, lead: int, limit: int) -> Move | None:
        """A move that ends with a lead of so many points, or makes the opponent suntuk.

        With a limit above 0, that must come within so many plies. With one below 0, it is enough
        to last for more than so many.
        """
        board = self._board
        mover = position.turn
        need = lead + position.score(mover.opponent) - position.score(mover)
        rival = position.cells.index(KAS[mover.opponent])
        moves = {
            (move.points, offset(move.target), board.set_of(move.captured)): move
            for move in position.legal_moves
            if move.target
        }
        _, found = self._search(list(moves), rival, board.tokens_of(position), need, limit)
        return moves[found] if found else None

    def _search(
        self, captures: list[Capture], rival: int, tokens: int, need: int, limit: int
    ) -> tuple[int, Capture | None]:
        """Look for a capture after which the mover gains at least `need`.

        If there is one, returns the least that it gains, and the capture. If not, returns the most
        that can be gained, and None.
        """
        self.nodes += 1
        at_least = self._at_least
        at_most = self._at_most
        board = self._board
        if not self.nodes % _NODES_BETWEEN_CHECKS and (
            self._interrupted(self.nodes) or len(at_least) + len(at_most) > _MOST_ANSWERS
        ):
            raise _GivenUp
        # A key packs the limit, both kas and the tokens into one number.
        prefix = (limit * 128 + rival) * 128
        undecided = []
        most = -WIN
        # First, the captures that can be judged without a search.
        for capture in captures:
            points, landing, taken = capture
            if not (left := tokens ^ taken):
                if points >= need:
                    return points, capture
                most = max(most, points)
                continue
            key = ((prefix + landing) << MOST_TOKENS) | left
            if key in at_most and (gain := points - at_most[key]) >= need:
                return gain, capture
            if key in at_least and (gain := points - at_least[key]) < need:
                if gain > most:
                    most = gain
                continue
            replies = board.slots(rival, landing, left)
            if not replies or limit == -1:
                return WIN, capture
            if limit != 1:
                order = _POINTS_A_REPLY * replies.bit_count() - points
                undecided.append((order, key, capture, replies))
        undecided.sort()
        # For the opponent, a limit is one ply nearer, and has the other sign.
        if limit > 0:
            limit = 1 - limit
        elif limit < 0:
            limit = -1 - limit
        for _, key, capture, replies in undecided:
            points, landing, taken = capture
            left = tokens ^ taken
            captures = board.captures(replies, landing, left)
            theirs, _reply = self._search(captures, landing, left, points + 1 - need, limit)
            if (gain := points - theirs) >= need:
                at_most[key] = theirs
                return gain, capture
            at_least[key] = theirs
            if gain > most:
                most = gain
        return most, None


def _greediest(position: Position) -> Move:
    return max(position.legal_moves, key=lambda move: move.points)
