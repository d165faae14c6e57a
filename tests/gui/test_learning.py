from support import START
from user import (
    click,
    click_move,
    go_wrong,
    key_point,
    keys,
    page,
    play_through,
    press,
    until,
    visit,
    words,
)

from pasang import Game
from pasang.rules.geometry import NAMED_POINTS
from pasang.training.lessons import RULE_LESSONS
from pasang.training.winning import WINNING_LESSONS


def test_all_the_lessons_by_keyboard_leave_the_game_untouched(launch):
    window = launch(Game.new(START))
    press(window, "Learn to play")
    lessons = page(window)
    for course in (RULE_LESSONS, WINNING_LESSONS):
        for lesson in course:
            assert lesson.task in words(lessons)
            play_through(lessons, key_point)
            assert lesson.praise in words(lessons)
            keys("Return")
        assert window.stack.current_name == "puzzles"
        keys("F2")
    assert len(window.context.progress.history.lessons) == len(RULE_LESSONS + WINNING_LESSONS)
    assert window.context.game.session.game == Game.new(START)


def test_a_wrong_answer_is_nudged_and_progress_is_remembered(launch):
    lessons = visit(launch(), "learn")
    click(lessons.board, "e3")
    until(lambda: RULE_LESSONS[0].nudge in words(lessons))
    assert lessons.feedback.property("role") == "bad"
    press(lessons, "Try again")
    press(lessons, "Show me")
    click_move(lessons.board, until(lambda: lessons.board.suggestion))
    until(lambda: "Right!" in words(lessons))
    assert lessons.feedback.property("role") == "good"
    assert visit(launch(), "learn").lesson is RULE_LESSONS[1]


def test_a_click_on_a_token_shows_where_to_land(launch):
    board = visit(launch(), "learn").board
    click(board, "h5")
    scene = board.scene()
    assert "land beside its line" in scene.caption[1]
    assert {move.target for move in scene.previews} == {NAMED_POINTS["h3"], NAMED_POINTS["c5"]}


def test_a_wrong_move_in_the_course_on_winning_is_answered_and_explained(launch):
    lessons = visit(launch(), "learn")
    press(lessons, "How to win")
    go_wrong(lessons)
    assert "you score 6 and Red scores 5." in words(lessons)
    assert len(lessons.player.challenge.game.moves) == 2
