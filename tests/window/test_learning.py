from support import START
from user import (
    click,
    click_move,
    key_point,
    keys,
    page,
    press,
    visit,
    words,
)

from pasang import Game
from pasang.learn.lessons import RULE_LESSONS


def test_all_the_lessons_by_keyboard_leave_the_game_untouched(launch):
    window = launch(Game.new(START))
    press(window, "Learn to play")
    lessons = page(window)
    for lesson in RULE_LESSONS:
        assert lesson.task in words(lessons)
        click_move(lessons.board, lesson.solutions[0], key_point)
        assert lesson.praise in words(lessons)
        keys("Return")
    assert len(window.context.settings.lessons_done) == len(RULE_LESSONS)
    assert window.context.game.session.game == Game.new(START)


def test_a_wrong_answer_is_nudged_and_progress_is_remembered(launch):
    lessons = visit(launch(), "learn")
    click(lessons.board, "e3")
    assert RULE_LESSONS[0].nudge in words(lessons)
    press(lessons, "Try again")
    press(lessons, "Show me")
    click_move(lessons.board, *lessons.board.scene().previews[:1])
    assert visit(launch(), "learn").lesson is RULE_LESSONS[1]
