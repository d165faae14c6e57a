"""Clocks in a local game, and a loss on time in a file."""

import pytest
from support import EXAMPLE, EXAMPLE_MOVES, FIXTURES, START

from pasang import Ending, Game, Outcome, Side
from pasang.play import players
from pasang.play.seats import Seat
from pasang.play.session import GameSession
from pasang.play.timekeeping import clock_face
from pasang.rules.clock import TimeControl, timed
from pasang.rules.game import lost_on_time
from pasang.rules.gamefile import continues


class Table:
    def __init__(self, game):
        self.now = 0
        self.session = GameSession(game, {side: Seat() for side in Side})
        self.session.timekeeper.now = lambda: self.now

    def move(self, after):
        self.now += after
        game = self.session.game
        self.session.play(game.position.parse_move(EXAMPLE_MOVES[len(game.moves)]))

    @property
    def times(self):
        return [self.session.timekeeper.left(side) for side in Side]


@pytest.fixture
def table():
    table = Table(timed(Game.new(START), TimeControl(60, 2)))
    for seconds in (100, 100, 10):
        table.move(seconds)
    return table


def test_the_clock_runs_once_both_have_moved_and_waits_with_the_game(table):
    assert table.times == [52, 60]
    for wait in (table.session.hold, table.session.excuse_clock):
        wait(True)
        table.now += 1000
        wait(False)
    table.now += 51
    assert table.times == [52, 9] and table.session.timekeeper.is_low(Side.RED)


def test_a_late_move_loses_and_undo_plays_on_without_the_clock(table):
    table.move(60)
    game = table.session.game
    assert (len(game.moves), game.outcome) == (3, Outcome(Side.BLUE, Ending.TIME))
    assert TimeControl.of(players.rematch(game)) == (60, 2)
    table.session.undo()
    table.move(1000)
    assert len(table.session.game.moves) == 4 and table.times == [None, None]


def test_a_resumed_game_has_its_times_and_waits_for_the_next_move(table):
    earlier = str(table.session.game)
    resumed = Table(Game.parse(earlier))
    resumed.session.ask_for_move()
    resumed.move(1000)
    resumed.now += 2
    assert resumed.times == [50, 62]
    assert continues(str(lost_on_time(resumed.session.game, Side.BLUE)), earlier)


def test_the_computer_never_spends_its_clock(table):
    keeper = table.session.timekeeper
    for left in (0.2, 1, 10, 600):
        keeper.set(left, left, Side.RED)
        assert 0 < keeper.thinking_seconds(table.session.game.position) <= left / 4


def test_a_loss_on_time_survives_a_save():
    game = timed(EXAMPLE, TimeControl(60, 2))
    text = str(lost := lost_on_time(game, Side.BLUE))
    assert '[Format "2"]' in text and '[Termination "time forfeit"]' in text
    assert Game.parse(text) == lost == Game.load(FIXTURES / "format-2/lost-on-time.pasang")
    assert lost.result == "0-1"
    assert (
        Game.parse(text.replace('Termination "time forfeit', 'termination " Time  Forfeit')) == lost
    )
    assert str(lost.until(6)) == str(game) and "Termination" not in str(game)
    resigned = game.with_tags(Termination="time forfeit").resign(Side.BLUE)
    assert Game.parse(str(resigned)).outcome.ending is Ending.RESIGNATION


def test_a_clock_shows_zero_only_when_the_time_is_up():
    faces = [clock_face(seconds, tenths=True) for seconds in (180, 59.01, 9.95, 9.9, 0.01, 0)]
    assert faces == ["3:00", "1:00", "0:10", "0:09.9", "0:00.1", "0:00.0"]
