"""An encrypted room on real sockets, and the files that hold its secrets and a player's."""

import contextlib
import random
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from serving import Caller, SetTime, local_server, serving
from support import posix_only

from pasang import PasangError
from pasang.net import certificates, codes, known_rooms


@pytest.fixture
def stack():
    with contextlib.ExitStack() as stack:
        yield stack


@pytest.fixture
def serve(stack):
    def start(time=None, **limits):
        server = local_server(
            code="K7M3XQ", certificate=certificates.own(), limits=limits, time=time
        )
        return stack.enter_context(serving(server))

    return start


@pytest.fixture
def call(stack):
    def connect(server, name=""):
        caller = Caller(server.port, name, password="K7M3XQ" if name else "", tls=True)
        stack.callback(caller.hang_up)
        return caller

    return connect


def connect(stack, server):
    return stack.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=60))


def heard_until_closed(link):
    heard = b""
    with contextlib.suppress(ConnectionError):
        while data := link.recv(999):
            heard += data
    return heard


def test_the_certificate_is_made_once_and_is_the_one_that_a_player_sees(serve, call):
    with ThreadPoolExecutor(4) as hosts:
        made = set(hosts.map(lambda _: certificates.own().fingerprint, range(4)))
    seen = call(serve()).socket.getpeercert(binary_form=True)
    assert made == {codes.fingerprint_of(seen)}


def test_a_damaged_certificate_is_named_and_kept():
    certificates.own()
    certificates.own_path().write_text("rubbish")
    with pytest.raises(PasangError, match=r"room-certificate\.pem: it is damaged\. Delete it"):
        certificates.own()
    assert certificates.own_path().read_text() == "rubbish"


@posix_only
def test_only_their_owner_can_read_the_secrets(home):
    certificates.own()
    known_rooms.remember(home, ["named cikgu"], "f" * 64)
    for path in (certificates.own_path(), home / "rooms.json"):
        assert path.stat().st_mode & 0o077 == 0


def test_a_player_has_one_lasting_secret(home):
    with ThreadPoolExecutor(4) as windows:
        (secret,) = set(windows.map(lambda _: known_rooms.load(home).secret, range(4)))
    known_rooms.remember(home, ["named cikgu"], "a")
    known_rooms.remember(home, ["named cikgu"], "b")
    assert known_rooms.load(home) == known_rooms.KnownRooms(secret, {"named cikgu": ["a", "b"]})


@pytest.mark.parametrize("damage", ["", "[]", '{"secret": "", "rooms": {}}', '{"secret": 5}'])
def test_a_damaged_file_of_rooms_is_set_aside(home, damage):
    (home / "rooms.json").write_text(damage)
    assert len(known_rooms.load(home).secret) == 32
    assert (home / "rooms-damaged.json").read_text() == damage


def test_whoever_does_not_speak_tls_is_told_nothing_and_disturbs_nobody(stack, serve, call):
    server = serve()
    bystander = call(server, "Ali")
    rng = random.Random(1)
    hello = b"\x16\x03\x01\x00\x40\x01\x00\x00\x3c"  # How a handshake starts.
    attempts = [b"PASSWORD K7M3XQ\nHELLO 2 Siti\n", b"GET / HTTP/1.1\r\n\r\n"]
    attempts += [start + rng.randbytes(20_000) for start in (b"", hello) for _ in range(10)]
    for data in attempts:
        link = connect(stack, server)
        with contextlib.suppress(OSError):
            link.sendall(data)
            link.shutdown(socket.SHUT_WR)
        assert b"PASANG" not in heard_until_closed(link)
    assert bystander.ask("PING", "PONG") == "PONG" and len(server.lobby.members) == 1


def test_a_broken_record_or_a_flood_ends_only_its_own_connection(serve, call):
    server = serve()
    bystander = call(server, "Ali")
    socket.socket.sendall(call(server, "Abu").socket, b"\x17\x03\x03\x00\x20" + bytes(32))
    while bystander.until("PLAYER") != "PLAYER Gone Abu":
        pass
    assert call(server, "Mei").ask("x" * 50_000, "BYE").startswith("BYE limit")
    assert bystander.ask("PING", "PONG") == "PONG"


def test_a_handshake_that_never_ends_is_dropped(stack, serve):
    link = connect(stack, serve(handshake_seconds=0.2))
    link.sendall(b"\x16\x03\x01")
    assert heard_until_closed(link) == b""


@pytest.mark.parametrize("limit", ["strangers", "connections"])
def test_endless_handshakes_push_out_only_each_other(stack, serve, call, limit):
    server = serve(handshake_seconds=600, **{limit: 5})
    bystander = call(server, "Ali")
    idlers = [connect(stack, server) for _ in range(40)]
    assert call(server, "Siti").client.token
    assert {heard_until_closed(link) for link in idlers[:30]} == {b""}
    assert bystander.ask("PING", "PONG") == "PONG"


def test_after_too_many_wrong_codes_even_the_right_one_waits_its_turn(serve, call):
    time = SetTime()
    server = serve(time, free_guesses=2)
    bystander = call(server, "Ali")
    for _ in range(2):
        assert call(server).ask("PASSWORD 333333").startswith("BYE password")
    siti = call(server)
    siti.send("PING\nPASSWORD K7M3XQ\nHELLO 2 Siti")
    siti.until("PONG")
    for _ in range(5):
        bystander.ask("PING", "PONG")
    assert len(server.lobby.members) == 1
    time.seconds += 2
    assert siti.until("WELCOME").endswith(" Siti")


def test_the_server_stops_while_a_handshake_is_under_way(stack, call):
    limits = {"handshake_seconds": 600}
    with serving(local_server(certificate=certificates.own(), limits=limits)) as server:
        idler = connect(stack, server)
        caller = call(server)
    assert heard_until_closed(idler) == b""
    assert caller.until("BYE") == "BYE shutdown the server is stopping"
