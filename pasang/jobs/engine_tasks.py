"""What a worker can be asked about moves and games."""

from pasang.analysis.grades import Prospect, Review
from pasang.jobs.process import Report
from pasang.rules import Game, Move, Position


def choose_move(_: Report, position: Position, level: int) -> Move:
    from pasang.ai import player

    move = player.choose_move(position, level, None)
    assert move
    return move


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
