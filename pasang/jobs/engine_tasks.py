"""What a worker can be asked about moves and games."""

from pasang.analysis.grades import Grade, Played
from pasang.analysis.hints import Hint
from pasang.jobs.process import Report, stop_requested
from pasang.rules import Move, Position

_HINT_SUNTUK_NODES = 5_000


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


def find_hint(report: Report, position: Position, level: int) -> Hint:
    from pasang.analysis.searches import forced_suntuk

    line = forced_suntuk(position, _HINT_SUNTUK_NODES)
    if line and len(line) % 2:
        return Hint(position, line[0], suntuk_in=(len(line) + 1) // 2)
    return Hint(position, choose_move(report, position, level))


def grade_moves(report: Report, moves: list[Played]) -> None:
    """Report the grades in order, a few at a time."""
    from pasang.analysis.review import grade_in_parts

    for grades in grade_in_parts(moves):
        report(grades)


def grade_move(_: Report, position: Position, move: Move) -> Grade:
    from pasang.analysis.review import grade_in_parts

    return next(grade_in_parts([(position, move)]))[0]


def list_lines(report: Report, position: Position) -> None:
    """Report the best lines, ever more surely."""
    from pasang.analysis.review import best_lines

    for lines in best_lines(position, stop_requested):
        report(lines)
