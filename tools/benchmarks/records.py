"""A player with 10,000 rated games and 10,000 tries at puzzles. It needs a display."""

import datetime
import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path
from sqlite3 import Connection

from pasang import Game, Pattern, Side
from pasang.ai.ladder import LADDER
from pasang.gui import app
from pasang.gui.main_window import MainWindow
from pasang.gui.navigator import PageName
from pasang.gui.pages.puzzles.page import PuzzlesPage
from pasang.progress.history import Attempt
from pasang.records import identity, players
from pasang.records.identity import KnownGame, Origin
from pasang.records.players import Player
from pasang.storage import game_rows, history
from pasang.storage.games import GameStore
from pasang.storage.settings import Settings
from pasang.system import files
from pasang.training.challenge import Standing
from pasang.training.puzzles import collection
from tools.benchmarks import PASANG
from tools.stage import Stalls, open_window, wait, wait_until

GAMES = 10_000
ATTEMPTS = 10_000
ROUNDS = 15

_NAME = "Siti"
_HOUR_MS = 3600 * 1000


def random_game(rng: random.Random) -> Game:
    """A whole game in which Blue has the last move."""
    while True:
        game = Game.new(Pattern.traditional(rng.randint(1, 35)).position())
        while not game.outcome:
            game = game.play(rng.choice(game.position.legal_moves))
        if game.positions[-2].turn is Side.BLUE:
            return game


def rated(game: Game, rng: random.Random) -> KnownGame:
    """The game as the player's own, against one of the ladder."""
    seated = players.with_players(game, Player(_NAME), Player.of(rng.choice(LADDER)))
    return identity.begun(seated, Origin.HERE, Side.BLUE, is_rated=True)


def fill_home() -> None:
    """One game and one puzzle an hour, until now."""
    rng = random.Random(1)
    Settings().profile_name = _NAME
    played = [random_game(rng) for _ in range(500)]
    began = int(1000 * time.time()) - max(GAMES, ATTEMPTS) * _HOUR_MS
    attempts = []
    for number in range(ATTEMPTS):
        at = began + number * _HOUR_MS
        puzzle = rng.choice(collection.shipped())
        day = datetime.date.fromtimestamp(at / 1000)
        is_solved = rng.random() < 0.6
        attempts.append(
            Attempt(at, puzzle.id, day, puzzle.rating, "solved" if is_solved else "missed")
        )

    def fill(store: Connection) -> None:
        history.add_attempts(store, attempts)
        for number in range(GAMES):
            at = began + number * _HOUR_MS
            known = rated(rng.choice(played), rng)
            game_rows.put(store, known, 1_000_000 * at)
            history.add_result(store, known, at / 1000)

    GameStore().database.write(fill)


def finish_game(window: MainWindow, rng: random.Random) -> float:
    """The longest stall, from a game's last move until its result is stored and shown."""
    whole = random_game(rng)
    results = window.context.progress.history.results
    count = len(results)
    window.play(rated(whole.until(len(whole.moves) - 1), rng))
    wait(0.5)
    with Stalls() as stalls:
        window.context.game.session.play(whole.moves[-1])
        wait_until(lambda: len(results) > count)
        wait(1.5)
    return stalls.worst_ms


def finish_puzzle(window: MainWindow) -> float:
    """The longest stall, from a puzzle's first move until it is solved and stored."""
    page = window.stack.page(PageName.PUZZLES)
    assert isinstance(page, PuzzlesPage)
    page.solving.serve()
    challenge = page.solving.player.challenge
    worst_ms = 0.0
    while challenge.standing is Standing.ASKING:
        move = challenge.referee.answer(challenge.game)
        wait(0.3)
        with Stalls() as stalls:
            page.solving.board.moved.emit(move)
            wait_until(lambda: challenge.standing is not Standing.ANSWERING)
            wait(0.5)
        worst_ms = max(worst_ms, stalls.worst_ms)
    return worst_ms


def measure_window(name: str) -> None:
    """Finish games and puzzles in the present home."""
    rng = random.Random(2)
    window = open_window(None, 1366, 740)
    window.warm_up()
    wait(4)
    wait_until(lambda: not window.context.library.background.busy)
    stalls = {"game": [finish_game(window, rng) for _ in range(ROUNDS)]}
    window.show_page(PageName.PUZZLES)
    wait(1)
    stalls["puzzle"] = [finish_puzzle(window) for _ in range(ROUNDS)]
    for thing, times in stalls.items():
        median = statistics.median(times)
        print(f"{name}, finishing a {thing}: median {median:.0f} ms, the worst {max(times):.0f} ms")
    window.close()


def measure_command(name: str, home: Path, *words: str | Path) -> None:
    """The time and the peak memory of a real command."""
    began = time.perf_counter()
    environment = os.environ | {"PASANG_HOME": str(home)}
    child = subprocess.Popen([*PASANG, *words], env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    print(f"{name}: {time.perf_counter() - began:.1f} s and {usage.ru_maxrss // files.KB} MB")


def main() -> None:
    folder = Path(os.environ["PASANG_HOME"])
    crowded = folder / "crowded"
    backup = folder / "backup.zip"
    os.environ["PASANG_HOME"] = str(crowded)
    subprocess.run([sys.executable, "-c", f"from {__name__} import *; fill_home()"], check=True)
    measure_command("A backup", crowded, "backup", backup)
    print(f"The zip has {backup.stat().st_size / files.MB:.1f} MB")
    measure_command("A restore to a new computer", folder / "new", "restore", backup)
    measure_command("The same restore again", folder / "new", "restore", backup)
    _application = app.application()
    measure_window("Crowded")
    os.environ["PASANG_HOME"] = str(folder / "empty")
    measure_window("Empty")
