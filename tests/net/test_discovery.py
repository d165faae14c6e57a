"""Finding a room: on loopback, and between network namespaces where the system allows them."""

import contextlib
import os
import shutil
import socket
import subprocess
import sys

import pytest
from serving import local_server, serving
from support import COMMAND, ROOT, running, wait_for

from pasang.net import addresses, discovery
from pasang.net.announcements import QUESTION, FoundRooms
from pasang.net.discovery import RoomSearch

# It prints the rooms that it finds, whenever they change.
SEARCHER = """
import time
from pasang.net import addresses, discovery
search = discovery.RoomSearch(addresses.parse_destination(""))
last = []
while True:
    rooms = sorted(f"{room.announcement.name}@{room.host}" for room in search.poll())
    if rooms != last:
        print(*rooms, flush=True)
    last = rooms
    time.sleep(0.05)
"""
# It enters a room, and prints the first word of each answer to the given lines.
JOINER = """
import sys
from serving import Caller
host, port, tls, *lines = sys.argv[1:]
for line in lines:
    caller = Caller(int(port), host=host, tls=tls == "tls")
    caller.send(line)
    print(caller.ask("HELLO 2 Siti", "WELCOME").split()[0])
"""


@pytest.fixture
def destination():
    return addresses.parse_destination(os.environ["PASANG_ANNOUNCE_TO"])


@pytest.fixture
def host(destination):
    with contextlib.ExitStack() as stack:

        def start(name, **choices):
            server = local_server(name=name, **choices)
            server.announce(destination)
            return stack.enter_context(serving(server))

        yield start


def test_a_player_finds_two_rooms_on_one_computer_without_listening_on_their_port(
    host, destination
):
    long_name = "\U0001f004" * 80
    ports = {"Cikgu": host("Cikgu", code="K7M3XQ").port, long_name: host(long_name).port}
    with contextlib.closing(RoomSearch(destination)) as search:
        wait_for(lambda: len(search.poll()) == 2)
        assert {room.announcement.name: room.address.port for room in search.poll()} == ports
        assert search._socket.getsockname()[1] != destination.port


def test_only_a_question_that_is_longer_than_its_answer_is_answered(host, destination):
    server = host("Cikgu", code="K7M3XQ")
    with discovery._new_socket() as asker, discovery._new_socket() as cheat:

        def ask():
            for rubbish in (b"", b"PASANG-FIND", b"\xff" * 5000, QUESTION[:-1]):
                cheat.sendto(rubbish, destination)
            asker.sendto(QUESTION, destination)
            with contextlib.suppress(BlockingIOError):
                return asker.recv(999)

        assert wait_for(ask) == f"PASANG-ROOM {server.port} 0 password Cikgu".encode()
        with pytest.raises(BlockingIOError):
            cheat.recv(999)


def test_a_room_is_served_even_if_another_program_has_the_port_for_questions(destination):
    with socket.socket(type=socket.SOCK_DGRAM) as other:
        other.bind(("127.0.0.1", destination.port))
        other.settimeout(60)
        server = local_server(name="Cikgu")
        server.announce(destination._replace(host="127.0.0.1"))
        with serving(server):
            assert other.recv(999) == f"PASANG-ROOM {server.port} 0 open Cikgu".encode()


class Computer:
    """A network namespace, which lasts as long as the process that holds it."""

    def __init__(self, stack, *unshare):
        self._stack = stack
        holder = stack.enter_context(running("sh", "-c", "echo; exec cat", command=unshare))
        if not holder.stdout.readline():
            pytest.skip(f"this system allows no network namespace: {holder.stderr.read()}")
        self.pid = holder.pid
        self.enter = ["nsenter", "--target", str(self.pid), "--user", "--net"]
        self.enter.append("--preserve-credentials")
        self.ip("link set lo up")

    def ip(self, words):
        subprocess.run([*self.enter, "ip", *words.split()], check=True)

    def start(self, *words):
        environment = os.environ | {"PASANG_ANNOUNCE_TO": "", "PYTHONPATH": str(ROOT / "tests")}
        return self._stack.enter_context(running(*words, command=self.enter, env=environment))

    def python(self, code, *words):
        return self.start(sys.executable, "-c", code, *words)


