import json

import pytest
from stored import full_disk
from support import saved_forms

from pasang.storage.settings import Settings
from pasang.system import files


def test_two_copies_keep_each_others_settings_and_unknown_ones():
    first, second = Settings(), Settings()
    first.theme = "plain"
    first.path.write_text(json.dumps(json.loads(first.path.read_text()) | {"future": 1}))
    second.animation = "slow"
    stored = {"format": 1, "theme": "plain", "future": 1, "animation": "slow"}
    assert json.loads(first.path.read_text()) == stored


def test_a_wrong_setting_costs_only_itself(home):
    (home / "config").mkdir()
    text = '{"theme": "plain",\n"animation": "warp", "volume": true, "recent_files": [1]}\n'
    for data in saved_forms(text).values():
        (home / "config/settings.json").write_bytes(data)
        read = Settings()
        assert (
            len(read.problems) == 3 and "settings.json: animation has a value" in read.problems[0]
        )
        assert (read.theme, read.animation) == ("plain", "normal")
        assert (read.volume, read.recent_files) == (60, [])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({"red_level": 3}, ("computer", "blue", "otter")),
        ({"red_level": 3, "opponent": "python"}, ("computer", "blue", "python")),
        ({"blue_level": 4, "red_level": 0, "opponent": "frog"}, ("computer", "red", "hornbill")),
        ({"red_level": 0, "red_name": "Aminah"}, ("friend", "blue", "mouse-deer")),
        ({"blue_level": 2, "red_level": 8}, ("nobody", "blue", "mouse-deer")),
        ({"red_level": 99}, ("computer", "blue", "mouse-deer")),
    ],
)
def test_an_earlier_releases_choice_of_game_is_kept_until_another_is_made(home, old, new):
    files.write(files.make_folder(home / "config") / "settings.json", json.dumps(old))
    read = Settings()
    assert (read.play_against, read.own_side, read.opponent) == new and not read.problems
    assert read.friend_name == old.get("red_name", "") and not read.rated
    read.opponent = "leopard"
    assert (Settings().play_against, Settings().opponent) == (read.play_against, "leopard")


def test_a_setting_that_could_not_be_saved_goes_with_the_next():
    settings = Settings()
    with full_disk():
        settings.theme = "plain"
        settings.volume = 5
    assert len(settings.problems) == 1
    settings.palette = "dark"
    kept = Settings()
    assert (kept.theme, kept.volume, kept.palette) == ("plain", 5, "dark")


@pytest.mark.parametrize("text", ["", "{", "[]", "\0" * 40, "[" * 100_000], ids=len)
def test_damaged_settings_are_set_aside(home, text):
    files.write(files.make_folder(home / "config") / "settings.json", text)
    assert "were damaged" in Settings().problems[0]
    assert [(path.name, path.read_text()) for path in (home / "config").iterdir()] == [
        ("settings-damaged.json", text)
    ]


def test_a_nul_in_a_setting_reads_as_the_usual_value(home):
    values = json.dumps({"theme": "a\0", "recent_files": ["\0"]})
    files.write(files.make_folder(home / "config") / "settings.json", values)
    settings = Settings()
    assert (settings.theme, settings.recent_files, len(settings.problems)) == ("wooden", [], 2)
