"""The Games page, and what the window does when saving or starting goes wrong."""

import json
import re
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from stored import full_disk, known, stored_games
from support import EXAMPLE, START, random_game
from user import (
    answer,
    choose,
    choose_file,
    click,
    click_move,
    drop,
    keys,
    one_move_from_a_win,
    page,
    pick_item,
    press,
    saved,
    until,
    visit,
    words,
)

from pasang import Game, Pattern
from pasang.gui import app
from pasang.gui.services import library as library_service
from pasang.gui.services.later import call_later
from pasang.gui.services.library import SaveState
from pasang.patterns import library as patterns
from pasang.records.identity import brought_in
from pasang.storage.games import GameStore
from pasang.storage.listing import GameFilter

NAMED = [random_game(n).with_tags(Blue=name) for n, name in enumerate(("Ali", "Siti", "100%_'"))]


def listed(games, count):
    until(lambda: len(games.list.items) == count and not games.context.library.background.busy)
    return [entry.blue for entry in games.list.items]


def test_an_empty_library_says_what_will_be_there(launch):
    games = visit(launch(), "games")
    until(lambda: "will be kept here" in words(games))
    press(games, "New game")
    assert games.window().stack.current_name == "new_game"


def test_a_game_is_reopened_and_the_record_is_shown(launch):
    game, last_move = one_move_from_a_win(level=4, is_rated=False)
    window = launch(game)
    click_move(window.play_page.board, last_move)
    won = window.context.game.session.game
    window.play(brought_in(EXAMPLE))
    games = visit(window, "games")
    listed(games, 2)
    assert until(lambda: games.record.counts["hornbill", "practice"].text() == "1")
    assert re.search(r"Won\. .*Practice", games.list.describe(games.list.items[1]))
    pick_item(games.list, 1)
    press(games, "Open")
    until(lambda: window.context.game.session.game == won)
    assert page(window) is window.play_page and len(saved(window)) == 2


def test_a_resumed_game_stays_one_game(launch):
    GameStore().add([EXAMPLE.until(4)])
    window = launch(Game.new(START))
    games = visit(window, "games")
    listed(games, 1)
    keys("Return")
    until(lambda: page(window) is window.play_page)
    click_move(window.play_page.board, EXAMPLE.moves[4])
    assert saved(window) == [EXAMPLE.until(5)]


def test_a_jawi_name_does_not_turn_the_score_round(launch):
    GameStore().add([game := NAMED[0].with_tags(Blue="علي", Red="ستي")])
    games = visit(launch(Game.new(START)), "games")
    listed(games, 1)
    points = f"{game.position.blue_score} – {game.position.red_score}"
    assert f"\u200e\u2068علي\u2069  {points}  \u200e\u2068ستي\u2069" in games.list.describe(
        games.list.items[0]
    )


def test_searching_filtering_and_deleting_with_undo(launch):
    GameStore().add([*NAMED, EXAMPLE])
    games = visit(window := launch(Game.new(START)), "games")
    listed(games, 4)
    choose(games.kind, GameFilter.UNFINISHED)
    assert listed(games, 1) == [""]
    QTest.keyClicks(games.search, "%_")
    until(lambda: "No game matches" in words(games))
    choose(games.kind, GameFilter.ALL)
    assert listed(games, 1) == ["100%_'"]
    games.search.clear()
    listed(games, 4)
    pick_item(games.list, 0)
    pick_item(games.list, 1, Qt.KeyboardModifier.ControlModifier)
    keys("Del")
    assert listed(games, 2) == ["Siti", "Ali"] and "2 games are in the bin" in words(window)
    press(window, "Undo")
    assert len(listed(games, 4)) == 4


def test_many_files_come_in_at_once_and_go_out_again(launch, tmp_path):
    for n, game in enumerate([*NAMED, NAMED[0]]):
        game.save(tmp_path / f"{n}.pasang")
    (tmp_path / "bad.pasang").write_text("[Sta")
    drop(window := launch(Game.new(START)), *tmp_path.glob("*.pasang"))
    until(lambda: "3 games were added. 1 was here already. 1 file could not" in words(window))
    assert "bad.pasang, line 1" in words(window)
    listed(games := page(window), 3)
    games.list.selectAll()
    press(games, "Export…")
    (folder := tmp_path / "out").mkdir()
    choose_file(window, folder)
    until(lambda: "3 games are in" in words(window))
    assert sorted(str(Game.load(path)) for path in folder.iterdir()) == sorted(map(str, NAMED))


