"""A game in progress, and the other models that the window shows. None needs Qt."""

import pytest
from stored import known
from support import EXAMPLE, START, SUNTUK_IN_ONE, random_game

from pasang import Game, Pattern, RuleSet, Side
from pasang.jobs.engine_tasks import grade_move
from pasang.net.client import Client
from pasang.patterns import library
from pasang.patterns.editor import BLANK, PatternEditor
from pasang.play import starting
from pasang.play.cursor import Cursor
from pasang.play.events import GameEnded, GameRewritten, MovePlayed
from pasang.play.modes import GameMode
from pasang.play.online import OnlineGame
from pasang.play.score import Score
from pasang.play.seats import Seat
from pasang.play.session import GameSession
from pasang.records import players
from pasang.records.players import Player
from pasang.rules import suntuk
from pasang.training.challenge import Challenge, Ruling, Standing
from pasang.training.refereeing import MistakeReferee


class SlowSeat(Seat):
    is_person_here = False
    answer = None

    def ask(self, position, answer):
        self.answer = lambda: answer(position.legal_moves[0])


@pytest.fixture
def session():
    return GameSession(known(EXAMPLE), {Side.BLUE: Seat(), Side.RED: SlowSeat()})


def test_undo_returns_to_the_persons_turn_and_redo_comes_back(session):
    for plies in (4, 2, 0, 0):
        session.undo()
        assert session.game == EXAMPLE.until(plies)
    for _ in range(3):
        session.redo()
    assert session.game == EXAMPLE and not session.can_redo


@pytest.mark.parametrize(
    "interrupt",
    [GameSession.undo, GameSession.resign, lambda s: s.begin(known(EXAMPLE, "b"), s.seats)],
)
def test_a_late_answer_is_dropped(session, interrupt):
    session.play(EXAMPLE.position.legal_moves[0])
    interrupt(session)
    game = session.game
    session.seats[Side.RED].answer()
    assert session.game is game


def test_listeners_are_told_what_happened():
    session, events = GameSession(known(Game.new(SUNTUK_IN_ONE)), dict.fromkeys(Side, Seat())), []
    session.subscribe(events.append)
    first_id = session.identity.id
    session.play(move := SUNTUK_IN_ONE.parse_move("k11-k2"))
    outcome = session.game.outcome
    session.undo()
    assert events == [MovePlayed(SUNTUK_IN_ONE, move), GameEnded(outcome), GameRewritten()]
    assert session.identity.id != first_id  # The finished game stays as it ended.


def test_a_cursor_looks_back_while_play_goes_on(session):
    cursor = Cursor(session)
    session.play(EXAMPLE.position.legal_moves[0])
    cursor.look_at(2)
    session.seats[Side.RED].answer()
    assert (cursor.ply, len(session.game.moves)) == (2, 8)
    cursor.play(EXAMPLE.moves[2])
    assert session.game == EXAMPLE.until(3) and not cursor.looking_back


@pytest.mark.parametrize("rules", RuleSet)
@pytest.mark.parametrize("seed", range(4))
def test_who_starts_a_rematch_and_the_tally(rules, seed):
    game = players.with_players(random_game(seed, rules), Player("Ali"), Player("Siti"))
    last_captor = "Ali" if len(game.moves) % 2 else "Siti"
    again = starting.rematch(known(game)).game
    assert again.tags["Blue"] == ("Siti" if rules is RuleSet.STANDARD else last_captor)
    winner = game.tags[game.outcome.winner.capitalize()]
    assert players.tally(again) == ((1, 0, 0) if again.tags["Blue"] == winner else (0, 1, 0))


@pytest.mark.parametrize("seed", range(5))
def test_the_piles_add_up_to_the_scores(seed):
    game = random_game(seed)
    for ply, position in enumerate(game.positions):
        score = Score.at(game, ply)
        for side in Side:
            black, white, points = score.pile(side)
            assert black + 2 * white == points == position.score(side)
        assert score.points_left == position.cells.count("x") + 2 * position.cells.count("o")


