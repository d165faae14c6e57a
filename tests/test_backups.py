"""Backups: whose records they hold, where those go, and undoing a restore."""

import contextlib
import errno
import itertools
import json
import shutil
import sqlite3
import zipfile
from pathlib import Path

import pytest
from PIL import Image
from stored import RELEASE, contents, known, records, stored_games, stored_history
from support import EXAMPLE, FIXTURES, random_game

from pasang import FileError, PasangError, Pattern
from pasang.analysis.review import review
from pasang.bin import Bin
from pasang.play import roster
from pasang.play.storage import profiles, reviews
from pasang.play.storage.backups import archive, restoring, undoing, writing
from pasang.play.storage.backups.matching import Placing
from pasang.play.storage.games import GameStore
from pasang.play.storage.migration import open_store
from pasang.play.storage.presence import Presence
from pasang.play.storage.profiles import Profile
from pasang.play.storage.settings import Settings

EXPECTED = {
    each["name"]: each
    for each in json.loads((RELEASE / "expected.json").read_text().replace("helped", "practice"))
}
OLD_BACKUPS = [RELEASE / name for name in ("siti.zip", "ali.zip", "nurain.zip")]
GPS = 0x8825


@pytest.fixture
def school(home):
    return shutil.copytree(RELEASE / "home", home, dirs_exist_ok=True)


@pytest.fixture
def move_house(monkeypatch, tmp_path_factory):
    def move():
        monkeypatch.setenv("PASANG_HOME", str(new := tmp_path_factory.mktemp("other")))
        return new

    return move


def everyones():
    return {each["name"]: each for each in map(records, profiles.everyone())}


def pupil(name, seed):
    """A first player with one game."""
    Settings().profile_name = name
    open_store().add([random_game(seed, plies=6)])


def rewritten(source, target, change):
    """A copy of a zip, in which `change` may alter the dictionary of files."""
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        members = {name: old.read(name) for name in old.namelist()}
        change(members)
        for name, data in members.items():
            new.writestr(name, data)
    return target


def test_the_released_home_opens_with_everyones_ratings_games_and_lessons(school, pasang):
    """These files must never change: every later version has to read them."""
    assert everyones() == EXPECTED
    listed = json.loads(pasang("player", "list", "--json")[1])
    assert [
        (each["name"], each["rating"], each["puzzle_rating"], each["games"]) for each in listed
    ] == [
        (name, each["ratings"][-1], each["puzzle_ratings"][-1], sum(n for *_, n in each["record"]))
        for name, each in EXPECTED.items()
    ]
    store = open_store()
    store.maintain()
    assert not store.database.news and "Nur'ain" in pasang("player", "list")[1]


def test_a_damaged_released_store_is_mended_from_its_own_backup(school):
    path = school / "data/games.sqlite"
    path.write_bytes(b"rubbish" * 999)
    store = open_store()
    assert store.search() and "restored from a backup" in store.database.news[0]


@pytest.mark.parametrize("order", list(itertools.permutations(OLD_BACKUPS)), ids=range(6))
def test_three_released_backups_give_three_pupils_in_any_order_and_twice(home, pasang, order):
    for path in order:
        assert "has arrived" in pasang("restore", path)[1]
    assert everyones() == EXPECTED
    before = contents(home / "data")
    for path in OLD_BACKUPS:
        assert "had all of these records already" in pasang("restore", path)[1]
    assert everyones() == EXPECTED and contents(home / "data").keys() == before.keys()
    assert (home / "data/last-restore.json").read_bytes() == before[home / "data/last-restore.json"]
    (original,) = (home / "data/themes").glob("*/.maker/*.jpg")
    with Image.open(original) as picture:
        assert GPS not in picture.getexif()


def test_released_backups_find_their_owners_in_the_home_that_made_them(school):
    for path in OLD_BACKUPS:
        assert not restoring.restore(path).things
    assert everyones() == EXPECTED


