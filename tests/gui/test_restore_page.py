"""The Restore page."""

from PySide6.QtWidgets import QFileDialog
from stored import RELEASE, records
from support import EXAMPLE
from user import (
    answer,
    choose,
    choose_file,
    drop,
    keys,
    page,
    press,
    saved,
    shown,
    until,
    visit,
    words,
)

from pasang import Side
from pasang.school import roster
from pasang.storage import profiles
from pasang.storage.profiles import Profile


def names():
    return [member.name for member in roster.everyone()]


def previewed(window, *paths):
    drop(window, *paths)
    return until(lambda: page(window).rows)


def test_a_dropped_backup_shows_whose_it_is_and_arrives_as_them(launch):
    window = launch(EXAMPLE, profile_name="Siti")
    window.context.settings.profile_name = "Siti Nur"
    (row,) = previewed(window, RELEASE / "ali.zip")
    assert row.name == "Ali" and "Rating 355" in words(row) and names() == ["Siti Nur"]
    keys("Space")
    until(lambda: "Ali has arrived, with 4 games" in words(window))
    assert names() == ["Siti Nur", "Ali"] and saved(window) == [EXAMPLE]
    visit(window, "play")
    press(visit(window, "games"), "Restore a backup…")
    until(lambda: "The last restore was of" in words(window))
    press(window, "Undo this restore")
    until(lambda: "is undone" in words(window))
    assert names() == ["Siti Nur"]


def test_an_unused_player_becomes_the_backups_and_goes_back_on_undo(launch):
    window = launch()
    previewed(window, RELEASE / "ali.zip")
    press(window, "Restore")
    until(lambda: window.context.progress.history.ratings[-1] == 355)
    assert window.rail.buttons["players"].text() == window.play_page.cards[Side.BLUE].name == "Ali"
    until(page(window).undo.isVisible)
    press(window, "Undo this restore")
    until(lambda: not window.context.progress.history.results)
    assert names() == ["Me"] and window.play_page.cards[Side.BLUE].name == "You"


def test_two_players_are_joined_only_after_a_question(launch):
    saved(window := launch(EXAMPLE))
    (row,) = previewed(window, RELEASE / "ali.zip")
    choose(row.place, Profile())
    press(window, "Restore")
    answer(window, "Cancel")
    assert len(saved(window)) == 1
    press(window, "Restore")
    answer(window, "Join them")
    until(lambda: "has gained 4 games" in words(window))
    assert len(records(Profile())["games"]) == 5 and len(profiles.everyone()) == 1


def test_several_backups_take_their_turns_and_a_bad_one_is_named(launch, tmp_path):
    (cut := tmp_path / "cut.zip").write_bytes((RELEASE / "ali.zip").read_bytes()[:-300])
    window = launch()
    previewed(window, RELEASE / "siti.zip", RELEASE / "ali.zip", cut)
    press(window, "Restore")
    until(lambda: [row.name for row in page(window).rows] == ["Ali"])
    press(window, "Restore")
    until(lambda: "Nothing was changed" in words(window))
    assert "cut.zip: the backup is damaged" in words(window) and names() == ["Siti", "Ali"]


def test_a_backups_file_has_the_players_name(launch, tmp_path):
    window = launch(profile_name="Nur Aisyah")
    press(visit(window, "games"), "Back up everything…")
    assert "nur-aisyah" in shown(window, QFileDialog).selectedFiles()[0]
    choose_file(window, tmp_path / "all.zip")
    until(lambda: "Saved as" in words(window))
