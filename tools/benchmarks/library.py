"""A crowded home: 10,000 games, 5,000 patterns and 100 themes. It needs a display."""

import os
import random
import shutil
import statistics
import subprocess
import sys
from functools import partial
from pathlib import Path

from pasang import Game, Pattern
from pasang.gui import app
from pasang.gui.navigator import PageName
from pasang.gui.pages.games.page import GamesPage
from pasang.patterns import library as patterns
from pasang.records.identity import brought_in
from pasang.storage.games import GameStore
from pasang.system import files
from pasang.themes import library as themes
from tools.benchmarks import launching, peak_megabytes, seconds
from tools.benchmarks.launching import UNTIL_PLAYABLE, Launch
from tools.stage import Stalls, open_window, wait, wait_until

GAMES = 10_000
PATTERNS = 5_000
THEMES = 100


def fill_home() -> None:
    rng = random.Random(1)
    store = GameStore()
    played = []
    for number in range(1, 36):
        game = Game.new(Pattern.traditional(number).position())
        while not game.outcome:
            game = game.play(rng.choice(game.position.legal_moves))
        played.append(game)
    store.add(rng.choice(played).with_tags(Blue=f"Pupil {n}", Red="Siti") for n in range(GAMES))
    store.keep(brought_in(Game.new(played[0].start)))
    folder = files.make_folder(patterns.own_folder())
    for number in range(PATTERNS):
        tokens = "".join(rng.sample("xo" * 60, 120))
        pattern = Pattern(f"{tokens[:60]}+{tokens[60:]}", f"Pattern {number}")
        (folder / f"{number}.txt").write_text(pattern.file_text())
    for number in range(THEMES):
        shutil.copytree(themes.find("plain"), themes.own_folder() / f"theme-{number}")


def main() -> None:
    home = Path(os.environ["PASANG_HOME"])
    # In a process of its own, so that its memory is not counted.
    subprocess.run([sys.executable, "-c", f"from {__name__} import *; fill_home()"], check=True)
    launching.compare(
        {
            "Launch, crowded": Launch(UNTIL_PLAYABLE, home),
            "Launch, empty": Launch(UNTIL_PLAYABLE, home / "empty"),
        }
    )
    _application = app.application()
    window = open_window(None, 1366, 740)
    with Stalls() as stalls:
        window.warm_up()
        wait(4)
    print(f"The longest stall while warming up: {stalls.worst_ms:.0f} ms")
    for name in ("new_game", "games", "online", "patterns", "themes", "new_game", "play"):
        with Stalls() as stalls:
            window.show_page(PageName(name))
            wait(3)
            wait_until(lambda: not window.context.patterns.is_reading)
        print(f"The longest stall on the page {name}: {stalls.worst_ms:.0f} ms")
    session = window.context.game.session
    moves = []
    while not session.game.outcome:
        moves.append(1000 * seconds(partial(session.play, session.game.position.legal_moves[0])))
        wait(0.05)
    print(f"A move with its save holds the window for {max(moves):.0f} ms at most")
    window.show_page(PageName.GAMES)
    page = window.stack.page(PageName.GAMES)
    assert isinstance(page, GamesPage)
    searches = []
    for words in ("pupil 77", "siti", "suntuk", "nobody", "p", ""):
        wait(0.5)
        page.search.setText(words)
        searches.append(1000 * wait_until(lambda: not window.context.library.background.busy))
    print(
        f"A search: median {statistics.median(searches):.0f} ms, the worst {max(searches):.0f} ms"
    )
    print(f"The window's process: {peak_megabytes()} MB")
    window.close()
