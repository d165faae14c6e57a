import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel
from support import EXAMPLE, START, SUNTUK_IN_ONE, random_game, set_up
from user import (
    LEFT,
    PLAIN,
    against,
    answer,
    click,
    click_move,
    drag,
    key_point,
    keys,
    menu,
    pick_item,
    press,
    spot,
    turn_of_the_loop,
    until,
    words,
)

from pasang import Game, Pattern, Side
from pasang.learn.lessons import LESSONS
from pasang.play import history, narration, players
from pasang.play.players import Player


def test_a_first_launch_plays_a_whole_game_by_mouse_and_offers_a_rematch(launch):
    window, rng = launch(lessons_offered=False, suntuk_warning=False), random.Random(1)
    sitting = window.table.sitting
    assert "New to pasang?" in words(window) and "Open a passage" in words(window)
    assert players.player(sitting.game, Side.RED).level <= 2
    while until(lambda: sitting.awaits_person or sitting.game.outcome) is True:
        move = rng.choice(sitting.position.legal_moves)
        click_move(window.view.board, move)
        assert sitting.game.moves[-1] == move
    assert all(sentence in words(window.view.result) for sentence in narration.result(sitting.game))
    assert window.view.cards[Side.RED].score.text() == str(sitting.position.red_score)
    press(window, "Rematch")
    until(lambda: sitting.awaits_person)
    assert len(sitting.game.moves) == 1 and window.view.board.flipped
    assert sum(players.tally(sitting.game)) == sum(history.record().values()) == 1


@pytest.mark.parametrize("flipped", [False, True])
def test_a_whole_game_by_keyboard_with_moves_announced(launch, flipped):
    game = random_game(3)
    window = launch(Game.new(game.start), suntuk_warning=False)
    board = window.view.board
    keys(*["F"] * flipped)
    for position, move in zip(game.positions, game.moves, strict=False):
        click_move(board, move, key_point)
        assert board.scene().cursor
        if move != game.moves[-1]:
            assert board.announcement == narration.spoken_move(position.turn, move)
    assert window.table.sitting.game == game and "wins!" in board.announcement


def test_points_have_names_for_screen_readers(launch):
    launch(Game.new(SUNTUK_IN_ONE))
    keys("N")
    focused = QAccessible.queryAccessibleInterface(QApplication.focusWidget())
    assert focused.text(QAccessible.Text.Name) == "a11, empty, can be played, points: 2"


def test_dragging(launch):
    window = launch(EXAMPLE.until(4))
    board = window.view.board
    drag(board, spot(board, "c4"), spot(board, "h9"))
    assert window.table.sitting.ply == 4
    drag(board, spot(board, "c4"), spot(board, "c7"))
    if board.picker.target:
        click(board, "a7")
    assert window.table.sitting.game == EXAMPLE.until(5)


def test_marks_previews_and_the_choice_between_two_lines(launch):
    window = launch(Game.new(set_up("d1", "k11", "b3", "g3")), suntuk_warning=False)
    board = window.view.board
    assert set(map(str, board.scene().landings)) == {"b1", "g1", "d3"}
    QTest.mouseMove(board, spot(board, "d3"))
    assert sorted(move.points for move in board.scene().previews) == [1, 2]
    click(board, "d3")
    assert "more than one line" in words(window)
    click(board, "g3")
    assert str(window.table.sitting.last_move) == "d1-d3xg3"


def test_an_illegal_move_shows_its_reason_on_the_board(launch):
    board = launch(Game.new(set_up("b6", "k11", "d2 d3 d8 d9", "e1"))).view.board
    for point, reason in (("d6", "That line has 4 tokens"), ("h6", "The gadong is in the way")):
        click(board, point)
        assert board.scene().caption[1].startswith(reason) and board.scene().culprits


@pytest.mark.parametrize(("speed", "seconds"), [("off", None), ("fast", 0.45), ("slow", 1.9)])
def test_captures_are_animated_at_the_chosen_speed(launch, speed, seconds):
    board = launch(Game.new(START), animation=speed).view.board
    click(board, "c1")
    assert (board.flight and board.flight.seconds) == seconds
    assert len(board.scene().sprites) == (5 if seconds else 0)
    until(lambda: not board.flight)
    assert board.scene().cells == START.play("c").cells


def test_undo_while_the_computer_thinks(launch):
    window = launch(against(EXAMPLE, 8))
    sitting, move = window.table.sitting, EXAMPLE.position.legal_moves[0]
    click_move(window.view.board, move)
    assert window.table.thinker.busy and "thinking" in words(window)
    keys("Ctrl+Z")
    assert sitting.ply == 6 and not window.table.thinker.busy
    keys("Ctrl+Y")
    until(lambda: sitting.ply == 8)
    press(window, "Undo")
    assert sitting.game.moves == EXAMPLE.moves