def test_every_suntuk_has_places_that_fail_and_a_reason_for_each():
    ends = [
        game.position for game in map(random_game, range(60)) if game.outcome.ending == "suntuk"
    ]
    assert len(ends) > 10 and not suntuk.dead_ends(START)
    for position in ends:
        dead_ends = suntuk.dead_ends(position)
        assert dead_ends
        for _, point, tokens, (reason, culprits) in dead_ends:
            if tokens is None:
                assert culprits == (point,) and "in the way" in reason
            elif tokens:
                assert tokens % 2 == 0 and f"has {tokens} tokens" in reason
            else:
                assert "in the way" in reason or "no token" in reason


def test_a_mistake_is_posed_judged_and_revealed():
    right, wrong, unknown = map(SUNTUK_IN_ONE.parse_move, ("k11-k2", "k11-a11", "k11-c11"))
    referee = MistakeReferee(grade_move(print, SUNTUK_IN_ONE, wrong))
    challenge = Challenge(SUNTUK_IN_ONE, referee)
    for move, standing in ((right, "SOLVED"), (wrong, "FAILED"), (unknown, "ANSWERING")):
        ruling = referee.rule(challenge.game, move)
        challenge.attempt(move)
        challenge.take_ruling(ruling)
        challenge.advance()
        assert challenge.standing.name == standing
        assert challenge.game.position == SUNTUK_IN_ONE.play(move)
        challenge.retry()
    challenge.take_ruling(Ruling(Standing.SOLVED))  # Too late.
    challenge.advance()
    assert (challenge.standing, referee.answer(challenge.game)) == (Standing.ASKING, right)


def test_the_editor_undoes_a_stroke_whole_and_knows_what_is_saved():
    editor, cells = PatternEditor(BLANK), [Pattern.traditional(n).cells for n in (1, 2, 3)]
    editor.change(cells[0])
    editor.change(cells[1], continuing=True)
    editor.undo()
    assert editor.cells == BLANK.cells and not editor.is_edited
    editor.redo()
    assert editor.is_edited and editor.save().pattern == Pattern(cells[1], "My pattern")
    assert not editor.is_edited


def test_two_editors_that_save_one_pattern_keep_both():
    entry = library.add(Pattern(BLANK.cells, "Kain"))
    editors = [PatternEditor(BLANK), PatternEditor(BLANK)]
    for number, editor in enumerate(editors, 1):
        editor.open(entry.pattern, entry)
        editor.change(Pattern.traditional(number).cells)
    for editor in editors:
        editor.save()
    assert {each.pattern.cells for each in library.own()[0]} == {editor.cells for editor in editors}


class Seated:
    """Ali, who plays Blue in an online game, with the server's lines supplied by a test."""

    def __init__(self):
        self.session = GameSession(known(EXAMPLE), dict.fromkeys(Side, Seat()))
        self.sent, self.told = [], []
        self._client = Client("Ali", "")
        self._game = OnlineGame(
            self.session,
            send=lambda command: self.sent.append(str(command)),
            tell=self.told.append,
            cheer=self.told.append,
        )
        self.hear("WELCOME token Ali", "BLUE Ali", "RED Siti", "GAME 1 blue standard 1")
        self.session.play(START.parse_move("c"))

    def hear(self, *lines):
        for line in lines:
            self._game.hear(self._client.hear(line), self._client)


def test_online_a_move_shows_at_once_and_is_sent_again_after_a_lost_connection():
    ali = Seated()
    assert ali.session.mode is GameMode.ONLINE and not ali.session.can_use_engine
    ali.hear("WELCOME token Ali", "GAME 1 blue standard 1")
    ali.hear("MOVED 1 c", "MOVED 2 j")
    assert ali.sent == ["MOVE c 1"] * 2 and ali.session.game.moves == EXAMPLE.moves[:2]


def test_online_a_refused_move_is_taken_back():
    ali = Seated()
    ali.hear("ERROR move no")
    assert ali.session.game.moves == ()


def test_online_a_server_that_has_forgotten_the_game_ends_it():
    ali = Seated()
    ali.hear("WELCOME another Ali")
    assert ali.session.called_off == "The room was opened again, without this game."
    assert not (ali.session.game.moves or ali.session.awaits_person or ali.session.can_rematch)
