"""Exact endgames, by yes-or-no searches in plain Python.

Proofs are narrow and full of transpositions, which suits a table better than numpy's batches.
The few tokens that are left are the bits of one number.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from pasang.ai.evaluation import WIN
from pasang.rules import GADONG, POINTS, SIZE, Move, Point, Position, Stage
from pasang.rules.geometry import ALONG_FILE, ALONG_RANK, Axis, offset, ray
from pasang.rules.terms import KAS, WORTH

MOST_TOKENS = 26

_MOST_ANSWERS = 500_000  # Bounds the memory, and the time that freeing it takes.
_NODES_BETWEEN_CHECKS = 128
_NO_LIMIT = 0

_Capture = tuple[int, int, int]  # Points, the landing's offset, and the tokens.


class Proof(NamedTuple):
    move: Move
    value: int
    nodes: int


class _GivenUp(Exception):
    pass


class _Landing(NamedTuple):
    across: int  # The tokens that start on the line at right angles.
    known: dict[int, list[_Capture]]  # By those of them that remain.
    point: Point
    axis: Axis


def proofs(position: Position, interrupted: Callable[[int], bool]) -> Iterator[Proof]:
    """First the result, then ever better ways there: the quickest win, or the longest loss.

    Until the last, a value counts the most plies that the game could take. `interrupted` is
    given the nodes so far. Only a game in its capture stage, with few tokens, is tried at all.
    """
    if (
        position.stage is not Stage.CAPTURE
        or position.tokens_left > MOST_TOKENS
        or position.outcome
    ):
        return
    solver, most = _Solver(position, interrupted), position.tokens_left
    behind = position.score(position.turn.opponent) - position.score(position.turn)
    try:
        if winning := solver.move_that_gains(behind + 1, _NO_LIMIT):
            yield Proof(winning, WIN - most, solver.nodes)
            for plies in range(1, most):
                if quickest := solver.move_that_gains(behind + 1, plies):
                    yield Proof(quickest, WIN - plies, solver.nodes)
                    return
        elif drawing := solver.move_that_gains(behind, _NO_LIMIT):
            yield Proof(drawing, 0, solver.nodes)
        else:
            lasting, plies = position.legal_moves[0], 1
            yield Proof(lasting, most - WIN, solver.nodes)
            while longer := solver.move_that_gains(behind, -plies):
                lasting, plies = longer, plies + 1
                yield Proof(lasting, most - WIN, solver.nodes)
            yield Proof(lasting, plies - WIN, solver.nodes)
    except _GivenUp:
        return


class _Solver:
    def __init__(self, position: Position, interrupted: Callable[[int], bool]) -> None:
        self._position, self._interrupted, self.nodes = position, interrupted, 0
        tokens = [point for point in POINTS if position[point] in WORTH]
        self._bits = {point: 1 << n for n, point in enumerate(tokens)}
        self._colours = [
            (self._set_of(p for p in tokens if position[p] == colour), worth)
            for colour, worth in WORTH.items()
        ]
        files, ranks = self._on_line = [
            [self._set_of(p for p in tokens if p[along] == n) for n in range(SIZE)]
            for along in range(2)
        ]
        self._in_view = [files[point.file] | ranks[point.rank] for point in POINTS]
        self._landings: dict[tuple[int, int, int], list[_Landing]] = {}
        self._lines: dict[object, dict[int, list[_Capture]]] = {}
        # By position: bounds on what its mover gains, where a suntuk is worth about WIN.
        self._at_least: dict[int, int] = {}
        self._at_most: dict[int, int] = {}

    def move_that_gains(self, need: int, limit: int) -> Move | None:
        """A move that ends `need` points better off than the opponent, or makes them suntuk.

        With a limit above 0, that must come within so many plies. With one below 0, it is enough
        to last for so many.
        """
        position, tokens = self._position, sum(self._bits.values())
        rival = position.cells.index(KAS[position.turn.opponent])
        moves = {
            (move.points, offset(move.target), self._set_of(move.captured)): move
            for move in position.legal_moves
            if move.target
        }
        _, found = self._search(list(moves), rival, tokens, need, limit)
        return moves[found] if found else None

    def _set_of(self, points: Iterable[Point]) -> int:
        return sum(self._bits[point] for point in points)

    def _search(
        self, captures: list[_Capture], rival: int, tokens: int, need: int, limit: int
    ) -> tuple[int, _Capture | None]:
        """The least gain and a capture that meets the need, or else the most gain and None."""
        self.nodes += 1
        at_least, at_most = self._at_least, self._at_most
        if not self.nodes % _NODES_BETWEEN_CHECKS and (
            self._interrupted(self.nodes) or len(at_least) + len(at_most) > _MOST_ANSWERS
        ):
            raise _GivenUp
        their_limit = 1 - limit if limit > 0 else -1 - limit if limit else _NO_LIMIT
        prefix, open_, most = (limit * 128 + rival) * 128, [], -WIN
        for capture in captures:
            points, landing, taken = capture
            if not (left := tokens ^ taken):
                if points >= need:
                    return points, capture
                most = max(most, points)
                continue
            key = (prefix + landing) << MOST_TOKENS | left
            if (gain := points - at_most.get(key, WIN)) >= need:
                return gain, capture
            if (gain := points - at_least.get(key, -WIN)) >= need:
                replies = self._captures(rival, landing, left)
                if not replies or limit == -1:
                    return WIN, capture
                if limit != 1:
                    rank = 2 * len(replies) + max(replies)[0] - points
                    open_.append((rank, key, capture, replies, left))
            elif gain > most:
                most = gain
        open_.sort()
        for _, key, capture, replies, left in open_:
            points, landing, _ = capture
            theirs, _reply = self._search(replies, landing, left, points + 1 - need, their_limit)
            if (gain := points - theirs) >= need:
                at_most[key] = theirs
                return gain, capture
            at_least[key] = theirs
            if gain > most:
                most = gain
        return most, None

    def _captures(self, kas: int, rival: int, tokens: int) -> list[_Capture]:
        view = kas, rival, tokens & self._in_view[kas]
        landings = self._landings.get(view)
        if landings is None:
            landings = self._landings[view] = list(self._reach(POINTS[kas], POINTS[rival], tokens))
        captures = []
        for across, known, point, axis in landings:
            if remaining := across & tokens:
                lines = known.get(remaining)
                if lines is None:
                    lines = known[remaining] = self._odd_lines(point, axis, rival, remaining)
                captures += lines
        return captures

    def _reach(self, kas: Point, rival: Point, tokens: int) -> Iterator[_Landing]:
        for travel, axis in ((ALONG_RANK, ALONG_FILE), (ALONG_FILE, ALONG_RANK)):
            along = axis is ALONG_RANK
            for step in travel:
                for point in ray(kas, step):
                    if point in (rival, GADONG) or self._bits.get(point, 0) & tokens:
                        break
                    if across := self._on_line[along][point[along]]:
                        blocker = rival if rival[along] == point[along] else None
                        known = self._lines.setdefault((point, along, blocker), {})
                        yield _Landing(across, known, point, axis)

    def _odd_lines(self, landing: Point, axis: Axis, rival: int, tokens: int) -> list[_Capture]:
        captures = []
        for colour, worth in self._colours:
            taken = 0
            for step in axis:
                for point in ray(landing, step):
                    token = self._bits.get(point, 0) & tokens
                    if token & colour:
                        taken |= token
                    elif token or point in (POINTS[rival], GADONG):
                        break
            if taken.bit_count() % 2:
                captures.append((worth * taken.bit_count(), offset(landing), taken))
        return captures
