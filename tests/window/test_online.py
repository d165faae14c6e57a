import contextlib
import signal
import socket
import subprocess

import pytest
from pasang.gui.online import door, link
from support import need, random_game, running
from user import answer, click, click_move, find_button, press, until, words

from pasang import Game, Pattern
from pasang.net import protocol
from pasang.play import history

GAME = random_game(4, pattern=Pattern.traditional(1))


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    monkeypatch.setattr(door, "HOST_ON", "127.0.0.1")
    monkeypatch.setattr(protocol, "PORT", 0)
    monkeypatch.setattr(link, "RETRY_MS", 10)


@pytest.fixture
def serve():
    with contextlib.ExitStack() as stack:

        def start(*options):
            server = stack.enter_context(running("serve", "--port", 0, *options))
            server.address = server.stdout.readline().split()[-1]
            return server

        yield start


def knock(window, name, address, password=""):
    lobby = window.side_window("online")
    lobby.door.name.setText(name)
    lobby.door.address.setText(address)
    lobby.door.password.setText(password)
    press(lobby, "Join" if address else "Host")
    return lobby


def meet(lobbies):
    inviter, guest = lobbies
    sessions = [lobby.session for lobby in lobbies]
    until(inviter.invite.isEnabled)
    until(inviter.people.count)
    press(inviter, "Invite")
    until(guest.offers.count)
    press(guest, "Accept")
    until(lambda: all(session.link.client.game for session in sessions))
    return sessions


@pytest.mark.parametrize("dropping", [False, True])
def test_two_windows_play_a_whole_game(launch, serve, dropping):
    address, windows = serve().address, [launch(), launch()]
    sessions = meet(
        [knock(w, n, address) for w, n in zip(windows, ("<b>Ali", "Siti"), strict=True)]
    )
    sittings = [window.table.sitting for window in windows]
    assert "<b>Ali" in words(windows[1]) and windows[1].view.board.flipped
    for ply, move in enumerate(GAME.moves):
        assert not any(sitting.can_undo for sitting in sittings)
        click_move(windows[ply % 2].view.board, move)
        if dropping:  # The mover's, with the move sent or not, and the waiting player's, in turn.
            connection = sessions[ply // 2 % 2].link.socket
            if ply % 3 == 0:
                connection.flush()
            with socket.fromfd(
                connection.socketDescriptor(), socket.AF_INET, socket.SOCK_STREAM
            ) as wire:
                wire.shutdown(socket.SHUT_RDWR)
            until(
                lambda c=connection: all(s.link.socket is not c and s.link.is_in for s in sessions)
            )
        expected = GAME.positions[ply + 1]
        until(lambda p=expected: all(window.view.board.position == p for window in windows))
    assert [sitting.game.moves for sitting in sittings] == [GAME.moves] * 2
    for window in windows:
        press(window, "Rematch")
    until(lambda: sittings[1].awaits_person and sittings[0].ply == 0)


def test_hosting_with_one_click_and_resigning_by_leaving(launch):
    host, guest = launch(), launch()
    lobby = knock(host, "Ali", "")
    port = lobby.session.server.port
    until(lambda: f":{port}" in lobby.status.text())
    meet([lobby, knock(guest, "Siti", f"127.0.0.1:{port}")])
    with pytest.raises(StopIteration):
        find_button(host, "Hint")
    assert not guest.close()
    answer(guest, "Resign")
    until(lambda: "Red resigned." in words(host))


def test_when_the_server_stops_the_game_is_in_the_history(launch, serve):
    server, windows = serve(), [launch(), launch()]
    meet([knock(window, name, server.address) for window, name in zip(windows, "AB", strict=True)])
    click(windows[0].view.board, "c1")
    until(lambda: windows[1].table.sitting.ply)
    server.send_signal(signal.SIGINT)
    until(lambda: all("The server has stopped. The game so far" in words(w) for w in windows))
    assert str(Game.load(history.saved_games()[0]).moves[0]) == "c"


def test_each_refusal_has_its_own_message(launch, serve, monkeypatch):
    address, window = serve("--password", "buah").address, launch()
    first = knock(launch(), "Ali", address, "buah")
    until(lambda: "You are here as Ali" in words(first))

    def refused(message, *details):
        lobby = knock(window, *details)
        until(lambda: message in words(lobby))

    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        refused("connection was refused", "Siti", f"127.0.0.1:{closed.getsockname()[1]}")
    refused("password is wrong", "Siti", address, "kas")
    refused("name is already in use", "ali", address, "buah")
    monkeypatch.setattr(protocol, "VERSION", "2")
    refused("different version", "Siti", address, "buah")


def test_tls_needs_a_trusted_certificate(launch, serve, tmp_path):
    need("openssl")
    cert, key = tmp_path / "cert.pem", tmp_path / "key.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=pasang"
    subprocess.run(
        [*request.split(), "-keyout", key, "-out", cert], check=True, capture_output=True
    )
    address, window = serve("--cert", cert, "--key", key).address, launch()
    press(lobby := window.side_window("online"), "Encrypted")
    knock(window, "Ali", address)
    until(lambda: "certificate that this computer trusts" in words(lobby))
    lobby.door.trust(cert)
    knock(window, "Ali", address)
    until(lambda: "You are here as Ali" in words(lobby))
    assert lobby.session.link.socket.isEncrypted()
