import contextlib
import random
import signal
import socket

import pytest
from serving import Caller, Classroom, SetTime, Wire, key_of, local_server, serving
from support import EXAMPLE_MOVES, posix_only, random_game, running, wait_for

from pasang import PasangError, Pattern
from pasang.net import protocol
from pasang.net.addresses import parse_address
from pasang.net.client import Client


@pytest.fixture
def serve():
    with contextlib.ExitStack() as stack:

        def start(password="", time=None, **limits):
            server = stack.enter_context(
                serving(local_server(password=password, limits=limits, time=time))
            )

            def call(name=""):
                stack.callback((caller := Caller(server.port, name)).hang_up)
                return caller

            return call

        yield start


def seat(call, pattern="1", rules="standard"):
    ali, siti = call("Ali"), call("Siti Nur")
    ali.ask(f"INVITE {pattern} {rules} siti nur", "SENT")
    siti.ask("ACCEPT Ali", "GAME")
    ali.until("GAME")
    return ali, siti


def test_a_game_on_a_custom_pattern_with_a_watcher_and_a_rematch(serve):
    call, pattern = serve(), Pattern(f"{'xxo' * 20}+{'xoo' * 20}")
    game = random_game(1, "sliding", pattern=pattern)
    players, watcher = seat(call, pattern, "sliding"), call("Cikgu")
    watcher.ask("WATCH Ali", "GAME")
    assert watcher.client.players == {"Ali": "Playing", "Siti Nur": "Playing", "Cikgu": "Waiting"}
    for ply, move in enumerate(game.moves):
        players[ply % 2].send(f"move {move}")
        assert {c.until("MOVED") for c in (*players, watcher)} == {f"MOVED {ply + 1} {move}"}
    assert watcher.until("OVER") == f"OVER {game.result} {game.outcome.ending}"
    for player in players:
        player.ask("REMATCH", "REMATCH" if player is players[0] else "GAME")
    assert watcher.until("GAME") == f"GAME 2 watch sliding {pattern}"


def test_the_server_is_the_referee(serve):
    ali, siti = seat(call := serve())
    watcher, stranger = call("Cikgu"), call()
    watcher.ask("WATCH Ali", "GAME")
    assert siti.ask("MOVE c") == "ERROR move it is not your turn"
    assert watcher.ask("MOVE c") == watcher.ask("RESIGN") == "ERROR move you are not playing a game"
    assert ali.ask("MOVE c4-c7").startswith("ERROR move c4-c7 is illegal")
    assert ali.ask("MOVE c 3") == "ERROR move the next ply is 1"
    assert watcher.ask("INVITE 1 standard Ali") == "ERROR busy Ali is playing"
    for line, code in {
        "MOVE c": "state",
        "HELLO 1 ALI": "taken",
        "HELLO 1 A\u200dli": "taken",
        "HELLO 1 \x1b[2J": "name",
        "HELLO 3 Abu": "version",
        "REJOIN 1 guess": "token",
    }.items():
        assert stranger.ask(line).split()[:2] == ["ERROR", code]
    assert ali.ask("RESIGN", "OVER") == "OVER 0-1 resignation"


def test_declining_and_withdrawing(serve):
    ali, siti = (call := serve())("Ali"), call("Siti")
    ali.ask("INVITE 5 jumping Siti", "SENT")
    assert siti.until("INVITED") == "INVITED 5 jumping Ali"
    siti.send("DECLINE Ali")
    assert ali.until("DECLINED") == "DECLINED Siti"
    ali.ask("INVITE 5 jumping Siti", "SENT")
    ali.ask("WITHDRAW", "WITHDRAWN")
    assert siti.ask("ACCEPT Ali") == "ERROR invitation Ali has not invited you"
    assert siti.client.offers == {}


def test_a_password(serve):
    call = serve("buah hitam")
    assert call().ask("HELLO 1 Ali").startswith("ERROR password")
    assert call().ask("PASSWORD buah putih").startswith("BYE password")
    (caller := call()).send("PASSWORD buah hitam")
    assert caller.ask("HELLO 1 Ali", "WELCOME").endswith(" Ali")


def test_a_dropped_player_rejoins_with_the_whole_game(serve):
    players = seat(call := serve())
    for ply, move in enumerate(EXAMPLE_MOVES):
        players[ply % 2].send(f"MOVE {move}")
        assert all(player.until("MOVED") for player in players)
    players[0].hang_up()
    wait_for(lambda: players[1].until("PLAYER") == "PLAYER Away Ali")
    assert call().ask("HELLO 1 Ali").startswith("ERROR taken")
    game = call().ask(f"REJOIN 1 {players[0].client.token}", "GAME")
    assert game == f"GAME 1 blue standard 1 {' '.join(EXAMPLE_MOVES)}"


def test_a_dead_connection_is_noticed_and_the_grace_period_ends(serve):
    ali, siti = seat(serve(heartbeat_seconds=0.2, rejoin_seconds=0.2))
    ali.ask("PING", "PONG")
    assert siti.until("OVER") == "OVER 0-1 resignation"


