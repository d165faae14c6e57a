import csv
import zipfile

import psutil
from stored import stored_history
from support import EXAMPLE, random_game
from user import (
    answer,
    choose_file,
    click_move,
    keys,
    page,
    pick_item,
    press,
    saved,
    until,
    visit,
    words,
)

from pasang import Game, Pattern, Side
from pasang.ai.ladder import OPPONENTS
from pasang.play import players
from pasang.play.players import Player
from pasang.play.storage import profiles


def open_players(window):
    view = visit(window, "players")
    until(lambda: view.list.items)
    return view


def add_player(window, name):
    view = open_players(window)
    press(view, "Add a player")
    view.form.name.setText(name)
    press(view.form, "Save")


def one_move_from_a_win():
    games = (random_game(seed, pattern=Pattern.traditional(1)) for seed in range(99))
    won = next(game for game in games if game.result == "1-0" and len(game.moves) % 2)
    game = players.new_game(Pattern.traditional(1), won.start.rules, Player(), Player("", 1))
    return Game.new(game.start, won.moves[:-1]).with_tags(**game.tags), won.moves[-1]


def test_a_rated_win_shows_the_new_rating_and_moves_the_suggestion_up(launch):
    game, move = one_move_from_a_win()
    window = launch(game)
    click_move(window.play_page.board, move)
    until(lambda: "Rating 460 (+60)" in words(window))
    keys("Ctrl+N")
    ladder = page(window).options.ladder
    assert [ladder.grid.buttons[key].badge for key in ("mouse-deer", "frog")] == ["tick", "star"]
    press(window, "An even game for you: Tree frog")
    keys("Return")
    assert players.player(window.context.game.session.game, Side.RED).opponent is OPPONENTS["frog"]
    assert open_players(window).progress.graph.ratings == [400, 460]


def test_a_hint_makes_a_win_helped(launch):
    game, move = one_move_from_a_win()
    window = launch(game)
    keys("H")
    assert "Helped" in words(window.play_page.save_mark)
    click_move(window.play_page.board, move)
    until(lambda: "Helped, so not rated" in words(window) and stored_history().results)
    assert stored_history().ratings == [400]


def test_each_profile_has_its_own_games_lessons_and_language(launch):
    window = launch(EXAMPLE)
    window.context.settings.lessons_done = ["points"]
    add_player(window, "Siti & <b>")
    assert window.rail.buttons["players"].text() == "Siti && <b>" and not saved(window)
    assert not window.context.settings.lessons_done and window.stack.current_name == "play"
    assert window.play_page.cards[Side.BLUE].name == "Siti & <b>"
    window.context.settings.language = "ms"
    assert "Siti & <b>" in launch().context.notices.standing[0].text
    window.activateWindow()
    pick_item(open_players(window).list, 0)
    page(window).switch.click()
    assert (
        window.context.game.session.game == EXAMPLE
        and "Game" in window.menuBar().actions()[0].text()
    )
    assert window.context.settings.lessons_done == ["points"]


def test_switching_leaves_no_workers_menus_or_keys_behind(launch):
    window = launch()
    counts = len(window.actions()), len(window.menuBar().actions())
    window.context.game.engine.warm_up()
    engine = until(lambda: window.context.game.engine.worker.process_id)
    add_player(window, "Siti")
    assert (len(window.actions()), len(window.menuBar().actions())) == counts
    assert not psutil.pid_exists(engine)
    keys("F3")
    assert window.stack.current_name == "puzzles"


def test_a_name_must_be_new_and_not_empty(launch):
    window = launch()
    add_player(window, "Siti")
    for name, problem in ((" siti ", "Another player has that name."), ("  ", "Type a name")):
        add_player(window, name)
        assert problem in words(window) and len(profiles.everyone()) == 2
        press(page(window).form, "Cancel")


def test_deleting_asks_and_offers_an_export(launch, tmp_path):
    window = launch()
    add_player(window, "Siti")
    window.play(EXAMPLE)
    press(open_players(window), "Delete")
    answer(window, "Cancel")
    assert len(profiles.everyone()) == 2
    press(page(window), "Delete")
    answer(window, "Export, then delete…")
    choose_file(window, tmp_path / "siti.zip")
    until(lambda: profiles.everyone() == [profiles.Profile()])
    with zipfile.ZipFile(tmp_path / "siti.zip") as archive:
        assert sum(name.startswith("games/") for name in archive.namelist()) == 1
    assert not open_players(window).delete.isEnabled()


def test_another_player_is_renamed_and_deleted_without_switching(launch):
    window = launch()
    add_player(window, "Siti")
    view = open_players(window)
    pick_item(view.list, 0)
    press(view, "Edit")
    view.form.name.setText("Ali")
    press(view.form, "Save")
    until(lambda: [member.name for member in view.list.items] == ["Ali", "Siti"])
    pick_item(view.list, 0)
    press(view, "Delete")
    answer(window, "Delete")
    until(lambda: [member.name for member in view.list.items] == ["Siti"])


def test_the_table_lists_everyone_and_is_exported(launch, tmp_path):
    window = launch()
    add_player(window, "=Ali")
    view = open_players(window)
    view.tabs.setCurrentWidget(view.class_)
    assert [view.class_.model.item(row).text() for row in range(2)] == ["=Ali", "Me"]
    press(view, "Export as CSV…")
    choose_file(window, tmp_path / "class.csv")
    until((tmp_path / "class.csv").exists)
    with (tmp_path / "class.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row[0] for row in csv.reader(file)] == ["Name", "Me", "'=Ali"]
