import json

import pytest
from stored import full_disk
from support import saved_forms

from pasang.play.storage.settings import Settings


def test_two_copies_keep_each_others_settings_and_unknown_ones():
    first, second = Settings(), Settings()
    first.theme = "plain"
    first.path.write_text(json.dumps(json.loads(first.path.read_text()) | {"future": 1}))
    second.animation = "slow"
    stored = {"format": 1, "theme": "plain", "future": 1, "animation": "slow"}
    assert json.loads(first.path.read_text()) == stored


@pytest.mark.parametrize(
    "damage", [b"", b'{"theme": "pl', b"[]", b"\0" * 99, b"[" * 99_999], ids=range(5)
)
def test_damaged_settings_are_kept_aside(home, damage):
    (home / "config").mkdir()
    (home / "config/settings.json").write_bytes(damage)
    settings = Settings()
    assert settings.theme == "wooden" and "damaged" in settings.problems[0]
    assert (home / "config/settings-damaged.json").read_bytes() == damage


def test_unreadable_settings_are_not_taken_for_damaged_ones(home):
    (home / "config/settings.json").mkdir(parents=True)  # Which no system lets anyone read.
    settings = Settings()
    settings.theme = "plain"
    assert "could not be read" in settings.problems[0] and settings.theme == "plain"
    assert [path.name for path in (home / "config").iterdir()] == ["settings.json"]


def test_a_setting_that_could_not_be_saved_goes_with_the_next():
    settings = Settings()
    with full_disk():
        settings.theme = "plain"
    settings.palette = "dark"
    assert (Settings().theme, Settings().palette) == ("plain", "dark")


def test_a_wrong_setting_costs_only_itself(home):
    (home / "config").mkdir()
    text = '{"theme": "plain",\n"animation": "warp", "red_level": true, "recent_files": [1]}\n'
    for data in saved_forms(text).values():
        (home / "config/settings.json").write_bytes(data)
        read = Settings()
        assert (
            len(read.problems) == 3 and "settings.json: animation has a value" in read.problems[0]
        )
        assert (read.theme, read.animation) == ("plain", "normal")
        assert (read.red_level, read.recent_files) == (1, [])
