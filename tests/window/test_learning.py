from pasang.gui.review.window import ReviewWindow
from PySide6.QtTest import QTest
from support import EXAMPLE, SUNTUK_IN_ONE
from user import (
    LEFT,
    PLAIN,
    against,
    click,
    click_move,
    key_point,
    keys,
    pick_item,
    press,
    shown,
    until,
    words,
)

from pasang import Game
from pasang.learn.lessons import LESSONS

MISSED_WIN = against(Game.new(SUNTUK_IN_ONE, ["k11-a11", "a4-a2"]))


def test_all_the_lessons_by_keyboard_leave_the_game_untouched(launch):
    window = launch(EXAMPLE, lessons_offered=False)
    press(window, "Learn to play")
    lessons = window.side_window("lessons")
    until(lessons.isActiveWindow)
    for lesson in LESSONS:
        assert lesson.task in words(lessons)
        click_move(lessons.board, lesson.solutions[0], key_point)
        assert lesson.praise in words(lessons)
        keys("Return")
    assert len(window.shell.settings.lessons_done) == len(LESSONS)
    assert window.table.sitting.game == EXAMPLE


def test_a_wrong_answer_is_nudged_and_progress_is_remembered(launch):
    lessons = launch().side_window("lessons")
    click(lessons.board, "e3")
    assert LESSONS[0].nudge in words(lessons)
    press(lessons, "Try again")
    press(lessons, "Show me")
    click_move(lessons.board, *lessons.board.scene().previews[:1])
    assert launch().side_window("lessons").lesson is LESSONS[1]


def reviewed(launch):
    press(window := launch(MISSED_WIN), "Review")
    review = shown(window, ReviewWindow)
    until(lambda: review.review)
    return window, review


def test_the_graph_leads_to_the_blunder_and_its_better_move(launch):
    _, review = reviewed(launch)
    QTest.mouseClick(review.graph, LEFT, PLAIN, review.graph.spot(1).toPoint())
    assert "A blunder" in words(review) and "Proved: with best play Red wins." in words(review)
    (better,) = review.board.scene().previews
    assert review.board.position.play(better).outcome


def test_trying_again_checks_the_new_answer(launch):
    _, review = reviewed(launch)
    review.tabs.setCurrentIndex(1)
    assert "Mistake 1 of 1" in words(review)
    for point, verdict in (("a11", "Not yet"), ("c11", "Well done"), ("k2", "Well done")):
        press(review, "Try again")
        click(review.board, point)
        until(lambda verdict=verdict: verdict in words(review))


def test_exploring_does_not_change_the_game(launch):
    window, review = reviewed(launch)
    review.tabs.setCurrentIndex(2)
    until(lambda: review.exploring.ranked)
    assert review.exploring.list.item(0).text().endswith("win")
    pick_item(review.exploring.list, 0)
    assert "Blue wins!" in words(review) and window.table.sitting.game == MISSED_WIN


def test_a_review_can_be_cancelled(launch):
    window = launch(EXAMPLE)
    keys("Ctrl+R")
    press(review := shown(window, ReviewWindow), "Cancel")
    assert not review.is_reviewing and "was cancelled" in words(review)
