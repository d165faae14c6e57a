"""Grading moves by the win chance that they lost, and listing the best lines of a position."""

import math
from collections.abc import Callable, Iterator, Sequence

from pasang.coach import reasons
from pasang.coach.grades import LOSSES, CandidateLine, Grade, Played, Review, Verdict
from pasang.coach.searches import Searches
from pasang.rules import Game, Move, Position

# Every move gets a glance, and a close call gets a long look. These are counts of nodes for each
# position, not times, so a review always repeats.
_GLANCE = 4_000
_LONG_LOOK = 25_000
_CLOSE_CALL = 0.04  # In log odds: an error this large would change the move's mark.
_FIRST_MOVES = 4  # Graded by themselves, so that something shows at once.
_MOVES_AT_ONCE = 24
# The nodes for each line of a position, and how many of the best lines are given them.
_DEEPENING = ((600, 80), (5_000, 8), (30_000, 5), (150_000, 4), (600_000, 3))


def review(game: Game, progress: Callable[[float], None] = lambda _: None) -> Review:
    """Grade a whole game. `progress` hears the share that is done."""
    if not game.moves:
        searches = Searches()
        searches.deepen([game.start], _LONG_LOOK)
        return Review([], [searches[game.start].prospect.for_blue(game.start.turn)])
    grades: list[Grade] = []
    for some in grade_in_parts(list(zip(game.positions, game.moves, strict=False))):
        grades += some
        progress(len(grades) / len(game.moves))
    return Review.of(grades)


def grade_in_parts(moves: Sequence[Played]) -> Iterator[list[Grade]]:
    """Grade moves in order, a few at a time."""
    searches = Searches()
    first = 0
    while some := moves[first : first + (_MOVES_AT_ONCE if first else _FIRST_MOVES)]:
        yield grade(some, searches)
        first += len(some)


def grade(moves: Sequence[Played], searches: Searches) -> list[Grade]:
    """The played move and the best one are compared by searches of where each leads."""
    choices = [position for position, _ in moves if len(position.legal_moves) > 1]
    searches.deepen([*choices, *(position.play(move) for position, move in moves)], _GLANCE)

    def compare(some: Sequence[Played], nodes: int) -> dict[Played, Grade]:
        searches.deepen((position.play(move) for position, move in some), nodes)
        rivals = {position: _best(position, searches) for position, _ in some}
        searches.deepen((position.play(best) for position, best in rivals.items()), nodes)
        return {(p, move): _compared(p, move, rivals[p], searches) for p, move in some}

    grades = compare(moves, _GLANCE)
    grades |= compare([played for played in moves if _is_close_call(grades[played])], _LONG_LOOK)
    return [_explained(position, grades[position, move], searches) for position, move in moves]


def best_lines(
    position: Position, interrupted: Callable[[], bool]
) -> Iterator[list[CandidateLine]]:
    """The best moves in order, ever more surely."""
    searches = Searches(interrupted)
    after = {move: position.play(move) for move in position.legal_moves}
    moves = list(after)
    for nodes, count in _DEEPENING:
        moves = moves[:count]
        searches.deepen((after[move] for move in moves), nodes)
        if interrupted():
            return
        found = {move: searches[after[move]] for move in moves}
        moves.sort(key=lambda move: found[move].rank)
        yield [CandidateLine((m, *found[m].line), found[m].prospect.opposite) for m in moves]


def _best(position: Position, searches: Searches) -> Move:
    best = searches[position].best if len(position.legal_moves) > 1 else None
    return best or position.legal_moves[0]


def _compared(position: Position, move: Move, best: Move, searches: Searches) -> Grade:
    played, rival = (searches[position.play(each)].prospect.opposite for each in (move, best))
    if rival.chance > played.chance:
        verdict = Verdict.of(rival.chance - played.chance)
        return Grade(position.turn, move, best, played, rival, verdict)
    if len(position.legal_moves) == 1:
        return Grade(position.turn, move, move, played, played, Verdict.FORCED)
    return Grade(position.turn, move, move, played, played, Verdict.BEST, searches[position].edge)


def _is_close_call(found: Grade) -> bool:
    """A chance is least sure when it is near a half."""
    if found.move == found.best:
        return False
    chances = found.after_move.chance, found.after_best.chance
    error = math.hypot(*(chance * (1 - chance) for chance in chances))
    return any(abs(found.loss - least) < _CLOSE_CALL * error for least in LOSSES.values())


def _explained(position: Position, found: Grade, searches: Searches) -> Grade:
    played, better = (searches[position.play(move)] for move in (found.move, found.best))
    if not found.verdict.sign:
        return found._replace(line=played.line, best_line=(found.best, *better.line))
    after_played = played.outlook(found.move)
    after_best = better.outlook(found.best)
    return found._replace(
        line=after_played.moves[1:],
        best_line=after_best.moves,
        reason=reasons.find(position, after_played, after_best),
    )
