"""A class on several computers, and clocks."""

import os
import socket

import pytest
from serving import Caller, local_server, serving
from support import EXAMPLE, running
from user import (
    against,
    answer,
    choose,
    choose_file,
    click,
    click_move,
    find_button,
    page,
    pick_item,
    press,
    saved,
    until,
    visit,
    words,
)

from pasang import Ending, Game, Side
from pasang.gui.pages.online import hosting
from pasang.net.protocol import Limits
from pasang.net.server import Server
from pasang.rules.clock import TimeControl, timed


@pytest.fixture
def arrive(launch, monkeypatch, tmp_path):
    """Opens a window on the Online page, in a home of its own."""
    monkeypatch.setattr(
        hosting,
        "Server",
        lambda *a, **k: Server(*a, limits=Limits(rest_seconds=0.5, first_move_seconds=600), **k),
    )

    def arrive(name, go_online=True):
        (home := tmp_path / name).mkdir(exist_ok=True)
        if not (home / "cache").exists():
            (home / "cache").symlink_to(os.path.realpath(f"{os.environ['PASANG_HOME']}/cache"))
        monkeypatch.setenv("PASANG_HOME", str(home))
        window = launch(profile_name=name)
        return visit(window, "online") if go_online else window

    return arrive


def join_from_the_list(online):
    until(lambda: online.form.rooms.items)
    pick_item(online.form.rooms, 0)
    until(lambda: online.room.is_in)
    return online


def session(online):
    return online.context.game.session


def play_now(*pages):
    for online in pages:
        until(online.inside.lobby.play_now.isEnabled)
        press(online, "Play now")
        until(lambda o=online: "Waiting for the next" in words(o) or session(o).in_online_game)
    until(lambda: all(session(online).in_online_game for online in pages))


def open_game(*pages):
    for move in EXAMPLE.moves[:2]:
        mover = until(lambda: next((each for each in pages if session(each).awaits_person), None))
        click_move(mover.window().play_page.board, move)
    until(lambda: all(len(session(each).game.moves) == 2 for each in pages))


def test_four_windows_hold_a_tournament_in_which_one_is_cut_off_and_returns(arrive, tmp_path):
    press(host := arrive("Cikgu"), "Host")
    pages = [host, *(join_from_the_list(arrive(name)) for name in ("Ali", "Siti", "Abu"))]
    host.inside.show_tournament()
    pick_item(host.inside.form.terms.patterns, 0)
    choose(host.inside.form.terms.clock, TimeControl(900, 10))
    press(host, "Start the tournament")
    until(lambda: all(each.inside.tournament.take_part.isVisible() for each in pages))
    press(host, "Projector")
    for online in pages:
        press(online, "Join the tournament")
    until(lambda: all(session(each).in_online_game for each in pages))
    by_name = {each.room.client.name: each for each in pages}
    games = {
        tuple(by_name[session(each).game.tags[tag]] for tag in ("Blue", "Red")) for each in pages
    }
    projector, painted = host.inside.tournament.projector, []
    until(projector.boards[1].isVisible)
    assert "Move before the countdown ends" in words(next(iter(games))[0].window())
    scene = projector.boards[0].scene
    projector.boards[0].scene = lambda: painted.append(scene().cells) or scene()
    for pair in games:
        open_game(*pair)
    until(lambda: EXAMPLE.positions[2].cells in painted)
    until(lambda: [position for _, position in projector.games] == [EXAMPLE.positions[2]] * 2)

    lost = by_name["Abu"].window()
    before = session(by_name["Abu"]).timekeeper.left(Side.BLUE)
    lost.shut_down()
    back = arrive("Abu", go_online=False)
    until(lambda: back.context.game.session.in_online_game and back.play_page.cards["blue"].time)
    until(lambda: back.context.game.session.timekeeper.left(Side.BLUE) < before)
    assert page(back) is back.play_page and len(saved(back)) == 1
    by_name["Abu"] = back.stack.page("online")

    visit(host.window(), "online")
    press(host, "End it early")
    answer(host.window(), "End it early")
    until(lambda: host.room.client.tournament.phase == "closing")
    losers = {blue.context.settings.profile_name for blue, _ in games}
    for name in losers:
        session(by_name[name]).resign()
    until(lambda: "The tournament is over." in words(back))
    press(back, "Standings")
    tables = []
    for online in by_name.values():
        visit(online.window(), "online")
        until(lambda o=online: len(o.inside.tournament.podium.winners) == 2)
        tables.append(online.inside.tournament.standings.items)
    assert tables == [projector.standings] * 4 and projector.podium.isVisible()
    assert {each.standing.name for each in tables[0] if not each.standing.points} == losers
    press(host, "Export…")
    (target := tmp_path / "out").mkdir()
    choose_file(host.window(), target)
    until(lambda: list(target.glob("tournament*/standings.csv")))
    assert len([Game.load(path) for path in target.glob("*/games/*")]) == 2


def test_a_player_who_aborts_is_told_of_the_pause_and_can_join_again(arrive):
    press(host := arrive("Cikgu"), "Host")
    ali = join_from_the_list(arrive("Ali"))
    host.inside.show_tournament()
    press(host, "Start the tournament")
    for online in (host, ali):
        until(online.inside.tournament.take_part.isVisible)
        press(online, "Join the tournament")
    until(lambda: session(ali).can_abort)
    press(ali.window(), "Abort")
    until(lambda: "You are paused" in words(ali.window()))
    until(lambda: "Your next game will start by itself" in words(host.window()))
    press(ali.window(), "Join again")
    until(lambda: session(ali).in_online_game)


