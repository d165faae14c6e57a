"""The review beside the first release's: its time, and its grades. It needs a display.

Both are compared with the first release's method at 16 times its nodes. That takes an hour, so
its grades and their games are kept in `build/`.
"""

import json
import os
import statistics
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from typing import Any

from pasang import Game, files
from pasang.gui import app
from pasang.gui.navigator import PageName
from pasang.gui.pages.analysis.page import AnalysisPage
from tools.benchmarks.launching import ROOT, first_release
from tools.stage import open_window, wait, wait_until
from tools.truth import beginners_game

GAMES = range(100, 130)  # The review was tuned on the first forty.
DEEP_NODES = 400_000
FOLDER = ROOT / "build" / "review"

_REVIEW = "import sys; from pasang.cli import main; sys.exit(main(sys.argv[1:]))"
_DEEP_REVIEW = f"""
from pasang.analysis import review
review.NODES, review.prospects_after.__defaults__ = {DEEP_NODES}, ({DEEP_NODES},)
{_REVIEW}
"""
_SOUND = ("forced", "best", "good")

Moves = list[dict[str, Any]]


def reviewed(path: Path, source: Path, code: str = _REVIEW) -> tuple[Moves, float]:
    """What the command in a folder of source says of a game, and how long it takes."""
    began = time.perf_counter()
    output = subprocess.check_output(
        [sys.executable, "-c", code, "review", path, "--json"],
        cwd=source,
        env=os.environ | {"PYTHONPATH": str(source)},
    )
    return json.loads(output)["moves"], time.perf_counter() - began


def deeply_graded(number: int, release: Path) -> tuple[Path, Moves]:
    path, grades = (files.make_folder(FOLDER) / f"{number}.{kind}" for kind in ("pasang", "json"))
    if not grades.exists():
        beginners_game(number).save(path)
        files.write(grades, json.dumps(reviewed(path, release, _DEEP_REVIEW)[0]))
    return path, json.loads(grades.read_text("utf-8"))


def agreement(moves: Moves, deep: Moves) -> Counter[str]:
    counts = Counter[str]()
    for move, truth in zip(moves, deep, strict=True):
        ours = move["verdict"]
        theirs = truth["verdict"]
        if ours == theirs:
            counts["the same verdict"] += 1
        if ours == theirs or (ours in _SOUND and theirs in _SOUND):
            counts["the same mark"] += 1
    return counts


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
    release = first_release(Path(os.environ["PASANG_HOME"]) / "release")
    games = [deeply_graded(number, release) for number in GAMES]
    sources = {"Now": ROOT, "The first release": release}
    times = {name: list[float]() for name in sources}
    agreed = {name: Counter[str]() for name in sources}
    for path, deep in games:
        for name, source in sources.items():
            moves, seconds = reviewed(path, source)
            times[name].append(seconds)
            agreed[name] += agreement(moves, deep)
    total = sum(len(deep) for _, deep in games)
    print(f"{len(GAMES)} games, {total} moves")
    for name in sources:
        shares = ", ".join(f"{what} {count / total:.1%}" for what, count in agreed[name].items())
        print(f"{name}: {statistics.mean(times[name]):.2f} s a game; {shares}")
    ratios = sorted(now / then for now, then in zip(*times.values(), strict=True))
    print(f"Share of the time: median {statistics.median(ratios):.2f}, the worst {ratios[-1]:.2f}")
    time_the_window([Game.load(path) for path, _ in games[:10]])
