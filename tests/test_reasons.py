"""Every reason is replayed under the rules. Small searches keep that quick, and no less true."""

import re
from collections import Counter

import pytest
from support import SUNTUK_IN_ONE

from pasang import Game, i18n
from pasang.analysis import explanations
from pasang.analysis import review as reviewing
from pasang.analysis.reasons import Kind
from pasang.play import demonstration
from tools.truth import beginners_game, is_true

GAMES, PARTS = 200, 4


@pytest.mark.parametrize("part", range(PARTS))
def test_each_kind_of_reason_is_true_and_can_be_shown(part, monkeypatch):
    monkeypatch.setattr(reviewing, "_ROUNDS", ((200, 0),))
    kinds = Counter()
    for game in map(beginners_game, range(part, GAMES, PARTS)):
        for position, grade in zip(game.positions, reviewing.review(game).grades, strict=False):
            assert grade.best_line[0] == grade.best
            assert bool(grade.reason) == bool(grade.verdict.sign)
            if grade.reason:
                kinds[grade.reason.kind] += 1
                assert is_true(position, grade), (str(position), grade)
                assert demonstration.steps(position, grade, None)[0].next_move == grade.move
                assert_is_one_sentence(position, grade)
    assert set(kinds) == set(Kind)


def assert_is_one_sentence(position, grade):
    for language in ("ms", "en"):
        i18n.use_language(language)
        assert re.fullmatch(r"[A-Z][^.{}]+\.", explanations.sentence(position, grade, grade.side))


@pytest.mark.parametrize("change", [{"better": 2}, {"kind": Kind.SMALL_CAPTURE}])
def test_the_check_finds_a_false_reason(change):
    (grade,) = reviewing.review(Game.new(SUNTUK_IN_ONE, ["k11-a11"])).grades
    assert is_true(SUNTUK_IN_ONE, grade)
    assert not is_true(SUNTUK_IN_ONE, grade._replace(reason=grade.reason._replace(**change)))
