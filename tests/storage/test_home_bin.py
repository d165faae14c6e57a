"""Putting back a player whom a backup has restored, or whose name has been taken."""

import pytest
from backed_up import everyones
from support import random_game

from pasang.school import roster
from pasang.storage import removing
from pasang.storage.backups import restoring, writing
from pasang.storage.home_bin import HomeBin
from pasang.storage.migration import open_store
from pasang.storage.settings import Settings
from pasang.system.bin import Bin


@pytest.mark.parametrize("name", ["Siti", "Ali"], ids=["the first player", "a later one"])
def test_a_player_who_was_restored_meanwhile_gains_what_the_backup_lacked(school, tmp_path, name):
    profile = roster.find(name)
    writing.back_up_player(profile, tmp_path / "old.zip")
    open_store(profile).add([random_game(77, plies=9)])
    (profile.folder / "drafts").mkdir()
    (profile.folder / "drafts/pattern-1-1-a.json").write_text("{}")
    before = everyones()
    item = removing.delete_player(profile)
    restoring.restore(tmp_path / "old.zip")
    assert len(everyones()[name]["games"]) == len(before[name]["games"]) - 1
    HomeBin().put_back([item])
    assert everyones() == before and len(roster.everyone()) == 3 and not Bin().items()
    assert (roster.find(name).folder / "drafts/pattern-1-1-a.json").exists()


def test_a_player_whose_name_was_taken_comes_back_with_a_number(school):
    before = everyones()
    item = removing.delete_player(roster.find("Ali"))
    roster.add(Settings(), "Ali", "kite")
    HomeBin().put_back([item])
    after = everyones()
    assert after["Ali"]["games"] == []
    assert len(after["Ali 2"]["games"]) == len(before["Ali"]["games"]) > 0