def test_a_backup_moves_everything_to_another_home(launch, tmp_path, monkeypatch):
    patterns.add(pattern := Pattern(Pattern.traditional(3).cells, "Kain"))
    first = launch(EXAMPLE)
    first.context.progress.note_lesson("goal")
    press(visit(first, "games"), "Back up everything…")
    choose_file(first, tmp_path / "all.zip")
    until(lambda: "Saved as all.zip" in words(first))
    first.close()
    monkeypatch.setenv("PASANG_HOME", str(tmp_path / "other"))
    drop(second := launch(), tmp_path / "all.zip")
    until(lambda: page(second).rows)
    press(second, "Restore")
    until(lambda: "with 1 game, 1 lesson" in words(second) and "1 pattern" in words(second))
    until(lambda: second.context.progress.history.lessons == {"goal"})
    assert saved(second) == [EXAMPLE] and patterns.own()[0][0].pattern == pattern


def test_moves_made_on_a_full_disk_are_saved_once_there_is_room(launch, monkeypatch):
    monkeypatch.setattr(library_service, "RETRY_MS", 20)
    window = launch(EXAMPLE.until(1))
    saved(window)
    with full_disk():
        for move in EXAMPLE.moves[1:]:
            click_move(window.play_page.board, move)
        until(lambda: "Not saved yet" in words(window))
        window.play(brought_in(NAMED[0]))
        until(lambda: window.context.library.state is SaveState.FAILING)
    until(lambda: window.context.library.state is SaveState.SAVED)
    assert stored_games() == [NAMED[0], EXAMPLE] and "Not saved" not in words(window)


def test_quitting_with_a_game_unsaved_asks_and_can_save_it_elsewhere(launch, home, tmp_path):
    (home / "data").write_text("not a folder")
    window = launch(Game.new(START))
    click(window.play_page.board, "c1")
    until(lambda: "not saved yet" in words(window))
    assert not window.close()
    answer(window, "Save in another folder…")
    choose_file(window, tmp_path)
    assert [Game.load(path) for path in tmp_path.glob("*.pasang")] == [Game.new(START, "c")]
    assert not window.isVisible()


def test_two_copies_keep_both_games_when_one_undoes(launch):
    first = launch(EXAMPLE)
    saved(first)
    second = launch()
    assert second.context.game.session.game == EXAMPLE
    keys("Ctrl+Z", "Ctrl+Z")
    assert second.close() and first.close()
    assert stored_games() == [EXAMPLE.until(4), EXAMPLE]


def test_damaged_settings_and_a_damaged_store_do_not_block_a_launch(launch, home):
    store = GameStore()
    store.keep(known(EXAMPLE))
    store.maintain()
    store.database.path.write_bytes(b"rubbish" * 999)
    (home / "config").mkdir()
    (home / "config/settings.json").write_text("{")
    window = launch()
    assert window.context.game.session.game == EXAMPLE
    assert "settings were damaged" in words(window) and "restored from a backup" in words(window)


@pytest.mark.parametrize("name", ["theme", "pattern", "window", "language", "recent_files"])
@pytest.mark.parametrize("value", ["\0", "x" * 5000, "\ud800", ["\0"]], ids=range(4))
def test_no_setting_can_stop_a_launch(launch, home, name, value):
    (home / "config").mkdir()
    (home / "config/settings.json").write_text(json.dumps({name: value}))
    window = launch()
    until(lambda: not window.context.themes.busy)
    click(window.play_page.board, "c1")
    assert str(window.context.game.session.game.moves[0]) == "c"


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_logged_and_shown(launch, home, monkeypatch):
    window = launch()
    monkeypatch.setattr(sys, "excepthook", lambda _, error, __: app.show_failure(window, error))
    call_later(0, window, lambda: 1 / 0)
    until(lambda: "Something went wrong: ZeroDivisionError" in words(window))
    assert "1 / 0" in (home / "data/errors.log").read_text()
