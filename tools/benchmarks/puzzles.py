"""How quickly a puzzle is served, and a move is judged."""

import datetime
import gc
import random
import statistics
from functools import partial

from pasang import Game
from pasang.progress import puzzle_choice
from pasang.progress.history import History
from pasang.training.puzzles import collection
from pasang.training.puzzles.puzzle import Puzzle
from pasang.training.refereeing import GoalReferee
from tools.benchmarks import seconds


def report(name: str, times: list[float]) -> None:
    median = 1000 * statistics.median(times)
    most = 1000 * max(times)
    late = 1000 * statistics.quantiles(times, n=100)[-1]
    print(
        f"{name}, {len(times)} times: median {median:.1f} ms, 99% {late:.0f} ms, most {most:.0f} ms"
    )


def verdicts(puzzle: Puzzle) -> list[float]:
    """On every legal move at every step of the solution, each with nothing worked out before."""
    gc.collect()
    gc.freeze()  # As the window does. Or collecting the earlier puzzles would be timed too.
    line = Game.new(puzzle.position, puzzle.solution)
    return [
        seconds(partial(GoalReferee(puzzle.position, puzzle.goal).rule, line.until(ply), move))
        for ply in range(0, len(line.moves), 2)
        for move in line.positions[ply].legal_moves
    ]


def main() -> None:
    print(f"Reading the collection: {1000 * seconds(collection.shipped):.0f} ms")
    history = History()
    now = datetime.datetime.now()
    rng = random.Random(1)
    times = []

    def serve() -> None:
        puzzle = puzzle_choice.next_puzzle(history, now.date(), rng)
        GoalReferee(puzzle.position, puzzle.goal)
        history.attempt(puzzle, "solved" if rng.random() < 0.6 else "missed", now)

    times = [seconds(serve) for _ in range(1000)]
    report("The next puzzle", times)
    report("A verdict", [time for puzzle in collection.shipped() for time in verdicts(puzzle)])