@pytest.fixture
def school():
    """A teacher's computer and a pupil's, with one cable between them and none to anywhere else."""
    if not all(map(shutil.which, ("unshare", "nsenter", "ip"))):
        pytest.skip("it needs Linux, with unshare, nsenter and ip")
    with contextlib.ExitStack() as stack:
        teacher = Computer(stack, "unshare", "--map-root-user", "--net")
        pupil = Computer(stack, *teacher.enter, "unshare", "--net")
        teacher.ip(f"link add cable type veth peer name cable netns {pupil.pid}")
        for number, computer in enumerate((teacher, pupil), 1):
            computer.ip(f"address add 192.0.2.{number}/24 broadcast + dev cable")
            computer.ip("link set cable up")
        yield teacher, pupil


def test_beyond_loopback_a_room_is_found_and_safe_and_follows_a_change_of_network(school):
    teacher, pupil = school
    server = teacher.start(*COMMAND, "serve", "--host", "0.0.0.0", "--announce", "Cikgu")
    assert server.stdout.readline() == "listening on 0.0.0.0:11611\n"
    title, code = server.stdout.readline().strip().split(": ")
    assert (title, len(code)) == ("Room code", 6)
    searcher = pupil.python(SEARCHER)
    assert searcher.stdout.readline() == "Cikgu@192.0.2.1\n"
    joiner = pupil.python(JOINER, "192.0.2.1", 11611, "tls", "", "PASSWORD x", f"PASSWORD {code}")
    assert joiner.stdout.read().split() == ["ERROR", "BYE", "WELCOME"]
    for number, computer in enumerate(school, 1):
        computer.ip("address flush dev cable")
        computer.ip(f"address add 198.51.100.{number}/24 broadcast + dev cable")
    assert "Cikgu@198.51.100.1" in searcher.stdout.readline()
    own = teacher.python("from pasang.net import addresses; print(*addresses.own_addresses(11611))")
    assert own.stdout.read() == "198.51.100.1\n"


def test_plain_and_open_turn_each_off_and_a_room_on_loopback_is_not_found(school):
    teacher, pupil = school
    hidden = teacher.start(*COMMAND, "serve", "--port", 0, "--announce", "Hidden")
    hidden.stdout.readline()
    teacher.ip("address add 192.0.2.9/24 dev cable")
    words = ["serve", "--host", "192.0.2.9", "--plain", "--open", "--announce", "Cikgu"]
    teacher.start(*COMMAND, *words).stdout.readline()
    assert pupil.python(SEARCHER).stdout.readline() == "Cikgu@192.0.2.9\n"
    assert pupil.python(JOINER, "192.0.2.9", 11611, "plain", "").stdout.read() == "WELCOME\n"


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\xff\xfe",
        b"PASANG-ROOM 0 1 open Ali",
        b"PASANG-ROOM 70000 1 open Ali",
        b"PASANG-ROOM 1 -1 open Ali",
        b"PASANG-ROOM 1 1 open",
        b"PASANG-ROOM 1 1 open A\x1b[2J",
        b"PASANG-ROOM 1 1 open Ali\nBYE",
        "PASANG-ROOM 1 1 open \u3164".encode(),
        b"PASANG-ROOM 1 1 " + b"x" * 400 + b" Ali",
    ],
    ids=range(10),
)
def test_a_bad_announcement_is_passed_over(data):
    (found := FoundRooms()).hear(data, "127.0.0.1", 0)
    assert found.listed(0) == []


def test_a_flood_of_announcements_neither_fills_the_list_nor_pushes_a_room_out():
    found, real = FoundRooms(), b"PASANG-ROOM 11611 30 password <b>Cikgu"
    found.hear(real, "127.0.0.2", 0)
    for port in range(1, 500):
        found.hear(f"PASANG-ROOM {port} 1 open Cikgu".encode(), "127.0.0.3", 1)
    assert len(found.listed(1)) == 4
    for host in range(4, 250):
        found.hear(b"PASANG-ROOM 1 1 open Cikgu", f"127.0.0.{host}", 1)
    found.hear(real, "127.0.0.2", 5)
    assert len(found.listed(5)) == 24
    assert [room.announcement.name for room in found.listed(10)] == ["<b>Cikgu"]


def test_destinations_as_people_type_them():
    assert addresses.parse_destination(" 127.255.255.255 ") == (discovery.LOOPBACK, 11611)
    assert addresses.parse_destination(":99") == ("", 99)
