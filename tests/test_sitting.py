"""Turns, undo, rounds, the autosave and the settings, without a window."""

import json
import shutil

import pytest
from pasang.play.sitting import Seat, Sitting
from support import EXAMPLE, FIXTURES, START, SUNTUK_IN_ONE, random_game, saved_forms

from pasang import Game, Pattern, RuleSet, Side
from pasang.patterns import library as patterns
from pasang.play import history, players
from pasang.play.players import Player
from pasang.play.storage.settings import Settings
from pasang.themes import library as themes
from pasang.themes.render import render
from pasang.themes.source import Source


class SlowSeat(Seat):
    is_person_here = False

    def ask(self, position, answer):
        self.answer = lambda: answer(position.legal_moves[0])


@pytest.fixture
def sitting():
    return Sitting(EXAMPLE, {Side.BLUE: Seat(), Side.RED: SlowSeat()})


def test_undo_returns_to_the_persons_turn_and_redo_comes_back(sitting):
    for plies in (4, 2, 0, 0):
        sitting.undo()
        assert sitting.game == EXAMPLE.until(plies)
    for _ in range(3):
        sitting.redo()
    assert sitting.game == EXAMPLE and not sitting.can_redo


@pytest.mark.parametrize(
    "interrupt", [Sitting.undo, Sitting.resign, lambda s: s.begin(EXAMPLE, s.seats)]
)
def test_a_late_answer_is_dropped(sitting, interrupt):
    sitting.play(sitting.position.legal_moves[0])
    interrupt(sitting)
    game = sitting.game
    sitting.seats[Side.RED].answer()
    assert sitting.game is game


@pytest.mark.parametrize("rules", RuleSet)
@pytest.mark.parametrize("seed", range(4))
def test_who_starts_a_rematch_and_the_tally(rules, seed):
    game = players.with_players(random_game(seed, rules), Player("Ali"), Player("Siti"))
    last_captor = "Ali" if len(game.moves) % 2 else "Siti"
    again = players.rematch(game)
    assert again.tags["Blue"] == ("Siti" if rules is RuleSet.STANDARD else last_captor)
    winner = game.tags[game.outcome.winner.capitalize()]
    assert players.tally(again) == ((1, 0, 0) if again.tags["Blue"] == winner else (0, 1, 0))


def kept():
    return [Game.load(path) for path in history.saved_games()]


def test_the_history_keeps_the_last_fifty_games():
    autosave, games = history.Autosave(), [EXAMPLE.with_tags(Round=str(n)) for n in range(55)]
    for chapter, game in enumerate(games):
        autosave.keep(game.until(1), chapter)
        autosave.keep(game, chapter)
    assert kept() == games[:3:-1]


def test_two_copies_keep_each_others_games():
    first, second = history.Autosave(), history.Autosave()
    for autosave in (first, second):
        autosave.keep(Game.new(START, "c"), 0)
    first.keep(Game.new(START, "cd"), 0)
    second.keep(Game.new(START, "ce"), 0)
    assert kept() == [Game.new(START, "ce"), Game.new(START, "cd")]


def test_the_record_counts_a_game_once():
    game = players.with_players(Game.new(SUNTUK_IN_ONE), Player(), Player("", 3))
    autosave = history.Autosave()
    for state in (game, game.play("k11-k2"), game, game.play("k11-k2")):
        autosave.keep(state, 0)
    assert history.record() == {(3, "win"): 1}


def test_two_copies_keep_each_others_settings_and_unknown_ones():
    first, second = Settings(), Settings()
    first.theme = "plain"
    first.path.write_text(json.dumps(json.loads(first.path.read_text()) | {"future": 1}))
    second.animation = "slow"
    stored = {"format": 1, "theme": "plain", "future": 1, "animation": "slow"}
    assert json.loads(first.path.read_text()) == stored


@pytest.mark.parametrize(
    "damage", [b"", b'{"theme": "pl', b"[]", b"\0" * 99, b"[" * 99_999], ids=range(5)
)
def test_damaged_settings_are_kept_aside(home, damage):
    (home / "config").mkdir()
    (home / "config/settings.json").write_bytes(damage)
    settings = Settings()
    assert settings.theme == "wooden" and "damaged" in settings.problems[0]
    assert (home / "config/settings-damaged.json").read_bytes() == damage


def test_a_wrong_setting_costs_only_itself(home):
    (home / "config").mkdir()
    text = '{"theme": "plain",\n"animation": "warp", "red_level": true, "recent_files": [1]}\n'
    for data in saved_forms(text).values():
        (home / "config/settings.json").write_bytes(data)
        read = Settings()
        assert (
            len(read.problems) == 3 and "settings.json: animation has a value" in read.problems[0]
        )
        assert (read.theme, read.animation, read.red_level, read.recent_files) == (
            "plain",
            "normal",
            1,
            [],
        )


def test_everything_stored_in_format_1_opens_whole(home):
    """These files must never change: every later version has to read them."""
    shutil.copytree(FIXTURES / "format-1", home, dirs_exist_ok=True)
    settings = Settings()
    for name, value in json.loads(settings.path.read_text()).items():
        assert name == "format" or getattr(settings, name) == value
    for path in history.saved_games():
        assert str(Game.load(path)) == path.read_text("utf-8")
    unfinished, resigned, finished = kept()
    assert unfinished.moves == EXAMPLE.moves and unfinished.tags["Club"] == 'Kelab "Seri" \\ ڤاسڠ'
    assert (resigned.result, players.tally(resigned)) == ("0-1", (2, 2, 0))
    assert (finished.start.rules, players.player(finished, Side.RED).level) == ("jumping", 3)
    assert finished.position.outcome and sum(history.record().values()) == 1
    (draft, own), problems = patterns.own()
    assert draft.pattern.is_draft and not problems
    assert own.pattern == Pattern(Pattern.traditional(9).cells, "Tenunan", "Siti", ("For class",))
    art = render(Source(themes.path_of(settings.theme)), 200)
    assert (art.manifest.name, art.manifest.frames, art.warnings) == ("Kampong", {"red": 2}, [])
    assert art.manifest.corners["k1"] == (90, 92) and art.manifest.marks == "#80112233"
