"""Files, the history, the preferences, and how the windows look."""

import sys

import pytest
from pasang.gui.review.window import ReviewWindow
from pasang.gui.themes.workshop import Workshop
from pasang.gui.window import SIDE_WINDOWS
from PIL import Image
from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QDialogButtonBox, QTextBrowser
from support import EXAMPLE, START, SUNTUK_IN_ONE
from user import (
    against,
    choose_file,
    click,
    drop,
    keys,
    menu,
    pick_item,
    press,
    turn_of_the_loop,
    until,
    words,
)

from pasang import Game
from pasang.gui import app, look
from pasang.play import history
from pasang.play.storage.settings import Settings
from pasang.themes import library


def test_saving_opening_recent_files_and_dropping(launch, tmp_path):
    window, path = launch(EXAMPLE), tmp_path / "R&D ڤاسڠ.pasang"
    keys("Ctrl+S")
    choose_file(window, path.with_suffix(""))
    assert Game.load(path) == EXAMPLE and Settings().recent_files == [str(path)]

    def by_dialog():
        menu(window, "Open…")
        choose_file(window, path)

    def by_recent():
        window.menuBar().actions()[0].menu().aboutToShow.emit()
        menu_entries = window.menuBar().actions()[0].menu().actions()
        (entry,) = next(action for action in menu_entries if action.menu()).menu().actions()
        assert entry.text() == "R&&D ڤاسڠ.pasang"
        entry.trigger()

    for open_it in (by_dialog, by_recent, lambda: drop(window, path)):
        window.start(Game.new(START))
        open_it()
        assert window.table.sitting.game == EXAMPLE and path.name in window.windowTitle()


def test_a_bad_file_or_paste_leaves_the_game_on_the_board(launch, tmp_path):
    window = launch(EXAMPLE)
    (tmp_path / "bad.pasang").write_text(str(EXAMPLE).replace("c4-c7", "c4-c9"))
    drop(window, tmp_path / "bad.pasang")
    assert "bad.pasang, line 6: c4-c9xa7 is illegal" in words(window)
    QGuiApplication.clipboard().setText("xo/xo")
    keys("Ctrl+V")
    assert "11 ranks" in words(window) and window.table.sitting.game == EXAMPLE


@pytest.mark.parametrize(("copy", "plies"), [("Ctrl+C", 0), ("Ctrl+Shift+C", 6)])
def test_copy_and_paste(launch, copy, plies):
    window = launch(EXAMPLE)
    keys(copy)
    window.start(Game.new(START))
    keys("Ctrl+V")
    assert (window.table.sitting.position, window.table.sitting.ply) == (EXAMPLE.position, plies)


def test_exporting_the_board(launch, tmp_path):
    menu(window := launch(Game.new(START), theme="plain"), "Export Picture…")
    choose_file(window, tmp_path / "board.png")
    until(lambda: "Saved as board.png" in words(window))
    picture = Image.open(tmp_path / "board.png").convert("L")
    corners = window.shell.skins.skin.manifest.grid_corners(1)
    white, _, _, _ = (picture.getpixel((x * 1700, y * 1700)) for x, y in corners)
    black = picture.getpixel((850, corners[0][1] * 1700))
    assert picture.size == (1700, 1700) and white > 200 and black < 60


def test_the_history_reopens_a_game_and_shows_the_record(launch):
    window = launch(against(Game.new(SUNTUK_IN_ONE), 4))
    click(window.view.board, "k2")
    won = window.table.sitting.game
    window.start(EXAMPLE)
    dialog = window.side_window("history")
    until(lambda: len(dialog.games) == 2)
    assert "4  Steady\n1\n·\n·" in words(dialog)
    pick_item(dialog.list, 1)
    press(dialog, "Open")
    assert window.table.sitting.game == won


def test_a_folder_that_cannot_be_written_gives_a_message_and_play_goes_on(launch, home):
    (home / "data").write_text("not a folder")
    window = launch(Game.new(START))
    assert "could not be autosaved" in words(window)
    click(window.view.board, "c1")
    assert window.table.sitting.ply == 1