def test_everything_is_every_player_pattern_theme_and_tournament(
    school, tmp_path, move_house, pasang
):
    (school / "data/rooms.json").write_text("a secret")
    assert pasang("backup", tmp_path / "all.zip")[0] == 0
    ids = [profile.id for profile in profiles.everyone()]
    other = move_house()
    said = pasang("restore", tmp_path / "all.zip")[1]
    assert "Ali has arrived, with 4 games" in said and "1 pattern, 1 theme, 1 tournament" in said
    assert everyones() == EXPECTED and [profile.id for profile in profiles.everyone()] == ids
    for folder in archive.SHARED_FOLDERS:
        names = [
            {path.relative_to(each) for path in contents(each / "data" / folder)}
            for each in (school, other)
        ]
        assert names[0] == names[1] != set()
    assert not (other / "data/rooms.json").exists()
    before = contents(other)
    pasang("restore", tmp_path / "all.zip")
    assert contents(other) == before


def test_a_players_export_has_their_records_alone(school, tmp_path, move_house, pasang):
    assert (
        "The players are: Siti, Ali" in pasang("backup", tmp_path / "x.zip", "--player", "Abu")[2]
    )
    name = "Dayang Nur'ain binti Haji Abdul Rahman"
    pasang("backup", tmp_path / "one.zip", "--player", name.upper().replace("'", "’"))
    with zipfile.ZipFile(tmp_path / "one.zip") as zipped:
        everything = b"".join(map(zipped.read, zipped.namelist()))
        assert len(zipped.namelist()) == 3 and b"Siti" not in everything
    move_house()
    restoring.restore(tmp_path / "one.zip")
    assert everyones() == {name: EXPECTED[name]}


def test_a_deleted_game_leaves_no_trace_in_a_backup_and_a_review_goes_along(tmp_path, move_house):
    store = GameStore()
    store.keep(known(kept := EXAMPLE.until(1), "kept"))
    reviews.keep(store, kept, grades := review(kept).grades)
    store.keep(known(EXAMPLE.with_tags(Event="a secret"), "gone"))
    store.delete(["gone"])
    writing.back_up_everything(tmp_path / "all.zip")
    with zipfile.ZipFile(tmp_path / "all.zip") as zipped:
        assert b"a secret" not in zipped.read("players/1/games.sqlite")
    move_house()
    restoring.restore(tmp_path / "all.zip")
    assert stored_games() == [kept] and reviews.find(GameStore(), kept) == grades


@pytest.mark.parametrize("has_played", [True, False])
def test_ali_arrives_as_ali_beside_siti(has_played):
    Settings().profile_name = "Siti"
    open_store().add([EXAMPLE] if has_played else [])
    before = everyones()
    restoring.restore(RELEASE / "ali.zip")
    assert everyones() == before | {"Ali": EXPECTED["Ali"]}


def test_an_unused_first_player_does_not_give_way_under_another_window():
    open_store().maintain()
    with contextlib.closing(Presence(Profile())):
        restoring.restore(RELEASE / "ali.zip")
        assert list(everyones()) == ["Me", "Ali"]
        restoring.restore(RELEASE / "siti.zip", own=Profile())
    assert list(everyones()) == ["Siti", "Ali"]


def test_two_pupils_of_one_name_stay_two():
    pupil("ali", 1)
    for _ in range(2):
        restoring.restore(RELEASE / "ali.zip")
    assert list(everyones()) == ["ali", "Ali 2"] and len(everyones()["ali"]["games"]) == 1


def test_pupils_on_copies_of_one_disk_stay_apart(home, tmp_path, move_house):
    pupil("Cikgu", 1)
    profiles.ensure_id(Profile())
    for name in ("Siti", "Ali"):
        shutil.copytree(
            home, move_house(), ignore=shutil.ignore_patterns("cache"), dirs_exist_ok=True
        )
        roster.rename(Profile(), name, "kite")
        writing.back_up_everything(tmp_path / f"{name}.zip")
    move_house()
    for name in ("Siti", "Ali") * 2:
        restoring.restore(tmp_path / f"{name}.zip")
    assert list(everyones()) == ["Siti", "Ali"]
    assert len({profile.id for profile in profiles.everyone()}) == 2


def test_a_renamed_player_is_found_by_an_older_backup_and_keeps_the_new_name(school, tmp_path):
    ali = roster.find("Ali")
    writing.back_up_player(ali, tmp_path / "ali.zip")
    roster.rename(ali, "Muhammad Ali", "kite")
    for path in (tmp_path / "ali.zip", RELEASE / "ali.zip"):
        restoring.restore(path)
    assert records(ali) == EXPECTED["Ali"] | {"name": "Muhammad Ali"} and len(everyones()) == 3