@pytest.mark.parametrize(
    ("limits", "data", "farewell"),
    [
        ({}, b"x" * 5000, "BYE limit a line may have 1024 bytes at most"),
        ({}, b"PING\n" * 1000, "BYE limit send no more than 20 lines a second"),
        ({"connections": 1}, b"", "BYE full the server has too many connections"),
    ],
    ids=["length", "rate", "connections"],
)
def test_a_limit_drops_only_the_offender(serve, limits, data, farewell):
    bystander, offender = (call := serve(**limits))("Ali"), call()
    offender.socket.sendall(data)
    assert offender.until("BYE") == farewell
    assert bystander.ask("PING", "PONG") == "PONG"


def test_only_a_caller_who_never_says_hello_runs_out_of_time(serve):
    time = SetTime()
    call = serve(time=time, login_seconds=5)
    bystander = call("Ali")
    offender = call()
    time.seconds += 6
    assert offender.until("BYE") == "BYE silent there was no HELLO in 5 seconds"
    assert bystander.ask("PING", "PONG") == "PONG"


def test_a_client_that_never_reads_is_dropped(serve):
    call = serve(lines_a_second=10**6, burst_lines=10**6)
    bystander, deaf = call("Ali"), call("Abu")
    with pytest.raises(ConnectionError):
        while True:
            deaf.socket.sendall(b"HELP\n" * 100)
    wait_for(lambda: bystander.until("PLAYER") == "PLAYER Gone Abu")


def test_rubbish_gets_errors(serve):
    call, rng = serve(), random.Random(1)
    bystander = call("Ali")
    for _ in range(20):
        (caller := call()).socket.sendall(rng.randbytes(rng.randrange(900)) + b"\n\xff\nQUIT\n")
        assert caller.until("ERROR").startswith("ERROR command") and caller.until("BYE")
    assert bystander.ask("PING", "PONG") == "PONG"


@pytest.mark.parametrize("seed", range(4))
def test_random_lines_never_crash_the_lobby_or_confuse_a_client(seed):
    rng, room = random.Random(seed), Classroom()
    wires, longest = [Wire(room.lobby) for _ in range(5)], 0
    commands = [line.split()[0] for line in protocol.HELP]
    seat_code = ""
    for _ in range(6000):
        wire, name = rng.choice(wires), rng.choice(["Ali", "Siti", "Abu", "نور", "Zoë"])
        moves = wire.client.game.position.legal_moves if wire.client.game else ()
        version = rng.choice([1, 2, 2])
        sensible = [
            f"HELLO {version} {name}",
            f"INVITE 3 jumping {name}",
            f"ACCEPT {name}",
            "REMATCH",
        ]
        sensible += [
            f"WATCH {name}",
            rng.choice([f"KEY {key_of(name)}", f"RESEAT {name}", f"SEAT {seat_code}"]),
            f"REJOIN {version} {wire.client.token}",
            rng.choice(
                ["PASSWORD cikgu", "CLOCK 90 1", "TOURNAMENT 900 90 1 sliding", "JOIN", "PLAY"]
            ),
            *(f"MOVE {m}" for m in moves),
        ]
        words = rng.choices(
            [name, "1", "-1", "²", "9" * 50, "standard", "\0", "x/" * 11, "c"], k=rng.randrange(4)
        )
        line = (
            rng.choice(sensible)
            if rng.random() < 0.85
            else " ".join([rng.choice(commands), *words])
        )
        for answer in wire.say(line):
            if answer.startswith("SEATCODE"):
                seat_code = answer.split()[1]
        longest = max(longest, len(wire.client.game.moves) if wire.client.game else 0)
        if wire.farewell or rng.random() < 0.01:
            room.lobby.drop(wire)
            wire.farewell = ""
        if rng.random() < 0.2:
            room.wait(5)
    room.lobby.close()
    assert longest > 4


@posix_only
def test_the_command_and_ctrl_c():
    with running("serve", "--port", 0) as server:
        host, _, port = server.stdout.readline().removeprefix("listening on ").partition(":")
        assert host == "127.0.0.1"
        caller = Caller(int(port), "Ali")
        assert caller.ask("help", "INFO") == f"INFO {protocol.HELP[0]}"
        server.send_signal(signal.SIGINT)
        assert caller.until("BYE") == "BYE shutdown the server is stopping"
        caller.hang_up()
        assert (server.communicate(), server.returncode) == (("", ""), 0)


def test_a_port_in_use_is_named(pasang):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, errors = pasang("serve", "--port", taken.getsockname()[1])
    assert status == 1 and "Address already in use" in errors


@pytest.mark.parametrize(
    "line",
    [
        "MOVED 1 c4-c7",
        "MOVED 2 c",
        "OVER 1-0 points",
        "GAME 1 blue standard 99",
        "PLAYER Asleep Ali",
        "SENT \x07",
        "TIME 1 -1 blue",
        "TABLE 1 Ali",
        "LEADING 1 xxx",
        "STANDING 1 1 1 1 asleep Ali",
    ],
)
def test_the_client_checks_the_server(line):
    client = Client("Ali", "")
    for sound in ("BLUE Ali", "RED Siti", "GAME 1 blue standard 1", "NEWS of a later version"):
        client.hear(sound)
    with pytest.raises(PasangError, match="not right"):
        client.hear(line)


def test_addresses_as_people_type_them():
    assert parse_address(" 192.168.1.20 ") == ("192.168.1.20", protocol.PORT)
    assert parse_address("http://lab:80/") == ("lab", 80)
    assert parse_address("[::1]:9") == ("::1", 9)
    with pytest.raises(PasangError):
        parse_address("lab:99999")
