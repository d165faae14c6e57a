"""Editing a tree of variations, and setting up a position."""

import random

import pytest
from support import EXAMPLE, START, SUNTUK_IN_ONE, random_game

from pasang import Game, PasangError, Side
from pasang.coach import tree
from pasang.coach.study import Study
from pasang.play.setting_up import EMPTY_BOARD, Setup
from pasang.rules.geometry import NAMED_POINTS


def study_of(moves, tags=""):
    return Study(Game.parse(f'{tags}[Start "{START}"]\n{moves}'), list(Side))


def play(study, *moves):
    for move in moves:
        study.play(study.node.position.parse_move(move))


def moves_of(study):
    return str(study.game).split("\n\n")[-1].strip()


def test_a_new_move_makes_a_variation_and_a_known_one_is_followed():
    study = study_of("1. c j")
    play(study, "c", "h")
    study.mark("!")
    study.write_comment(" Wider\nthan j ")
    assert moves_of(study) == "1. c j (1... h! {Wider than j})"
    study.step_aside(1)
    assert study.node is study.tree.main_line[2]


def test_promoting_and_deleting_keep_every_other_line_and_comment():
    study = study_of("1. c j {Usual} ({Or} 1... h) (1... a)")
    play(study, "c", "h")
    study.promote()
    assert moves_of(study) == "1. c {Or} h (1... j {Usual}) (1... a)"
    study.delete()
    assert moves_of(study) == "1. c {Or} j {Usual} (1... a)"


def test_play_after_the_end_of_a_resigned_game_leaves_its_result():
    study = study_of("1. c 1-0")
    play(study, "c", "j", "b4-c4xc6")
    assert study.game.result == "1-0" and moves_of(study) == "1. c (1. c j 2. b4-c4xc6)"


def test_typing_a_comment_is_one_step_of_undo():
    study = study_of("1. c")
    for text in ("H", "Hi"):
        study.write_comment(text)
    study.undo()
    assert moves_of(study) == "1. c" and not study.can_undo


def test_a_tree_cannot_grow_past_what_would_open_again(monkeypatch):
    monkeypatch.setattr(tree, "MOST_MOVES", 2)
    study = study_of("1. c j")
    with pytest.raises(PasangError, match="no room"):
        play(study, "d")
    assert moves_of(study) == "1. c j" and len(study.tree.root.children) == 1


@pytest.mark.parametrize("seed", range(12))
def test_any_edits_survive_a_save_and_can_all_be_undone(seed):
    rng, game = random.Random(seed), random_game(seed, plies=9).with_tags(Blue="Siti")
    study = Study(game, [Side.BLUE])
    for _ in range(60):
        node = study.node
        edits = [lambda: study.step(rng.randint(-3, 3)), lambda: study.step_aside(1)]
        edits.append(lambda: study.write_comment("".join(rng.choices('a {}();#"[\\ڤ', k=5))))
        if moves := node.position.legal_moves:
            edits += 3 * [lambda moves=moves: study.play(rng.choice(moves))]
        if node.move:
            edits += [study.delete, lambda: study.mark(rng.choice(["!", "??", "?!"]))]
        if node.forks:
            edits.append(study.promote)
        rng.choice(edits)()
        assert Game.parse(str(study.game)) == study.game
    edited = study.game
    while study.can_undo:
        study.undo()
    assert study.game == game
    while study.can_redo:
        study.redo()
    assert study.game == edited


@pytest.mark.parametrize("position", [*EXAMPLE.positions, SUNTUK_IN_ONE], ids=range(8))
def test_a_position_from_play_can_be_set_up(position):
    assert Setup.of(position).position() == position


@pytest.mark.parametrize(
    ("pieces", "cause"),
    [
        ("Bk11 Ra4", "There is nothing to capture"),
        ("Bk11 xc2", "Red needs a kas"),
        ("Ra4 xc2", "Blue needs a kas"),
        ("Bk11 Ra4 xk10", "Blue is to move but has no capture"),
    ],
)
def test_a_position_that_cannot_be_played_says_why(pieces, cause):
    setup = Setup.of(START)._replace(cells=EMPTY_BOARD)
    for piece in pieces.split():
        setup = setup.with_piece(NAMED_POINTS[piece[1:]], piece[0])
    with pytest.raises(PasangError, match=cause):
        setup.position()
