"""Servers for tests: one on real sockets, and a lobby alone, whose time is set by hand."""

import contextlib
import socket
import threading

from pasang.net.client import Client
from pasang.net.lobby import Lobby
from pasang.net.protocol import Limits
from pasang.net.server import Server


class Caller:
    """Someone at a terminal, with the game's own client looking over their shoulder."""

    def __init__(self, port, name="", version=1):
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=60)
        self.lines, self.client = self.socket.makefile(encoding="utf-8"), Client(name, "")
        self.until("PASANG")
        if name:
            self.ask(f"HELLO {version} {name}", "WELCOME")

    def send(self, line):
        self.socket.sendall(f"{line}\r\n".encode())

    def until(self, *kinds):
        for line in self.lines:
            self.client.hear(line)
            if line.split()[0] in kinds:
                return line.strip()
        return None

    def ask(self, line, kind="ERROR"):
        self.send(line)
        return self.until(kind, "ERROR", "BYE")

    def hang_up(self):
        self.lines.close()
        self.socket.close()


@contextlib.contextmanager
def serving(server):
    (thread := threading.Thread(target=server.run)).start()
    try:
        yield server
    finally:
        server.stop()
        thread.join()


def local_server(password="", **limits):
    return Server("127.0.0.1", 0, password, limits=Limits(**limits))


class Wire:
    """A connection to a lobby, with a client at its far end."""

    def __init__(self, lobby):
        self.lobby, self.client = lobby, Client("", "")
        self.lines, self.farewell = [], ""

    def send(self, *lines):
        for line in lines:
            assert "\n" not in line
            self.client.hear(line)
        self.lines += lines

    def close(self, code, reason):
        self.farewell = code

    def say(self, line):
        """Gives the lines that came back."""
        self.lines = []
        self.lobby.hear(self, line)
        return self.lines

    def refusal(self, line):
        (answer,) = self.say(line)
        assert answer.startswith("ERROR ")
        return answer.split()[1]

    @property
    def is_to_move(self):
        game = self.client.game
        is_on = game and not game.outcome and not self.client.is_aborted
        return is_on and game.position.turn is self.client.side


class Classroom:
    """A lobby, and its time."""

    def __init__(self, password="", **limits):
        self.now = 1000.0
        self.lobby = Lobby(password, Limits(**limits), lambda: self.now, "cikgu")

    def enter(self, name, version=2, password=None):
        wire = Wire(self.lobby)
        if password:
            wire.say(f"PASSWORD {password}")
        wire.say(f"HELLO {version} {name}")
        return wire

    def host(self):
        return self.enter("Cikgu", password="cikgu")

    def seat(self, clock="off", versions=(2, 2)):
        ali, siti = self.enter("Ali", versions[0]), self.enter("Siti", versions[1])
        ali.say(f"CLOCK {clock}")
        ali.say("INVITE 1 standard Siti")
        siti.say("ACCEPT Ali")
        return ali, siti

    def wait(self, seconds=0):
        self.now += seconds
        self.lobby.tick()
