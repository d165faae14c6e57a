"""What a worker can be asked about moves and games."""

from pasang.analysis.grades import Prospect, Review
from pasang.jobs.process import Report, stop_requested
from pasang.rules import Game, Move, Position


def warm_up(_: Report) -> None:
    """Load numpy and the network before the first move is asked for."""
    from pasang.ai import evaluation, player  # noqa: F401

    evaluation.shipped_network()


def choose_move(_: Report, position: Position, level: int) -> Move:
    """Told to stop, it answers at once."""
    from pasang.ai.levels import find_level
    from pasang.ai.player import Limits, think

    *_earlier, last = think(position, Limits.of(find_level(level)), None, stop_requested)
    return last.move


def review_game(report: Report, game: Game) -> Review:
    from pasang.analysis.review import review

    return review(game, report)


def judge_move(_: Report, position: Position, move: Move) -> Prospect:
    from pasang.analysis.review import prospects_after

    return prospects_after([(position, move)])[0]


def explore(report: Report, position: Position) -> None:
    """Report the moves in order of merit, ever more surely."""
    from pasang.analysis.review import ranked_moves

    for nodes in (10_000, 100_000, 800_000):
        report(ranked_moves(position, nodes))
