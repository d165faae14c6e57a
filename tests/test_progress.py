"""Results, ratings, streaks, the next puzzle, and profiles."""

import csv
import datetime
import io
import json
import random
import shutil
import zipfile

import numpy as np
import pytest
from stored import stored_games, stored_history, stored_record
from support import EXAMPLE, FIXTURES, SUNTUK_IN_ONE, random_game

from pasang import Game, Pattern, RuleSet, Side
from pasang.ai.ladder import LADDER, OPPONENTS, at_level
from pasang.ai.levels import LEVELS
from pasang.learn.lessons import RULE_LESSONS
from pasang.learn.winning import WINNING_LESSONS
from pasang.play import guidance, helping, players, roster, serving
from pasang.play.events import GameEnded
from pasang.play.guidance import Activity
from pasang.play.history import GameResult, History
from pasang.play.players import Player
from pasang.play.seats import Seat
from pasang.play.session import GameSession
from pasang.play.storage import backup, history, profiles
from pasang.play.storage.games import GameStore
from pasang.play.storage.migration import open_store
from pasang.play.storage.settings import Settings
from pasang.puzzles import collection
from pasang.puzzles.puzzle import PuzzleKind
from tools import ladder

NOON = datetime.datetime(2027, 3, 1, 12)
TODAY = NOON.date()
PUZZLES = collection.shipped()
BLUE_WINS = next(
    g for n in range(99) if (g := random_game(n, pattern=Pattern.traditional(1))).result == "1-0"
)


class Computer(Seat):
    is_person_here = False


def new_game(opponent="frog"):
    return players.new_game(
        Pattern.traditional(1), RuleSet.STANDARD, Player(), Player.of(OPPONENTS[opponent])
    )


def saving(game):
    session, store = GameSession(game, {Side.BLUE: Seat(), Side.RED: Computer()}), GameStore()
    session.subscribe(
        lambda event: store.keep(session.game_id, session.game, ended=isinstance(event, GameEnded))
    )
    return session


def win(session):
    for move in BLUE_WINS.moves[len(session.game.moves) :]:
        session.play(move)


def after(*tries):
    """Each try is a puzzle's number, its result, and days after the first."""
    past = History()
    for number, result, days in tries:
        past = past.with_attempt(PUZZLES[number], result, NOON + datetime.timedelta(days))
    return past


def test_a_win_without_help_is_rated():
    win(saving(new_game()))
    past = stored_history()
    assert past.record == {("frog", "win"): 1} and past.ratings[0] < past.ratings[1]
    assert past.best_win is OPPONENTS["frog"]


@pytest.mark.parametrize("has_id", [True, False], ids=["new", "from an older version"])
def test_resigning_undoing_and_winning_twice_is_one_loss(has_id):
    session = saving(new_game() if has_id else new_game().with_tags(Id=None))
    session.resign()
    for _ in range(2):
        session.undo()
        win(session)
    session.branch(3)
    session.resign()
    assert stored_record() == {("frog", "loss"): 1} and len(stored_history().ratings) == 2


@pytest.mark.parametrize("help_", ["undo", "undo and redo", "branch", "hint"])
def test_help_is_recorded_and_keeps_a_game_out_of_the_rating(help_):
    session = saving(new_game())
    for move in BLUE_WINS.moves[:4]:
        session.play(move)
    {"branch": lambda: session.branch(2), "hint": lambda: session.note_help(helping.Help.HINT)}.get(
        help_, session.undo
    )()
    if help_ == "undo and redo":
        session.redo()
    win(saving(Game.parse(str(session.game))))  # As after a restart.
    assert stored_record() == {("frog", "helped"): 1} and not stored_history().rated
    assert not helping.kinds(players.rematch(session.game))


def test_a_set_up_position_is_not_rated():
    session = saving(players.game_from(SUNTUK_IN_ONE, Settings()))
    session.play(SUNTUK_IN_ONE.parse_move("k11-k2"))
    assert stored_record() == {("mouse-deer", "helped"): 1}


