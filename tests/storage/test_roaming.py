"""A home on Windows moves from the local folder to the roaming one, and nothing is lost."""

import contextlib
import itertools
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest
import windows_home
from support import FIXTURES, posix_only, running

from pasang.imaging.metadata import without_notes
from pasang.storage import profiles, roaming
from pasang.storage.games import GameStore
from pasang.storage.settings import Settings
from pasang.system import folders

RELEASE = FIXTURES / "release-7a5d4d3"
ANY_COMMAND = ("game", "check", FIXTURES / "format-2/lost-on-time.pasang")


class Computer:
    """A user's AppData folder, and the copies of Pasang that run on it."""

    def __init__(self, root):
        self.root = root
        self.local = root / "Local/pasang"
        self.roaming = root / "Roaming/pasang"
        self.kept = root / "Local" / roaming.KEPT_AS

    def command(self, mishap="none"):
        return [sys.executable, windows_home.__file__, str(self.root), mishap]

    def run(self, *words, mishap="none"):
        command = [*self.command(mishap), *map(str, words or ANY_COMMAND)]
        return subprocess.run(command, input="", capture_output=True, encoding="utf-8")

    def add_old_home(self):
        """On Windows, the release kept its settings and its data in one folder."""
        for part in ("config", "data"):
            shutil.copytree(RELEASE / "home" / part, self.local, dirs_exist_ok=True)
        return contents(self.local)


@pytest.fixture
def computer(tmp_path):
    return Computer(tmp_path / "نورعين")


@pytest.fixture
def folders_here(computer, monkeypatch):
    """This process, too, finds its folders as Windows would."""
    monkeypatch.delenv("PASANG_HOME")
    windows_home.use_windows_folders(computer.root, monkeypatch.setattr)
    with mock.patch.dict(os.environ):  # Staying local is noted there.
        yield


def contents(folder):
    paths = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def without_marker(found):
    return {name: data for name, data in found.items() if not name.startswith(".arrived-")}


def test_a_new_home_roams_and_its_cache_does_not(computer, folders_here):
    (computer.local / "Cache").mkdir(parents=True)
    assert folders.personal("data") == folders.personal("config") == computer.roaming
    assert folders.personal("cache") == computer.local / "Cache"
    assert folders.local_home() is None


def test_an_old_home_is_used_until_it_has_moved(computer, folders_here):
    computer.add_old_home()
    assert folders.personal("data") == folders.personal("config") == computer.local


def test_a_chosen_home_leaves_an_old_one_alone(computer, folders_here, monkeypatch, tmp_path):
    before = computer.add_old_home()
    monkeypatch.setenv("PASANG_HOME", str(tmp_path / "chosen"))
    assert roaming.move_home() == []
    assert contents(computer.local) == before and not computer.roaming.exists()


def test_an_old_home_moves_whole_and_a_copy_is_kept(computer):
    before = computer.add_old_home()
    (computer.local / "Cache").mkdir()
    (computer.local / "Cache/board.png").write_bytes(b"drawn")
    done = computer.run()
    assert (done.returncode, done.stderr) == (0, "")
    assert contents(computer.roaming) == contents(computer.kept) == before
    assert contents(computer.local) == {"Cache/board.png": b"drawn"}


def test_the_games_survive_a_wiped_local_profile(computer):
    computer.add_old_home()
    games = json.loads(computer.run("game", "list", "--json").stdout)
    shutil.rmtree(computer.root / "Local")
    assert games and json.loads(computer.run("game", "list", "--json").stdout) == games


def test_settings_follow_the_files_that_they_name(computer, tmp_path):
    computer.add_old_home()
    elsewhere = str(tmp_path / "kept.pasang")
    chosen = {"pattern": str(computer.local / "patterns/kain.txt"), "recent_files": [elsewhere]}
    for path in computer.local.rglob("settings.json"):
        path.write_text(json.dumps(chosen))
    computer.run()
    moved = {"pattern": str(computer.roaming / "patterns/kain.txt"), "recent_files": [elsewhere]}
    found = [json.loads(path.read_bytes()) for path in computer.roaming.rglob("settings.json")]
    assert found == [moved] * 3


@pytest.mark.parametrize("damaged", [b"", b'{"pattern": "C:', b"[1]", b"\xff\xfe\0"])
def test_damaged_settings_move_as_they_are(computer, folders_here, damaged):
    computer.add_old_home()
    (computer.local / "settings.json").write_bytes(damaged)
    assert roaming.move_home() == []
    assert (computer.roaming / "settings.json").read_bytes() == damaged


@pytest.mark.parametrize("moment", ["os.utime 9", "os.rename 1", "os.rename 2", "os.rename 3"])
def test_a_kill_loses_nothing_and_the_next_launch_carries_on(computer, folders_here, moment):
    before = computer.add_old_home()
    assert computer.run(mishap=moment).returncode == windows_home.KILLED
    assert without_marker(contents(folders.personal("data"))) == before
    assert computer.run().stderr == ""
    assert contents(computer.roaming) == contents(computer.kept) == before
    assert list(computer.roaming.parent.iterdir()) == [computer.roaming]


