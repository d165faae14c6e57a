from PySide6.QtTest import QTest
from support import START, SUNTUK_IN_ONE
from user import (
    LEFT,
    PLAIN,
    against,
    click,
    click_move,
    find_button,
    key_point,
    keys,
    page,
    pick_item,
    press,
    until,
    visit,
    words,
)

from pasang import Game
from pasang.learn.lessons import LESSONS

MISSED_WIN = against(Game.new(SUNTUK_IN_ONE, ["k11-a11", "a4-a2"]))


def test_all_the_lessons_by_keyboard_leave_the_game_untouched(launch):
    window = launch(Game.new(START))
    press(window, "Learn to play")
    lessons = page(window)
    for lesson in LESSONS:
        assert lesson.task in words(lessons)
        click_move(lessons.board, lesson.solutions[0], key_point)
        assert lesson.praise in words(lessons)
        keys("Return")
    assert len(window.context.settings.lessons_done) == len(LESSONS)
    assert window.context.game.session.game == Game.new(START)


def test_a_wrong_answer_is_nudged_and_progress_is_remembered(launch):
    lessons = visit(launch(), "learn")
    click(lessons.board, "e3")
    assert LESSONS[0].nudge in words(lessons)
    press(lessons, "Try again")
    press(lessons, "Show me")
    click_move(lessons.board, *lessons.board.scene().previews[:1])
    assert visit(launch(), "learn").lesson is LESSONS[1]


def reviewed(launch):
    press(window := launch(MISSED_WIN), "Review")
    review = page(window)
    until(lambda: review.study.review)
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
        press(review.retrying, "Try again")
        click(review.board, point)
        until(lambda verdict=verdict: verdict in words(review))


def test_exploring_does_not_change_the_game(launch):
    window, review = reviewed(launch)
    review.tabs.setCurrentIndex(2)
    until(lambda: review.exploring.list.items)
    assert str(review.exploring.list.items[0][1]) == "win"
    pick_item(review.exploring.list, 0)
    assert "Blue wins!" in words(review) and window.context.game.session.game == MISSED_WIN


def test_the_graphs_marker_follows_take_back(launch):
    _, review = reviewed(launch)
    review.look_at(2)
    review.tabs.setCurrentIndex(2)
    press(review, "Take back")
    assert review.study.ply == len(review.exploring.line.moves) < 2


def test_a_review_can_be_cancelled_and_begun_again(launch):
    window = launch(MISSED_WIN)
    keys("Ctrl+R")
    review = page(window)
    assert review.is_reviewing
    QTest.mouseClick(find_button(review, "Cancel"), LEFT)  # No turn of the loop lets it finish.
    assert not review.is_reviewing and not review.study.review
    press(review, "Review the game")
    until(lambda: review.study.review)
    keys("Esc")
    assert page(window) is window.play_page


def test_changing_the_language_loses_nothing(launch):
    window, review = reviewed(launch)
    review.look_at(1)
    window.context.game.flip()
    window.context.settings.language = "ms"
    assert page(window) is review and "Kesilapan besar" in words(review)
    assert window.play_page.board.flipped and "Main" in window.rail.buttons["play"].text()
