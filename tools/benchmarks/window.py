"""The window, on a display at least 2000 by 1700."""

import itertools
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from pasang.gui.gameview import PANEL_WIDTH
from pasang.gui.themes.workshop import Workshop
from pasang.gui.window import MainWindow
from PySide6.QtCore import Qt, QTimer

from pasang import Game, Pattern
from pasang.gui import app
from pasang.play import players
from pasang.themes import library
from tools.benchmarks import peak_megabytes, seconds
from tools.stage import open_window, wait, wait_until

START = Game.new(Pattern.traditional(1).position())

_BARE_WINDOW = """
import os
from PySide6.QtWidgets import QApplication, QWidget
class Bare(QWidget):
    def paintEvent(self, event): os._exit(0)
app = QApplication(); bare = Bare(); bare.show(); app.exec()
"""
# The real command, which leaves as soon as it has painted a board in its theme.
_UNTIL_PLAYABLE = """
import os
from pasang.cli import main
from pasang.gui.board import painting
paint = painting.paint
def once(painter, easel, scene):
    paint(painter, easel, scene)
    if easel.skin.manifest.name and scene.passages: os._exit(0)
painting.paint = once
main([])
"""


def launch(code: str) -> float:
    return seconds(lambda: subprocess.run([sys.executable, "-c", code], check=True))


def worst_gap(window: MainWindow, each_frame: Callable[[int], None]) -> float:
    """Over 8 s of asking for a frame every 16 ms, in milliseconds."""
    times: list[float] = []

    def frame() -> None:
        each_frame(len(times))
        window.view.board.repaint()
        times.append(time.perf_counter())

    timer = QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(frame)
    timer.start()
    wait(8)
    timer.stop()
    return 1000 * max(later - earlier for earlier, later in itertools.pairwise(times))


def main() -> None:
    print(f"First launch: {launch(_UNTIL_PLAYABLE):.2f} s")
    for name, code in (("Launch", _UNTIL_PLAYABLE), ("A bare Qt window", _BARE_WINDOW)):
        print(f"{name}: {statistics.median(launch(code) for _ in range(7)):.2f} s")
    _application = app.application()
    window = open_window(START, 1600 + PANEL_WIDTH, 1624)
    frames = [1000 * seconds(window.view.board.repaint) for _ in range(100)]
    print(f"A frame at {window.view.board.height()} px: {statistics.median(frames):.1f} ms")
    window.resize(1200, 860)
    wait(1)
    window.start(players.with_players(START, *[players.Player("", 8)] * 2))
    print(f"Worst gap while thinking: {worst_gap(window, lambda _: None):.0f} ms")
    window.start(START)
    gap = worst_gap(window, lambda n: window.resize(900 + n % 100 * 6, 600 + n % 100 * 4))
    print(f"Worst gap while resizing: {gap:.0f} ms")
    print(f"The window's process: {peak_megabytes()} MB")

    window.resize(1200, 860)
    window.start(Game.new(START.start, ["c", "j", "b4-c4xc6", "k7-j7xg7"]))
    window.shell.use_theme(library.find("night-sky"))
    wait_until(lambda: not window.shell.skins.busy)
    for name, change in (("shown", window.show), ("hidden", window.hide)):
        change()
        wait(1)
        began = time.process_time()
        wait(5)
        print(f"Idle animation, {name}: {(time.process_time() - began) / 5:.1%} of a core")

    library.create(library.default_path(), folder := Path(os.environ["PASANG_HOME"], "own"), "Own")
    (workshop := Workshop(window, folder)).show()
    wait(1)
    wait_until(lambda: not workshop.skins.busy)
    for name in ("red.svg", "board.svg"):
        old, path = workshop.skins.skin, folder / name
        path.write_text(path.read_text().replace("</svg>", '<circle r="9"/></svg>'))
        taken = wait_until(lambda old=old: workshop.skins.skin is not old)  # type: ignore[misc]
        sharp = taken + wait_until(lambda: not workshop.skins.busy)
        print(f"The workshop shows Wooden's saved {name} in {taken:.2f} s, sharp in {sharp:.2f} s")
    window.show()
    window.close()
