"""Grading each move of a game by the win chance that it lost."""

from collections.abc import Callable, Sequence
from itertools import islice

from pasang.ai import endgame
from pasang.ai.evaluation import shipped_network, win_chance
from pasang.ai.kernel import Batch, as_move
from pasang.ai.search import Search
from pasang.analysis.grades import Grade, Prospect, Review, Verdict
from pasang.rules import Game, Move, Position, Side

NODES = 25_000  # For each position. A count, not a time, so that a review always repeats.
_POSITIONS_AT_ONCE = 6
_TOKENS_TO_SOLVE = 18


def review(game: Game, progress: Callable[[float], None] = lambda _: None) -> Review:
    """The played move and the best one are compared by equal searches of where they lead."""
    prospects: list[Prospect] = []
    rivals: dict[int, tuple[Move, Prospect]] = {}
    for first in range(0, len(game.positions), _POSITIONS_AT_ONCE):
        positions = game.positions[first : first + _POSITIONS_AT_ONCE]
        search = _search(positions, NODES)
        prospects += _prospects(search, positions, NODES)
        others = {
            first + n: best
            for n, played in enumerate(game.moves[first : first + _POSITIONS_AT_ONCE])
            if (best := as_move(positions[n], search.best_moves[:, n])) != played
        }
        after = prospects_after([(game.positions[ply], move) for ply, move in others.items()])
        rivals |= zip(others, zip(others.values(), after, strict=True), strict=True)
        progress(len(prospects) / len(game.positions))
    grades = [
        _grade(game.positions[ply], move, prospects[ply + 1].opposite, rivals.get(ply))
        for ply, move in enumerate(game.moves)
    ]
    blue = [
        prospect if position.turn is Side.BLUE else prospect.opposite
        for position, prospect in zip(game.positions, prospects, strict=True)
    ]
    return Review(grades, blue)


def prospects_after(moves: Sequence[tuple[Position, Move]], nodes: int = NODES) -> list[Prospect]:
    """For the side that makes each move."""
    if not moves:
        return []
    after = [position.play(move) for position, move in moves]
    return [prospect.opposite for prospect in _prospects(_search(after, nodes), after, nodes)]


def ranked_moves(position: Position, nodes: int) -> list[tuple[Move, Prospect]]:
    """Every legal move, the best first. The nodes are shared between them."""
    moves = position.legal_moves
    prospects = prospects_after([(position, move) for move in moves], nodes // max(len(moves), 1))
    return sorted(zip(moves, prospects, strict=True), key=lambda pair: -pair[1].chance)


def _search(positions: Sequence[Position], nodes: int) -> Search:
    return Search(Batch.of(positions), shipped_network(), nodes).run()


def _prospects(search: Search, positions: Sequence[Position], nodes: int) -> list[Prospect]:
    """What the search found, or better, what the endgame solver can prove."""
    found = list(map(Prospect, win_chance(search.values).tolist(), search.solved.tolist()))
    for n, position in enumerate(positions):
        if not found[n].proved and position.tokens_left <= _TOKENS_TO_SOLVE:
            for proof in islice(endgame.proofs(position, lambda visited: visited >= nodes), 1):
                found[n] = Prospect(float(proof.value > 0) if proof.value else 0.5, proved=True)
    return found


def _grade(
    position: Position, move: Move, after: Prospect, rival: tuple[Move, Prospect] | None
) -> Grade:
    if rival and rival[1].chance > after.chance:
        verdict = Verdict.of(rival[1].chance - after.chance)
        return Grade(position.turn, move, rival[0], after, rival[1], verdict)
    verdict = Verdict.BEST if len(position.legal_moves) > 1 else Verdict.FORCED
    return Grade(position.turn, move, move, after, after, verdict)
