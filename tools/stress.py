"""Kill two running copies of the window on one home, again and again, and count what is lost.

Each copy plays quickly, saves patterns and settings, and prints whatever it shows as saved. A home
starts with the first release's files, and in one of its rounds the disk keeps filling.
"""

import argparse
import json
import os
import random
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from pasang import Game, Pattern
from pasang.patterns import library as patterns
from pasang.patterns.generator import generate
from pasang.patterns.symmetry import Symmetry
from pasang.records.identity import brought_in
from pasang.storage.migration import open_store
from pasang.storage.settings import Settings
from pasang.system import folders

OLD_HOME = Path(__file__).parents[1] / "tests/fixtures/format-1"
ADDED_OLD_GAMES = 47  # With the fixture's three, a full history.
ROUNDS_IN_A_HOME = 5


def play(seed: int, disk_fills: bool) -> None:
    from pasang.gui import app
    from pasang.gui.main_window import MainWindow
    from pasang.gui.services.library import SaveState
    from pasang.system.errors import FileError
    from tools.stage import wait

    rng = random.Random(seed)
    _application = app.application()
    settings = Settings()
    settings.override("sound", False)
    print(json.dumps(["starting"]), flush=True)
    window = MainWindow(settings, None)
    window.show()
    session = window.context.game.session
    library = window.context.library
    while True:
        is_full = disk_fills and rng.random() < 0.3
        room = rng.choice([0, 100, 20_000]) if is_full else resource.RLIM_INFINITY
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
        if session.game.outcome or not session.awaits_person:
            window.play(brought_in(Game.new(Pattern.traditional(rng.randint(1, 35)).position())))
        session.play(rng.choice(session.game.position.legal_moves))
        wait(rng.uniform(0, 0.03))
        if library.state is SaveState.SAVED:
            moves = [str(move) for move in session.game.moves]
            print(json.dumps(["game", str(session.game.start), *moves]), flush=True)
        if rng.random() < 0.2:
            settings.volume = rng.randrange(101)
            library.maintain()
            try:
                entry = patterns.add(generate(Symmetry.SQUARE, rng.randrange(1000)))
            except FileError:
                continue
            print(json.dumps(["pattern", entry.path.name]), flush=True)


def make_old_home(home: Path) -> None:
    shutil.copytree(OLD_HOME, home)
    first = min((home / "data/history").iterdir())
    for number in range(ADDED_OLD_GAMES):
        game = Game.load(first).with_tags(Event=f"Old {number}")
        game.save(first.with_name(f"{number:020}-{number}.pasang"))


def kill_two_copies(rng: random.Random, disk_fills: bool, *, early: bool) -> list[list[str]]:
    """Gives what they had shown as saved. An early kill falls around the migration."""
    scripts = [f"from tools.stress import play; play({rng.getrandbits(32)}, {disk_fills})"]
    scripts.append(f"from tools.stress import play; play({rng.getrandbits(32)}, False)")
    pipe = subprocess.PIPE
    copies = [subprocess.Popen([sys.executable, "-c", each], stdout=pipe) for each in scripts]
    for copy in copies:
        assert copy.stdout
        copy.stdout.readline()
    for copy in rng.sample(copies, 2):
        time.sleep(rng.uniform(0, 0.15 if early else 1.5))
        assert copy.poll() is None, "A copy ended by itself."
        copy.kill()
    return [json.loads(line) for copy in copies for line in copy.communicate()[0].splitlines()]


def faults(shown: list[list[str]]) -> list[str]:
    store = open_store()
    games = [store.load(entry.id).game for entry in store.search()]
    lines = [[str(game.start), *map(str, game.moves)] for game in games]
    kept = {("game", *line[:length]) for line in lines for length in range(1, len(line) + 1)}
    entries, unreadable = patterns.own()
    kept |= {("pattern", entry.path.name) for entry in entries}
    events = sorted(game.tags["Event"] for game in games if "Old" in game.tags.get("Event", ""))
    found = [f"Lost: {thing}" for thing in shown if tuple(thing) not in kept]
    if events != sorted(f"Old {number}" for number in range(ADDED_OLD_GAMES)):
        found.append(f"The old games did not each come in once: {events}")
    found += [f"Set aside: {path}" for path in folders.personal("data").rglob("*damaged*")]
    return [*found, *unreadable, *store.database.news, *Settings().problems]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills = parser.parse_args().kills
    rng = random.Random(1)
    found = []
    checked = 0
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    for _ in range(kills // (2 * ROUNDS_IN_A_HOME)):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            make_old_home(home := Path(folder, "home"))
            os.environ["PASANG_HOME"] = str(home)
            shown = []
            for turn in range(ROUNDS_IN_A_HOME):
                shown += kill_two_copies(rng, disk_fills=turn == 3, early=turn == 0)
            found += faults(shown)
            checked += len(shown)
    print(*found, f"{kills} kills, {checked} saves checked, {len(found)} faults.", sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
