"""Each lesson's words are true of its position."""

import pytest

from pasang import Game
from pasang.coach.reasons import best_points, sure_points
from pasang.rules import refusals
from pasang.rules.geometry import NAMED_POINTS
from pasang.training.challenge import Standing
from pasang.training.lessons import RULE_LESSONS
from pasang.training.puzzles.prover import Prover
from pasang.training.refereeing import referee_for
from pasang.training.winning import WINNING_LESSONS
from tools import advice
from tools.puzzles import checking

LESSONS = {lesson.key: lesson for lesson in (*RULE_LESSONS, *WINNING_LESSONS)}


@pytest.mark.parametrize(
    ("key", "is_right"),
    {
        "opens-up": lambda position, move: best_points(position.play(move)) < 6,
        "in-hand": lambda position, move: advice.captures_in_hand(position, move) >= 4,
        "best-passage": lambda position, move: sure_points(position.play(move)) == 10,
        "best-kas": lambda _, move: move.points == 10,
        "squeeze": lambda position, move: len(position.play(move).legal_moves) == 1,
        "escape": lambda position, move: not checking.forces_suntuk(position.play(move), 1),
    }.items(),
)
def test_the_answers_are_all_the_moves_that_do_the_task(key, is_right):
    position = LESSONS[key].position
    right = {move for move in position.legal_moves if is_right(position, move)}
    assert right == set(LESSONS[key].solutions) != set(position.legal_moves)


@pytest.mark.parametrize("key", [key for key, lesson in LESSONS.items() if lesson.goal])
def test_a_goal_has_one_first_move(key):
    lesson, start = LESSONS[key], Game.new(LESSONS[key].position)
    right = [m for m in start.position.legal_moves if checking.meets(lesson.goal, start, m)]
    assert right == [Prover(start.position, lesson.goal).best(start)]


@pytest.mark.parametrize("key", LESSONS)
def test_red_replies_unless_that_would_spoil_the_nudge(key):
    start = Game.new(LESSONS[key].position)
    for move in start.position.legal_moves:
        ruling = referee_for(LESSONS[key]).rule(start, move)
        lesson = LESSONS[key]
        is_due = lesson.goal or lesson.answers_wrong_moves or ruling.standing is Standing.SOLVED
        assert bool(ruling.replies) == bool(is_due and not start.play(move).outcome)


def test_a_wrong_escape_is_played_out_to_the_suntuk():
    lesson, start = LESSONS["escape"], Game.new(LESSONS["escape"].position)
    for move in set(start.position.legal_moves) - set(lesson.solutions):
        standing, (reply,) = referee_for(lesson).rule(start, move)
        assert standing is Standing.FAILED and checking.is_suntuk(
            start.play(move).play(reply).position
        )


def test_no_line_has_to_be_counted_before_odd_is_taught():
    for lesson in RULE_LESSONS[: RULE_LESSONS.index(LESSONS["odd"])]:
        assert all(len(move.captured) == 1 for move in lesson.position.legal_moves)


@pytest.mark.parametrize(
    ("key", "token", "words"),
    [
        ("points", "h5", "land beside its line"),
        ("stoppers", "d9", "That line has 2 tokens"),
        ("hunt", "d3", "No move takes that token"),
    ],
)
def test_pointing_at_a_token_says_how_to_take_it_or_why_not(key, token, words):
    position = LESSONS[key].position
    if words == "land beside its line":
        assert any(NAMED_POINTS[token] in move.captured for move in position.legal_moves)
    assert words in refusals.of_attempt(position, None, NAMED_POINTS[token]).reason