def test_the_rating_finds_a_players_strength_and_suggests_an_even_game():
    rng, past, strength = random.Random(1), History(), LADDER[6].rating
    for n in range(60):
        opponent = past.even_opponent
        is_win = rng.random() < 1 / (1 + 10 ** ((opponent.rating - strength) / 400))
        result = GameResult(str(n), n, opponent.key, "win" if is_win else "loss", helped=False)
        past = History((*past.results, result))
    assert past.even_opponent in LADDER[5:8]


@pytest.mark.parametrize("opponent", LADDER, ids=lambda opponent: opponent.key)
def test_an_opponent_survives_a_file_and_a_rematch(opponent):
    game = Game.parse(str(new_game(opponent.key)))
    assert game.tags["RedLevel"] == str(opponent.level.number) and '[Format "2"]' in str(game)
    assert players.player(players.rematch(game), Side.BLUE).opponent is opponent


def test_the_levels_keep_their_numbers_and_names():
    assert [at_level(level.number).level for level in LEVELS] == list(LEVELS)
    assert new_game("otter").tags["Red"] == "Computer (Casual)"
    assert (np.diff([opponent.rating for opponent in LADDER]) > 0).all()


@pytest.mark.parametrize(
    ("styled", "plain", "habit", "ratio"),
    [
        ("macaque", "proboscis", "takes the most", 1.1),
        ("pangolin", "otter", "own captures", 1.05),
        ("python", "otter", "captures left to the opponent", 0.93),
    ],
)
def test_a_style_can_be_measured(styled, plain, habit, ratio):
    played = ladder.duel(OPPONENTS[styled], OPPONENTS[plain], 25)
    sides = [Side.BLUE] * 25 + [Side.RED] * 25
    own, other = (np.mean(ladder.habits(played, s)[habit]) for s in (sides, sides[::-1]))
    assert own / other > ratio if ratio > 1 else own / other < ratio


def test_only_the_first_try_at_a_puzzle_is_rated():
    past = after((5, "missed", 0), (5, "finished", 0), (5, "solved", 1), (6, "solved", 1))
    first, missed, solved = past.puzzle_ratings
    assert missed < first and missed < solved and past.run == 2 and len(past.done_puzzles) == 2


def test_a_streak_counts_days_in_a_row_and_lasts_until_a_day_is_missed():
    past = after((1, "solved", 0), (2, "missed", 1), (3, "solved", 2), (4, "finished", 3))
    assert [past.streak(TODAY + datetime.timedelta(n)) for n in range(3, 6)] == [2, 2, 0]


def test_puzzles_follow_the_rating_and_a_missed_one_comes_back_once():
    rng, past, served = random.Random(1), History(), []
    for number in range(30):
        served.append(puzzle := serving.next_puzzle(past, TODAY, rng))
        assert served.count(puzzle) > 1 or abs(puzzle.rating - past.puzzle_ratings[-1]) < 150
        past = past.with_attempt(puzzle, "solved" if number else "missed", NOON)
    assert served.count(served[0]) == 2 and served.index(served[0], 1) > 8
    assert len(set(served)) == 29 and served[-1].rating > served[0].rating + 200


def test_a_missed_puzzle_is_due_the_next_day_and_kinds_can_be_chosen():
    past = after((7, "missed", 0))
    assert serving.due(past, TODAY) == []
    assert serving.due(past, TODAY + datetime.timedelta(1)) == [PUZZLES[7].id]
    for kind in PuzzleKind:
        assert serving.next_puzzle(past, TODAY, random.Random(1), kind).goal.kind is kind


def test_there_is_always_a_next_step():
    rules, winning = (
        [lesson.key for lesson in course] for course in (RULE_LESSONS, WINNING_LESSONS)
    )
    five, twenty = (after(*((n, "solved", 0) for n in range(count))).attempts for count in (5, 20))
    played = (GameResult("a", 1, "frog", "loss", helped=False),)
    stages = [
        (History(), []),
        (History(), rules),
        (History((), five), rules),
        (History(played, five), rules),
        (History(played, five), rules + winning),
        (History(played, twenty), rules + winning),
    ]
    steps = [guidance.next_step(*stage).activity for stage in stages]
    assert steps == [Activity.LESSONS, Activity.PUZZLES, Activity.GAME] * 2


