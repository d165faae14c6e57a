"""The time that a review takes, as a command and in the window. It needs a display."""

import os
import statistics
import subprocess
import time
from functools import partial
from pathlib import Path

from pasang import Game
from pasang.gui import app
from pasang.gui.navigator import PageName
from pasang.gui.pages.analysis.page import AnalysisPage
from tools.benchmarks import PASANG, seconds
from tools.stage import open_window, wait, wait_until
from tools.truth import beginners_game

GAMES = range(100, 130)  # The review was tuned on the first forty.


def time_the_command(games: list[Game]) -> None:
    path = Path(os.environ["PASANG_HOME"]) / "game.pasang"
    times = []
    for game in games:
        game.save(path)
        times.append(seconds(partial(subprocess.check_output, [*PASANG, "review", path])))
    moves = sum(len(game.moves) for game in games)
    print(f"{len(games)} games, {moves} moves: {statistics.mean(times):.2f} s a game")


def time_the_window(games: list[Game]) -> None:
    """The first game also builds the page. The second time, each review is in the store."""
    _application = app.application()
    window = open_window(None, 1200, 740)
    window.warm_up()
    wait(3)

    def until_first_grades(game: Game) -> float:
        began = time.perf_counter()
        window.review(game)
        page = window.stack.page(PageName.ANALYSIS)
        assert isinstance(page, AnalysisPage)
        wait_until(lambda: page.study.grades)
        page.repaint()
        taken = time.perf_counter() - began
        wait_until(lambda: not page.grader.busy)
        window.show_page(PageName.PLAY)
        wait(0.5)
        return taken

    for what in ("The first grades", "A game that was reviewed before"):
        times = list(map(until_first_grades, games))
        print(f"{what}: median {statistics.median(times):.2f} s, the worst {max(times):.2f} s")
    window.close()


def main() -> None:
    games = list(map(beginners_game, GAMES))
    time_the_command(games)
    time_the_window(games[:10])
