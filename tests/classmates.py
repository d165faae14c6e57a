"""What a teacher and a class do on the Online page."""

from support import EXAMPLE
from user import click_move, pick_item, press, until, words


def host_room(online):
    press(online, "Host")
    until(online.inside.code.text)
    return online


def pick_room(online, code):
    online.form.code.setText(code)
    until(lambda: online.form.rooms.items)
    pick_item(online.form.rooms, 0)


def join_from_the_list(online, host):
    pick_room(online, host.inside.code.text())
    until(lambda: online.room.is_in and not online.room.background.busy)
    return online


def join_by_address(online, port, code=""):
    online.form.code.setText(code)
    online.form.address.setText(f"127.0.0.1:{port}")
    press(online, "Join")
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