def test_play_now_watching_and_aborting(arrive):
    press(host := arrive("Cikgu"), "Host")
    ali, siti = (join_from_the_list(arrive(name)) for name in ("Ali", "Siti"))
    play_now(ali, siti)
    until(lambda: host.inside.lobby.games.items)
    press(host, "Watch")
    until(lambda: ali.room.client.players["Cikgu"] == "Watching")
    press(siti.window(), "Abort")
    until(lambda: all("No result" in words(each.window()) for each in (host, ali, siti)))
    click(ali.window().play_page.board, "c1")
    assert not session(ali).game.moves


def test_when_the_host_stops_all_keep_one_record_and_the_game_is_plainly_over(arrive):
    press(host := arrive("Cikgu"), "Host")
    play_now(host, guest := join_from_the_list(arrive("Ali")))
    open_game(host, guest)
    press(visit(host.window(), "online"), "Stop hosting")
    answer(host.window(), "Stop hosting")
    visit(host.window(), "play")
    for online in (host, guest):
        until(lambda o=online: "No result\nThe host has closed the room." in words(o.window()))
        assert not session(online).awaits_person
        with pytest.raises(StopIteration):
            find_button(online.window(), "Rematch")
    assert session(host).game == session(guest).game == saved(guest.window())[0]
    assert session(host).game.result == "*"


def test_the_host_removes_a_player_and_locks_the_room(arrive):
    (host := arrive("Cikgu")).form.password.setText("buah")
    press(host, "Host")
    until(lambda: host.room.is_in)
    ali = arrive("Ali")
    until(lambda: ali.form.rooms.items)
    pick_item(ali.form.rooms, 0)
    until(lambda: "This room has a password." in words(ali.window()))
    ali.form.password.setText("buah")
    join_from_the_list(ali)
    until(host.inside.lobby.remove.isEnabled)
    assert not (ali.inside.lock.isVisible() or ali.inside.lobby.remove.isVisible())
    press(host, "Lock the room")
    press(host, "Remove")
    answer(host.window(), "Remove")
    until(lambda: "The host has removed you" in words(ali.window()))
    until(lambda: ali.form.rooms.items)
    pick_item(ali.form.rooms, 0)
    until(lambda: "The host has locked the room." in words(ali.window()))


def test_a_second_copy_in_the_same_home_does_not_take_the_seat(launch):
    with serving(local_server()) as server:
        first = visit(launch(online_name="Ali"), "online")
        first.form.address.setText(f"127.0.0.1:{server.port}")
        press(first, "Join")
        until((first.context.settings.profile.folder / "ticket.json").exists)
        second = launch()
        until(lambda: "online" in second.stack.pages)
        assert second.stack.page("online").room.connection is None and first.room.is_in


def test_the_window_plays_on_the_first_releases_server(launch, first_release):
    with running("serve", "--port", 0, env=first_release) as server:
        address = server.stdout.readline().split()[-1]
        old = Caller(int(address.split(":")[1]), "Lama")
        online = visit(window := launch(online_name="Ali"), "online")
        online.form.address.setText(address)
        press(online, "Join")
        until(online.inside.lobby.invite.isEnabled)
        assert "older Pasang" in words(online) and not online.inside.lobby.play_now.isEnabled()
        press(online, "Invite")
        until(lambda: online.room.client.invited)
        old.ask("ACCEPT Ali", "GAME")
        until(lambda: session(online).in_online_game)
        click(window.play_page.board, "c1")
        link = online.room.connection.socket
        with socket.fromfd(link.socketDescriptor(), socket.AF_INET, socket.SOCK_STREAM) as wire:
            wire.shutdown(socket.SHUT_RDWR)
        until(lambda: online.room.client.game.moves)
        assert not session(online).can_abort
        old.send("RESIGN")
        until(lambda: "Red resigned." in words(window))
        old.hang_up()


def test_a_local_game_on_the_clock_warns_and_is_lost_on_time(launch):
    window = launch(blue_level=0, red_level=0)
    window.show_page("new_game")
    choose(page(window).clock, TimeControl(60, 1))
    press(page(window), "Play")
    local, now, card = window.context.game.session, [0], window.play_page.cards["blue"]
    local.timekeeper.now = lambda: now[0]
    for move in EXAMPLE.moves[:2]:
        click_move(window.play_page.board, move)
    assert (card.time, card.is_time_low) == ("1:00", False)
    now[0] = 55
    until(lambda: (card.time, card.is_time_low) == ("0:05.0", True))
    until(lambda: window.play_page.board.announcement == "Your time is running out.")
    now[0] = 60
    until(lambda: "Blue ran out of time." in words(window))
    assert saved(window)[0].outcome.ending is Ending.TIME


def test_the_computer_is_given_a_share_of_its_clock(launch, monkeypatch):
    window, given = launch(against(timed(EXAMPLE.until(2), TimeControl(20, 0)), 8)), []
    engine = window.context.game.engine
    window.context.game.session.timekeeper.now = lambda: 0
    choose_move = engine.choose
    monkeypatch.setattr(engine, "choose", lambda *a: given.append(a[2]) or choose_move(*a))
    click_move(window.play_page.board, EXAMPLE.moves[2])
    until(lambda: len(window.context.game.session.game.moves) == 4)
    assert 0.3 < given[-1] < 1
