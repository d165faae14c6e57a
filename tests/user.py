"""What a person does to a window, through real Qt events."""

import time

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QMessageBox,
)
from stored import stored_games
from support import random_game

from pasang import Game, Pattern, Side
from pasang.records import identity, players
from pasang.records.identity import Origin
from pasang.records.players import Player
from pasang.rules.geometry import NAMED_POINTS
from pasang.training.challenge import Standing

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
_ON_THE_FIRST_PATTERN = (random_game(n, pattern=Pattern.traditional(1)) for n in range(99))
WON_BY_BLUE = next(g for g in _ON_THE_FIRST_PATTERN if g.result == "1-0" and len(g.moves) % 2)


def against(game, level=1):
    return players.with_players(game, Player(), Player("", level))


def own_game(plies=0, level=1, *, is_rated):
    """The beginning of a game that Blue, who is the player, can win with a move of their own."""
    game = against(Game.new(WON_BY_BLUE.start, WON_BY_BLUE.moves[:plies]), level)
    return identity.begun(game, Origin.HERE, Side.BLUE, is_rated=is_rated)


def one_move_from_a_win(level=1, *, is_rated):
    return own_game(-1, level, is_rated=is_rated), WON_BY_BLUE.moves[-1]


def open_players(window):
    view = visit(window, "players")
    until(lambda: view.list.items)
    return view


def add_player(window, name):
    view = open_players(window)
    press(view, "Add a player")
    view.form.name.setText(name)
    press(view.form, "Save")


def turn_of_the_loop(seconds=0.003):
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    time.sleep(seconds)


def until(condition, seconds=90):
    """The limit only turns a hang into a failure."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        turn_of_the_loop()
    return value


def spot(board, point):
    return board.board_layout.centres[NAMED_POINTS.get(point, point)].toPoint()


def click(board, point):
    QTest.mouseClick(board, LEFT, PLAIN, spot(board, point))


def drag(widget, start, end):
    QTest.mousePress(widget, LEFT, PLAIN, start)
    for place in ((start + end) / 2, end):
        QTest.mouseMove(widget, place)
    QTest.mouseRelease(widget, LEFT, PLAIN, end)


def click_move(board, move, pick=click):
    if move.origin and not board.picker.kas:
        pick(board, move.origin)
    pick(board, move.target or move.captured[0])
    if board.picker.target:
        pick(board, move.captured[0])


def keys(*sequences):
    for sequence in sequences:
        turn_of_the_loop(0)
        key = QKeySequence(sequence)[0]
        target = QApplication.focusWidget() or QApplication.activeWindow()
        QTest.keyClick(target, key.key(), key.keyboardModifiers())


def play_through(view, pick=click):
    """Make the right moves of a lesson or a puzzle, to its end."""
    while until(lambda: view.player.challenge.standing is not Standing.ANSWERING):
        challenge = view.player.challenge
        if challenge.standing is Standing.SOLVED:
            return
        click_move(view.board, challenge.referee.answer(challenge.game), pick)


def go_wrong(view):
    """Make a first move that is not the answer, and watch what follows."""
    challenge = view.player.challenge
    right = challenge.referee.answer(challenge.game)
    click_move(view.board, next(m for m in challenge.game.position.legal_moves if m != right))
    until(lambda: challenge.standing is Standing.FAILED)


def key_point(board, point):
    if board.cursor_point is None:
        keys("Up")
    way = -1 if board.flipped else 1
    files, ranks = (way * (to - at) for to, at in zip(point, board.cursor_point, strict=True))
    keys(*["Right"] * files, *["Left"] * -files, *["Up"] * ranks, *["Down"] * -ranks, "Return")


def find_button(window, text):
    """By its words or, if it shows only an icon, by the name that a screen reader says."""
    buttons = (b for b in window.findChildren(QAbstractButton) if b.isVisible())
    return next(
        b
        for b in buttons
        if text in (b.text().replace("&", "").strip(), b.accessibleName())
        and b.window() is window.window()
    )


def press(window, text):
    turn_of_the_loop(0)
    button = find_button(window, text)
    assert button.isEnabled()
    QTest.mouseClick(button, LEFT, PLAIN, QPoint(8, button.height() // 2))


def menus_in(window, holder):
    """The menus on show in the menu bar, or in another menu."""
    # On Qt 6.8, a menu that is asked for with QAction.menu() is deleted along with that wrapper.
    by_title = {each.menuAction(): each for each in window.findChildren(QMenu)}
    titles = [title for title in holder.actions() if title.isVisible()]
    return [by_title[title] for title in titles if title in by_title]


def menu(window, text):
    """Choose a command from the menu bar."""
    actions = [action for each in menus_in(window, window.menuBar()) for action in each.actions()]
    # The open page's own menu comes after the Game menu, and takes its names.
    *_, action = (each for each in actions if each.text().replace("&", "") == text)
    assert action.isEnabled()
    action.trigger()


def visit(window, name):
    """Click a page's button on the rail."""
    QTest.mouseClick(window.rail.buttons[name], LEFT)
    turn_of_the_loop(0)
    return page(window)


def page(window):
    return window.stack.pages[window.stack.current_name]


def choose(box, value):
    """Pick a value of a drop-down list."""
    box.set_value(value)
    box.activated.emit(box.currentIndex())


def saved(window):
    until(lambda: not window.context.library.background.busy)
    return stored_games()


def shown(window, kind):
    return until(lambda: next((w for w in window.findChildren(kind) if w.isVisible()), None))


def answer(window, text):
    press(shown(window, QMessageBox), text)


def choose_file(window, path):
    dialog = shown(window, QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()


def pick_item(view, row, modifier=PLAIN):
    until(lambda: view.isVisible() and view.visualRect(view.model().index(row, 0)).isValid())
    index = view.model().index(row, 0)
    view.scrollTo(index)
    QTest.mouseClick(view.viewport(), LEFT, modifier, view.visualRect(index).center())


def drop(window, *paths):
    (data := QMimeData()).setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    details = Qt.DropAction.CopyAction, data, LEFT, PLAIN
    QApplication.sendEvent(window, QDragEnterEvent(QPoint(9, 9), *details))
    QApplication.sendEvent(window, QDropEvent(QPointF(9, 9), *details))


def words(window):
    """All the text on show."""
    turn_of_the_loop(0)
    labels = (label for label in window.findChildren(QLabel) if label.isVisible())
    return "\n".join(label.text() for label in labels).replace("\u200b", "")