def test_damaged_settings_and_autosaves_do_not_block_a_launch(launch, home):
    autosave = history.Autosave()
    autosave.keep(EXAMPLE, 0)
    autosave.keep(EXAMPLE.until(2), 1)
    history.saved_games()[0].write_text("[Sta")
    (home / "config").mkdir()
    (home / "config/settings.json").write_text("{")
    window = launch()
    assert window.table.sitting.game == EXAMPLE
    assert "settings were damaged" in words(window) and "is not a tag" in words(window)


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_logged_and_shown(launch, home, monkeypatch):
    window = launch()
    monkeypatch.setattr(sys, "excepthook", lambda *failure: app.show_failure(window, *failure))
    QTimer.singleShot(0, lambda: 1 / 0)
    until(lambda: "Something went wrong: ZeroDivisionError" in words(window))
    assert "1 / 0" in (home / "data/errors.log").read_text()


def choose(dialog, name, value):
    (box,) = (box for box in dialog.findChildren(QComboBox) if box.accessibleName() == name)
    box.setCurrentIndex(box.findData(value))
    box.activated.emit(box.currentIndex())


def test_preferences_apply_at_once_and_are_kept(launch):
    window = launch(EXAMPLE)
    board, dialog = window.view.board, window.side_window("preferences")
    press(dialog, "Mark the possible moves")
    press(dialog, "Show coordinates")
    choose(dialog, "Theme", "plain")
    choose(dialog, "Colours", "dark")
    until(lambda: board.easel.skin.manifest.name == "Plain")
    assert not board.scene().landings and not board.coordinates
    assert window.view.grab().toImage().pixelColor(window.view.width() - 2, 2) == QColor(
        look.DARK.window
    )
    kept = Settings()
    assert (kept.move_marks, kept.coordinates, kept.theme, kept.palette) == (
        False,
        False,
        "plain",
        "dark",
    )


def test_the_window_is_remembered_and_goes_full_screen(launch):
    window = launch()
    keys("F11")
    assert window.isFullScreen()
    window.close()
    assert launch().isFullScreen()


def test_switching_to_malay_keeps_the_game(launch):
    window = launch(EXAMPLE)
    choose(window.side_window("preferences"), "Language", "ms")
    turn_of_the_loop()
    assert window.view.board.position == EXAMPLE.position and "Gerakkan kas" in words(window)
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, window)
    assert box.buttons()[0].text() == "Batal"
    window.table.sitting.undo()
    assert window.view.board.position == EXAMPLE.positions[5]


@pytest.mark.parametrize("colours", [look.LIGHT, look.DARK])
def test_both_palettes_meet_wcag_contrast(colours):
    def luminance(name):
        linear = (
            ((c + 0.055) / 1.055) ** 2.4 if c > 0.04045 else c / 12.92
            for c in QColor(name).getRgbF()
        )
        return 0.05 + sum(map(float.__mul__, linear, (0.2126, 0.7152, 0.0722)))

    papers = (colours.window, colours.card, colours.button, colours.notice)
    pairs = [(ink, paper) for ink in (colours.text, colours.quiet) for paper in papers]
    for pair in [*pairs, (colours.on_accent, colours.accent)]:
        low, high = sorted(map(luminance, pair))
        assert high / low >= 4.5, pair


@pytest.mark.parametrize("language", ["en", "ms"])
def test_every_window_fits_a_small_screen_with_its_buttons_whole(launch, language):
    window = launch(EXAMPLE, language=language)
    others = [ReviewWindow(window, EXAMPLE.until(1)), Workshop(window, library.find("plain"))]
    for each in (window, *others, *map(window.side_window, SIDE_WINDOWS)):
        each.show()
        each.resize(1024, 560)
        QTest.qWait(20)
        assert each.size().toTuple() == (1024, 560), each
        for button in each.findChildren(QAbstractButton):
            assert not button.isVisible() or button.width() >= button.minimumSizeHint().width(), (
                button.text()
            )


def test_help_and_about(launch):
    window = launch()
    rules, shortcuts, background = window.side_window("help").findChildren(QTextBrowser)[::-1]
    pages = "".join(page.toPlainText() for page in (rules, shortcuts, background))
    assert all(text in pages for text in ("What stops a line", "Ctrl+Z", "woven cloth", "\ufffc"))
    assert "inspired by Pasang Emas. It is a separate program" in words(window.side_window("about"))