def test_play_on_two_computers_is_merged_and_that_can_be_undone(home, tmp_path, move_house):
    store = GameStore()
    for game_id, plies in (("longer", 2), ("shorter", 5), ("forked", 3), ("binned", 1)):
        store.keep(known(EXAMPLE.until(plies).with_tags(Id=game_id), game_id))
    store.leave()
    writing.back_up_everything(tmp_path / "first.zip")
    fork = EXAMPLE.until(3).with_tags(Id="forked")
    mine, theirs = map(fork.play, fork.position.legal_moves[:2])
    store.keep(known(mine, "forked"))
    store.keep(known(EXAMPLE.with_tags(Id="shorter"), "shorter"))
    store.delete(["binned"])
    store.leave()
    other = move_house()
    restoring.restore(tmp_path / "first.zip")
    there = GameStore()
    there.keep(known(theirs, "forked"))
    there.keep(known(EXAMPLE.with_tags(Id="longer"), "longer"))
    writing.back_up_everything(tmp_path / "second.zip")
    shutil.rmtree(other)
    shutil.copytree(home, other, ignore=shutil.ignore_patterns("cache"))
    before = stored_games()
    for _ in range(2):
        restoring.restore(tmp_path / "second.zip")
        found = sorted((game.tags["Id"], len(game.moves)) for game in stored_games())
        assert found == [("binned", 1), ("forked", 4), ("forked", 4), ("longer", 6), ("shorter", 6)]
    undoing.undo_last_restore()
    assert stored_games() == before


def test_joining_two_players_takes_a_choice_and_can_be_undone(school):
    siti = roster.find("Siti")
    settings = Settings(siti).stored
    restoring.restore(RELEASE / "ali.zip", choices={0: Placing.LEFT_OUT})
    assert everyones() == EXPECTED
    restoring.restore(RELEASE / "ali.zip", choices={0: siti})
    assert len(records(siti)["games"]) == 8 and records(siti)["name"] == "Siti"
    undoing.undo_last_restore()
    assert everyones() == EXPECTED and Settings(siti).stored == settings
    assert restoring.preview(RELEASE / "ali.zip").arrivals[0].suggested == roster.find("Ali")


def test_undoing_sends_newcomers_to_the_bin_and_frees_the_first_player(
    school, tmp_path, move_house, pasang
):
    writing.back_up_everything(tmp_path / "all.zip")
    move_house()
    before = everyones()
    restoring.restore(tmp_path / "all.zip")
    with contextlib.closing(Presence(roster.find("Ali"))):
        assert "Ali has Pasang open" in pasang("restore", "--undo")[2] and everyones() == EXPECTED
    assert "all.zip is undone" in pasang("restore", "--undo")[1] and everyones() == before
    assert sorted(item.kind for item in Bin().items()) == [
        "pattern",
        "player",
        "player",
        "theme",
        "tournament",
    ]
    assert not Profile().id and "no restore to undo" in pasang("restore", "--undo")[2]


def test_a_game_that_was_played_on_since_a_restore_outlives_the_undo():
    restoring.restore(RELEASE / "ali.zip")
    store = GameStore()
    unfinished = store.last_on_the_board()
    later = unfinished.game.play(unfinished.game.position.legal_moves[0])
    store.keep(unfinished._replace(game=later))
    undoing.undo_last_restore()
    assert stored_games() == [later]


def test_a_rated_game_in_a_backup_cannot_be_played_again_as_rated(tmp_path, move_house):
    GameStore().keep(known(EXAMPLE, is_rated=True))
    writing.back_up_everything(tmp_path / "all.zip")
    move_house()
    restoring.restore(tmp_path / "all.zip")
    assert stored_games() == [EXAMPLE] and GameStore().rated_in_play() is None


def test_things_that_share_a_name_but_differ_are_both_kept(home, tmp_path, move_house):
    shutil.copytree(FIXTURES / "format-1", home, dirs_exist_ok=True)
    writing.back_up_everything(tmp_path / "all.zip")
    folder = move_house() / "data/patterns"
    folder.mkdir(parents=True)
    Pattern.traditional(2).save(folder / "tenunan.txt")
    assert len(restoring.restore(tmp_path / "all.zip").things) == 3
    assert not restoring.restore(tmp_path / "all.zip").things and len(stored_games()) == 3
    assert Pattern.load(folder / "tenunan.txt") == Pattern.traditional(2)
    assert Pattern.load(folder / "tenunan-2.txt").name == "Tenunan"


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