def test_looking_back_and_playing_on_keeps_the_old_line(launch):
    window = launch(EXAMPLE)
    sitting, moves = window.table.sitting, window.view.moves
    keys("Left", "Left", "Right")
    assert window.view.board.cells == EXAMPLE.positions[5].cells and sitting.game == EXAMPLE
    QTest.mouseClick(moves.viewport(), LEFT, PLAIN, moves.visualItemRect(moves.item(0, 0)).center())
    click(window.view.board, "a9")
    assert list(map(Game.load, history.saved_games())) == [Game.new(START, "ca"), EXAMPLE]


def test_a_hint_and_resigning(launch):
    window = launch(against(Game.new(SUNTUK_IN_ONE)))
    keys("N", "H")  # The cursor rests on a losing move.
    until(lambda: window.view.board.suggestion)
    (hint,) = window.view.board.scene().previews
    assert SUNTUK_IN_ONE.play(hint).outcome and window.table.sitting.ply == 0
    menu(window, "Resign")
    answer(window, "Resign")
    assert "Blue resigned." in words(window.view.result)


def test_the_suntuk_warning(launch):
    lesson = LESSONS[-1]
    window = launch(Game.new(lesson.position))
    trap = next(move for move in lesson.position.legal_moves if move not in lesson.solutions)
    click_move(window.view.board, trap)
    assert window.table.sitting.ply == 0 and "Careful!" in words(window)
    press(window, "Play it anyway")
    assert window.table.sitting.last_move == trap


def test_a_demo_pauses_and_steps(launch):
    window = launch(players.with_players(Game.new(START), Player("", 2), Player("", 3)))
    sitting = window.table.sitting
    until(lambda: sitting.ply)
    press(window, "Pause")
    ply = sitting.ply
    press(window, "Step")
    until(lambda: sitting.ply > ply)
    assert sitting.ply == ply + 1 and not window.table.thinker.busy
    press(window, "Resume")
    until(lambda: sitting.game.outcome)


def test_new_game_remembers_its_choices_and_shows_names_as_text(launch):
    window = launch(EXAMPLE)
    dialog = window.side_window("new game")
    pick_item(dialog.gallery, 8)
    dialog.rules.setCurrentIndex(2)
    dialog.levels[Side.RED].setCurrentIndex(0)
    QTest.keyClicks(dialog.names[Side.RED], "<b>Siti")
    press(dialog, "Play")
    assert window.table.sitting.position == Pattern.traditional(9).position("jumping")
    (name,) = (label for label in window.view.findChildren(QLabel) if label.text() == "<b>Siti")
    assert name.textFormat() is Qt.TextFormat.PlainText
    dialog = launch().side_window("new game")
    assert (dialog.gallery.currentRow(), dialog.rules.currentIndex()) == (8, 2)
    assert dialog.names[Side.RED].text() == "<b>Siti"


def test_a_random_walk_keeps_the_board_equal_to_the_game(launch, tmp_path):
    window, rng = launch(animation="fast"), random.Random(7)
    sitting, board, longest = window.table.sitting, window.view.board, 0
    against(EXAMPLE, 5).save(saved := tmp_path / "saved.pasang")

    def move():
        if sitting.awaits_person:
            click_move(board, rng.choice(sitting.position.legal_moves))

    def new():
        seats = (Player("", rng.choice([None, None, None, 1, 8])) for _ in Side)
        window.start(
            players.with_players(random_game(rng.random(), plies=rng.randrange(30)), *seats)
        )

    def point():
        return spot(board, f"{rng.choice('abcdefghijk')}{rng.randint(1, 11)}")

    shortcuts = "Ctrl+Z Ctrl+Y H F N Left Right Up Down Return Esc Home End PgUp Ctrl+C Ctrl+M"
    actions = {
        move: 30,
        lambda: keys(rng.choice(shortcuts.split())): 30,
        lambda: drag(board, point(), point()): 10,
        lambda: turn_of_the_loop(0.03): 6,
        new: 2,
        sitting.play_on: 2,
        lambda: window.documents.open(saved): 1,
        lambda: window.resize(rng.randint(700, 1000), rng.randint(500, 640)): 1,
        lambda: setattr(window.shell.settings, "animation", rng.choice(["off", "fast"])): 1,
        lambda: keys("Ctrl+V"): 0.5,
        sitting.resign: 0.5,
    }
    for action in rng.choices(list(actions), list(actions.values()), k=2500):
        action()
        turn_of_the_loop(0)
        assert board.position == sitting.position and window.view.moves.ply == sitting.ply
        assert board.flight or board.scene().cells == sitting.position.cells
        assert bool(board.picker.moves) == sitting.awaits_person
        longest = max(longest, sitting.ply)
    assert longest > 30 and Game.load(history.saved_games()[0]) == sitting.game
