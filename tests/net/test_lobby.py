"""A lobby: clocks, aborting, Play now and the host's powers."""

import pytest
from serving import Classroom, Wire
from support import EXAMPLE_MOVES

from pasang import Ending, Side
from pasang.net import messages


@pytest.fixture
def room():
    return Classroom()


def begin(players):
    for player, move in zip(players, EXAMPLE_MOVES, strict=False):
        player.say(f"MOVE {move}")
    return players


def test_clocks_run_once_both_have_moved_and_each_move_adds_the_increment(room):
    ali, siti = room.seat("60 2")
    assert ali.client.game.tags["TimeControl"] == "60+2"
    room.wait(500)
    assert ali.say("MOVE c") == ["MOVED 1 c", "TIME 60000 60000 none"]
    room.wait(500)
    assert siti.say("MOVE j") == ["MOVED 2 j", "TIME 60000 60000 blue"]
    room.wait(10)
    assert ali.say("MOVE b4-c4xc6")[-1] == "TIME 52000 60000 red"
    room.wait(59.9)
    assert not siti.client.game.outcome
    room.wait(0.1)
    assert "OVER 1-0 time" in ali.lines
    assert siti.client.game.outcome.ending is Ending.TIME


def test_nothing_that_a_client_sends_gains_it_time(room):
    ali, _ = begin(room.seat("10 5"))
    token = ali.client.token
    for line in [
        "MOVE c",
        "CLOCK 600 60",
        "ABORT",
        "TIME 9999 9999 red",
        "PING",
        "REMATCH",
        "PAUSE",
    ]:
        room.time.seconds += 1
        ali.say(line)
    room.lobby.drop(ali)
    room.time.seconds += 2
    assert (back := Wire(room.lobby)).say(f"REJOIN 2 {token}")[-1] == "TIME 1000 10000 blue"
    room.time.seconds += 1  # The server has not ticked since.
    assert back.say("MOVE b4-c4xc6")[1:] == [
        "OVER 0-1 time",
        "ERROR move you are not playing a game",
    ]


@pytest.mark.parametrize(
    "clock", ["0 0", "-5 0", "5 -1", "soon", "", "1.5 0", "99999999 0", "5 5 5"]
)
def test_a_bad_clock_is_refused(room, clock):
    assert room.enter("Ali").refusal(f"CLOCK {clock}") == "value"


def test_an_invitation_shows_its_clock_until_that_is_turned_off(room):
    ali, siti = room.enter("Ali"), room.enter("Siti")
    for clock, shown in (("1 0", (1, 0)), ("OFF", None)):
        ali.say(f"clock {clock}")
        ali.say("INVITE 2 jumping Siti")
        assert siti.client.offers["Ali"].control == shown


def test_a_game_can_be_aborted_until_both_have_moved(room):
    ali, siti = room.seat()
    ali.say("MOVE c")
    assert ali.say("ABORT") == ["OVER * aborted"]
    assert siti.client.is_aborted and siti.refusal("MOVE j") == "move"
    for player in (ali, siti):
        player.say("REMATCH")
    assert begin((ali, siti))[0].refusal("ABORT") == "state"


def test_both_versions_are_the_one_protocol():
    def conversation(version):
        room = Classroom()
        ali = Wire(room.lobby)
        welcome, *lobby = ali.say(f"HELLO {version} Ali")
        ali.say("CLOCK 60 0", "PLAY")
        room.enter("Siti").say("PLAY")
        room.wait()
        return [welcome.split()[0], *lobby, *ali.lines, *ali.say("HELP", "ABORT")]

    assert conversation(1) == conversation(2)
    assert {"CLOCK 60 0", "TABLE 1 Ali\tSiti", "OVER * aborted"} < set(conversation(1))


def test_play_now_pairs_with_whoever_is_waiting_on_their_terms(room):
    ali, siti, abu = map(room.enter, ("Ali", "Siti", "Abu"))
    abu.say("PLAY")
    abu.say("WITHDRAW")
    ali.say("CLOCK 120 1")
    ali.say("PLAY 7 sliding")
    ali.say("PLAY 7 sliding")
    room.wait()
    assert siti.client.players["Ali"] == "Seeking"
    assert "GAME 1 red sliding 7" in siti.say("PLAY")
    assert siti.client.game.tags["TimeControl"] == "120+1" and siti.refusal("PLAY") == "busy"
    room.wait()
    (table,) = abu.client.listed(messages.TableListed)
    assert (table.names.of(Side.BLUE), table.names.of(Side.RED)) == ("Ali", "Siti")
    ali.say("RESIGN")
    room.wait()
    assert not abu.client.listed(messages.TableListed)


def test_someone_who_left_while_waiting_is_not_paired(room):
    (ali := room.enter("Ali")).say("PLAY")
    room.lobby.drop(ali)
    assert room.enter("Siti").say("PLAY") == []


@pytest.mark.parametrize(
    "line",
    [
        "REMOVE Cikgu",
        "RESEAT Ali",
        "LOCK",
        "UNLOCK",
        "PATTERN 1",
        "TOURNAMENT 60 60 0 standard",
        "END",
    ],
)
def test_only_the_host_keeps_order(room, line):
    room.host()
    guesser = Wire(room.lobby)
    for attempt in ("PASSWORD guru", "PASSWORD cikgu", "HELLO 2 Abu"):
        guesser.say(attempt)
    assert {each.refusal(line) for each in (room.enter("Ali"), guesser)} == {"host"}


def test_a_removed_player_loses_their_game_and_a_locked_room_keeps_them_out(room):
    host, (ali, siti) = room.host(), begin(room.seat())
    host.say("LOCK")
    host.say("REMOVE ali")
    assert ali.farewell == "removed" and siti.client.game.result == "0-1"
    assert Wire(room.lobby).refusal(f"REJOIN 2 {ali.client.token}") == "token"
    assert {Wire(room.lobby).refusal(f"HELLO 2 {name}") for name in ("Ali", "Abu")} == {"locked"}
    room.lobby.drop(siti)
    room.wait(500)
    assert room.enter("Siti").client.is_locked  # She was there when it was locked.
    host.say("UNLOCK")
    assert room.enter("Abu").client.token and host.refusal("REMOVE Cikgu") == "state"


def test_a_token_alone_brings_a_player_back_to_a_room_with_a_password():
    room = Classroom(password="buah")
    token = room.enter("Ali", password="buah").client.token
    for version in (1, 2):
        assert Wire(room.lobby).say(f"REJOIN {version} {token}")[0] == f"WELCOME {token} Ali"


@pytest.mark.parametrize(
    ("name", "code"),
    [
        *((blank, "name") for blank in ("\u3164", "\u2800\uffa0", "\u0301", "\u200d", "\ufe0f")),
        *((twin, "taken") for twin in ("A\ufe0fli", "Ali \u3164", "Al\u034fi", "\uff21li")),
    ],
)
def test_a_name_must_be_seen_and_look_different(room, name, code):
    room.enter("Ali")
    assert Wire(room.lobby).refusal(f"HELLO 1 {name}") == code
    assert room.enter("نور\u200cدين \u2764\ufe0f").client.token
