"""Backups that meet a full disk, or that are damaged, foreign or newer."""

import errno
import json
import sqlite3
import zipfile
from pathlib import Path

import pytest
from backed_up import EXPECTED, everyones, pupil
from stored import RELEASE, contents, stored_history

from pasang import FileError, PasangError
from pasang.storage.backups import archive, restoring, writing
from pasang.storage.profiles import Profile


def rewritten(source, target, change):
    """A copy of a zip, in which `change` may alter the dictionary of files."""
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        members = {name: old.read(name) for name in old.namelist()}
        change(members)
        for name, data in members.items():
            new.writestr(name, data)
    return target


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_backup_needs_no_room_in_the_home(school, tmp_path, monkeypatch, move_house, code):
    """Root may write anywhere, so the refusals are made here."""
    before = contents(school)
    connect, open_file = sqlite3.connect, Path.open

    def connect_to_read(path, **options):
        if school in Path(path).parents:
            return connect(f"{Path(path).as_uri()}?mode=ro", uri=True, **options)
        return connect(path, **options)

    def open_to_read(path, mode="r", *rest, **options):
        if school in path.parents and mode not in ("r", "rb"):
            raise OSError(code, "No room")
        return open_file(path, mode, *rest, **options)

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect_to_read)
        patch.setattr(Path, "open", open_to_read)
        writing.back_up_everything(tmp_path / "all.zip")
    assert contents(school) == before
    move_house()
    for _ in range(2):
        restoring.restore(tmp_path / "all.zip")
    assert everyones() == EXPECTED


def test_a_refused_rename_is_tried_again(home, monkeypatch):
    rename, refused = Path.rename, set()

    def refuse_once(path, target):
        if path not in refused:
            refused.add(path)
            raise OSError(errno.EBUSY, "A virus scanner has it")
        return rename(path, target)

    pupil("Siti", 1)
    monkeypatch.setattr(Path, "rename", refuse_once)
    restoring.restore(RELEASE / "ali.zip")
    assert (home / "data/themes/bunga/board.svg").exists() and "Ali" in everyones() and refused


def newer_store(members):
    data = bytearray(members["players/3/games.sqlite"])
    data[60:64] = (99).to_bytes(4)
    members["players/3/games.sqlite"] = bytes(data)


def changed_game(members):
    name = "players/3/games.sqlite"
    members[name] = members[name].replace(b"[Start", b"[Stert")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda members: members.pop(archive.INDEX), "not a backup made by Pasang"),
        (lambda members: members.update({archive.INDEX: '{"format": 3}'}), "newer version"),
        (lambda members: members.update({archive.INDEX: '{"format": 2}'}), "is damaged"),
        (lambda members: members.update({archive.INDEX: "{"}), "is damaged"),
        (lambda members: members.pop("players/3/games.sqlite"), "games.sqlite” is missing"),
        (lambda members: members.update({"players/3/games.sqlite": ""}), "is damaged"),
        (newer_store, "newer version"),
        (changed_game, "is damaged"),
        ("cut short", "its end is missing"),
        ("a changed byte", "cannot be unpacked"),
        ("a letter", "not a backup made by Pasang"),
        ("an old one with a bad game", r"damaged: games/\w+.pasang, line"),
    ],
)
def test_a_bad_backup_names_its_cause_and_changes_nothing(
    school, tmp_path, move_house, change, cause
):
    def spoil_a_game(members):
        members[max(name for name in members if name.startswith("games/"))] = "[Sta"

    writing.back_up_everything(good := tmp_path / "good.zip")
    bad, data = tmp_path / "bad.zip", good.read_bytes()
    if callable(change):
        rewritten(good, bad, change)
    elif change == "an old one with a bad game":
        rewritten(RELEASE / "ali.zip", bad, spoil_a_game)
    else:
        at = data.index(b"standings.csv") + 20
        spoilt = data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]
        bad.write_bytes({"cut short": data[:-500], "a changed byte": spoilt}.get(change, b"Dear"))
    other = move_house()
    pupil("Abu", 1)
    before = contents(other)
    with pytest.raises(FileError, match=f"bad.zip: .*{cause}"):
        restoring.restore(bad)
    assert contents(other) == before


def test_a_backup_that_was_unpacked_and_zipped_again_is_the_same(school, tmp_path, move_house):
    def wrap(members):
        for name in list(members):
            members[f"My backup/{name}".replace("/", "\\")] = members.pop(name)
        members["__MACOSX/._x"] = members["My backup/patterns/.DS_Store"] = "x"

    writing.back_up_everything(tmp_path / "all.zip")
    move_house()
    restoring.restore(rewritten(tmp_path / "all.zip", tmp_path / "again.zip", wrap))
    assert everyones() == EXPECTED


def test_a_backup_cannot_write_outside_the_home_and_odd_rows_cost_only_themselves(home, tmp_path):
    def add_oddities(members):
        index = json.loads(members[archive.INDEX])
        index["outcomes"] += [["x", 1, "dragon", "win", 0], ["y", 2**70, "frog", "win", 0], None]
        index["attempts"] += [[5, "a", "someday", 1, "solved"], [6, "b", "2027-01-01", 1, "?"]]
        index["own_puzzles"] += [["a", "nonsense"]]
        members[archive.INDEX] = json.dumps(index)
        members["patterns/../../../escaped.txt"] = members["patterns/C:/escaped.txt"] = "x"

    restoring.restore(rewritten(RELEASE / "ali.zip", tmp_path / "odd.zip", add_oddities))
    assert everyones() == {"Ali": EXPECTED["Ali"]} and not stored_history().own_puzzles
    assert all(home / "data/patterns" in path.parents for path in home.parent.rglob("escaped*"))


def test_a_choice_of_a_player_who_has_gone_changes_nothing(school):
    with pytest.raises(PasangError, match="no longer here"):
        restoring.restore(RELEASE / "ali.zip", choices={0: Profile("0123456789abcdef")})
    assert everyones() == EXPECTED