def test_a_backup_carries_the_history_and_bad_rows_cost_only_themselves(tmp_path):
    win(saving(new_game()))
    store, other = GameStore(), GameStore(tmp_path / "other")
    store.database.write(lambda rows: history.add_attempts(rows, after((1, "solved", 0)).attempts))
    store.database.write(lambda rows: history.add_puzzles(rows, PUZZLES[:1]))
    backup.back_up(store, Settings().path, tmp_path / "all.zip")
    with zipfile.ZipFile(tmp_path / "all.zip") as archive:
        index = json.loads(archive.read(backup.INDEX))
    index["outcomes"] += [["x", 1, "dragon", "win", 0], ["y", 2**70, "frog", "win", 0], [1], None]
    index["attempts"] += [[5, "a", "someday", 1, "solved"], [6, "b", "2027-01-01", 1, "guessed"]]
    index["own_puzzles"] += [
        ["a", "nonsense"],
        ["b", str(PUZZLES[1]).replace("\t1\t", "\t99\t", 1)],
    ]
    with zipfile.ZipFile(tmp_path / "bad.zip", "w") as archive:
        archive.writestr(backup.INDEX, json.dumps(index))
    for name in ("bad.zip", "all.zip"):
        backup.restore(other, tmp_path / name)
        assert stored_history(other) == stored_history()


def test_the_third_store_opens_whole(home):
    """This file must never change: every later version has to read it."""
    shutil.copytree(FIXTURES / "store-3", home / "data")
    open_store().maintain()
    past = stored_history()
    assert past.record == {("frog", "win"): 1, ("otter", "helped"): 1} and len(stored_games()) == 2
    assert [a.result for a in past.attempts] == ["missed", "finished"] and past.own_puzzles


def test_what_was_stored_is_the_first_profiles_and_others_start_empty(home):
    shutil.copytree(FIXTURES / "format-1", home, dirs_exist_ok=True)
    assert profiles.everyone() == [profiles.current()] and len(open_store().search()) == 3
    profiles.make_current(second := roster.add(Settings(), "Siti", "kite"))
    assert not open_store().search() and not Settings().lessons_done
    assert Settings().language == Settings(profiles.Profile()).language
    first, added = roster.everyone()
    assert (first.lessons, first.history.record.total(), added.name) == (2, 1, "Siti")
    profiles.delete(first.profile)
    assert profiles.everyone() == [second] and list((home / "data/patterns").iterdir())


def test_a_later_profiles_backup_has_the_shared_patterns(home, tmp_path):
    shutil.copytree(FIXTURES / "format-1", home, dirs_exist_ok=True)
    profile = roster.add(Settings(), "Siti", "kite")
    GameStore(profile.folder).keep("a", EXAMPLE)
    backup.back_up(GameStore(profile.folder), profile.settings_path, tmp_path / "siti.zip")
    restored = backup.restore(GameStore(tmp_path / "other"), tmp_path / "siti.zip")
    assert restored[:3] == (1, 2, 1) and restored.settings["profile_name"] == "Siti"


@pytest.mark.parametrize("text", [b"", b"../../x", b"\xff\xfe\0", b"0123456789abcdef"])
def test_a_choice_of_profile_that_makes_no_sense_gives_the_first(home, text):
    (home / "config").mkdir()
    (home / "config/profile.txt").write_bytes(text)
    assert profiles.current() == profiles.Profile()


def test_names_stay_text_in_the_table():
    names = ["=SUM(A1)", "007", "+Ali", 'Siti, "Nor"', "علي", "TRUE"]
    for name in names:
        roster.add(Settings(), name, "kite")
    text = roster.as_csv(roster.everyone(), TODAY).decode("utf-8-sig")
    heading, *rows = csv.reader(io.StringIO(text, newline=""))
    assert {len(row) for row in rows} == {len(heading)}
    assert {row[0] for row in rows} >= {"'=SUM(A1)", "'007", "'+Ali", 'Siti, "Nor"', "علي", "'TRUE"}
