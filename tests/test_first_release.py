"""Protocol 1, against the first release's own client and server."""

import contextlib
import sys

import pytest
from serving import Caller, local_server, serving
from support import EXAMPLE_MOVES, running

# It sends each line of its input, and prints the first awaited line that its client accepts.
RELEASED_CLIENT = """
import socket, sys
from pasang.net import protocol
from pasang.net.client import Client
assert not hasattr(protocol, "VERSIONS")
client, link = Client("Lama", ""), socket.create_connection(("127.0.0.1", int(sys.argv[1])))
heard = link.makefile(encoding="utf-8")
link.sendall("\\n".join([*client.introduction(), ""]).encode())
for order in sys.stdin:
    awaited, _, line = order.partition(" ")
    link.sendall(line.encode())
    print(next(each for each in heard if client.hear(each).kind == awaited), end="", flush=True)
"""


@pytest.fixture
def meeting(first_release):
    with contextlib.ExitStack() as stack:
        port = stack.enter_context(serving(local_server())).port
        command = [sys.executable, "-P", "-c", RELEASED_CLIENT]
        old = stack.enter_context(running(port, command=command, env=first_release))
        ali, siti = (Caller(port, name, 2) for name in ("Ali", "Siti"))
        stack.callback(ali.hang_up)
        stack.callback(siti.hang_up)

        def released(awaited, line=""):
            print(awaited, line, file=old.stdin, flush=True)
            return old.stdout.readline().strip() or pytest.fail(old.stderr.read())

        released("WELCOME")
        ali.send("CLOCK 1 0")
        yield released, ali, siti


def test_the_released_client_plays_without_clocks_and_is_let_go_by_an_abort(meeting):
    released, ali, _ = meeting
    ali.ask("INVITE 1 standard Lama", "SENT")
    assert released("GAME", "ACCEPT Ali") == "GAME 1 red standard 1"
    assert ali.ask("ABORT", "OVER") == "OVER * aborted"
    assert released("OVER") == "OVER 0-1 resignation"
    ali.ask("REMATCH", "REMATCH")
    released("GAME", "REMATCH")
    for blue, red in zip(EXAMPLE_MOVES[::2], EXAMPLE_MOVES[1::2], strict=True):
        ali.ask(f"MOVE {blue}", "MOVED")
        released("MOVED")
        assert released("MOVED", f"MOVE {red}") == ali.until("MOVED")
    assert released("OVER", "RESIGN") == ali.until("OVER") == "OVER 1-0 resignation"
    assert "TimeControl" not in ali.client.game.tags


def test_the_released_client_watches_a_loss_on_time(meeting):
    released, ali, siti = meeting
    ali.send("PLAY")
    while "Seeking" not in ali.until("PLAYER"):
        pass
    siti.ask("PLAY", "GAME")
    released("GAME", "WATCH Ali")
    ali.ask("MOVE c", "MOVED")
    siti.send("MOVE j")
    assert ali.until("OVER") == "OVER 0-1 time"
    assert released("OVER") == "OVER 0-1 resignation"
    assert released("PONG", "PING") == "PONG"