def test_copies_that_start_together_move_it_once(computer):
    before = computer.add_old_home()
    with contextlib.ExitStack() as stack:
        starts = (running(*ANY_COMMAND, command=computer.command()) for _ in range(3))
        for copy in [stack.enter_context(start) for start in starts]:
            _, errors = copy.communicate()
            assert (copy.returncode, errors) == (0, "")
    assert contents(computer.roaming) == before
    assert list(computer.kept.parent.glob(f"{roaming.KEPT_AS}*")) == [computer.kept]


def test_a_full_roaming_folder_leaves_the_home_in_use_where_it_is(computer):
    computer.add_old_home()
    done = computer.run("game", "list", "--json", mishap="full")
    assert "cannot follow you to others yet" in done.stderr and "No space left" in done.stderr
    assert json.loads(done.stdout)
    assert not list(computer.roaming.parent.iterdir())


def test_a_home_is_not_moved_from_under_a_running_copy(computer):
    before = computer.add_old_home()
    with running("engine", command=computer.command("full")) as first:
        print("isready", file=first.stdin, flush=True)
        assert first.stdout.readline() == "readyok\n"
        assert computer.run().returncode == 0
        assert contents(computer.local) == before and not computer.roaming.exists()
        first.communicate("quit\n")
    computer.run()
    assert contents(computer.roaming) == before


def test_a_copy_keeps_its_home_when_a_roaming_one_appears(computer, folders_here):
    computer.add_old_home()
    folders.stay_local()
    computer.roaming.mkdir(parents=True)
    assert folders.personal("data") == computer.local


@posix_only
def test_a_home_that_the_school_has_linked_is_left_alone(computer):
    before = computer.add_old_home()
    computer.roaming.parent.mkdir()
    computer.local.rename(computer.roaming)
    computer.local.symlink_to(computer.roaming)
    assert computer.run().stderr == ""
    assert contents(computer.roaming) == before and computer.local.is_symlink()


def players(computer):
    """Each player's name in the roaming home, with the ids of their games."""
    found = {}
    for profile in profiles.everyone(computer.roaming):
        games = GameStore(profile.folder).search()
        found[Settings(profile).shown_name] = {game.id for game in games}
    return found


def add_another_computers_home(computer):
    """Hafiz has played there, and has a pattern of the same name as one here."""
    (computer.roaming / "patterns").mkdir(parents=True)
    shutil.copy(FIXTURES / "store-3/games.sqlite", computer.roaming)
    shutil.copy(
        FIXTURES / "format-1/data/patterns/tenunan.txt", computer.roaming / "patterns/kain.txt"
    )
    (computer.roaming / "settings.json").write_text('{"profile_name": "Hafiz"}')
    return players(computer)


def released_players():
    expected = json.loads((RELEASE / "expected.json").read_bytes())
    return {player["name"]: set(player["games"]) for player in expected}


def test_a_second_computers_home_joins_the_roaming_one(computer):
    before = computer.add_old_home()
    others = add_another_computers_home(computer)
    done = computer.run()
    assert done.returncode == 0 and "has been brought in" in done.stderr and "Siti" in done.stderr
    assert others["Hafiz"] and players(computer) == others | released_players()
    arrived = contents(computer.roaming).values()
    shared = ("patterns/", "themes/", "tournaments/")
    for name, data in before.items():
        if name.startswith(shared):
            assert (without_notes(data) if name.endswith(".jpg") else data) in arrived, name
    assert len(list(computer.roaming.glob("patterns/*"))) == 2
    assert contents(computer.kept).items() >= before.items()
    assert computer.run().stderr == ""


def test_the_same_players_on_two_computers_stay_one_each(computer):
    for _ in range(2):
        computer.add_old_home()
        assert computer.run().returncode == 0
    assert players(computer) == released_players()
    assert len(profiles.everyone(computer.roaming)) == 3


def test_a_merge_that_is_killed_again_and_again_adds_each_thing_once(computer):
    computer.add_old_home()
    others = add_another_computers_home(computer)
    for number in itertools.count(1):
        status = computer.run(mishap=f"os.rename {number}").returncode
        if status != windows_home.KILLED:
            break
    assert status == 0 and number > 3
    assert players(computer) == others | released_players()
    assert [path.name for path in computer.roaming.glob("themes/[!.]*")] == ["bunga"]
    assert len(list(computer.roaming.glob("tournaments/[!.]*"))) == 1
    assert computer.kept.exists()


def test_a_merge_that_fails_is_tried_again(computer):
    before = computer.add_old_home()
    others = add_another_computers_home(computer)
    done = computer.run(mishap="full")
    assert done.returncode == 0 and "could not be brought in yet" in done.stderr
    assert contents(computer.local).items() >= before.items()
    computer.run()
    assert players(computer) == others | released_players()
