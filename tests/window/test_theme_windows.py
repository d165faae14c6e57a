import shutil

import pytest
from PIL import Image
from PySide6.QtCore import QObject, QPoint, QTimer
from support import EXAMPLE, FIXTURES
from user import answer, choose_file, click, drag, drop, pick_item, press, spot, until, visit, words

from pasang.play.storage.settings import Settings
from pasang.themes import library


@pytest.fixture
def kampong(tmp_path):
    return shutil.copytree(FIXTURES / "format-1/data/themes/kampong", tmp_path / "kampong")


def wears(window, name):
    return until(lambda: window.context.themes.images.manifest.name == name)


def test_switching_in_mid_game(launch):
    chooser = visit(window := launch(EXAMPLE), "themes").chooser
    pick_item(chooser.gallery, 3)
    wears(window, "Plain")
    assert "CC0" in words(chooser) and Settings().theme == "plain"
    assert window.context.game.session.game == EXAMPLE


def test_a_dropped_theme_is_installed_and_replaced_only_when_asked(launch, kampong):
    drop(window := launch(EXAMPLE.until(0)), kampong)
    wears(window, "Kampong")
    click(visit(window, "play").board, "c1")  # Its grid is in perspective.
    assert window.context.game.session.game == EXAMPLE.until(1)
    library.set_values(kampong, {"name": "<u>Second"})
    drop(window, kampong)
    answer(window, "Replace it")
    wears(window, "<u>Second")


def test_a_broken_theme_falls_back_to_wooden_and_says_why(launch, kampong):
    (kampong / "white.svg").write_text("<svg")
    window = launch(theme=str(kampong))
    until(lambda: "Wooden is shown. white.svg, line 1: it is damaged" in words(window))
    assert window.context.themes.path == library.default_path()


def test_the_workshop(launch, tmp_path):
    window = launch(theme="plain")
    themes = visit(window, "themes")
    until(lambda: themes.chooser.gallery.current)
    press(themes, "New theme")
    workshop = themes.workshop
    until(lambda: "No problems" in workshop.problems.text)

    (workshop.folder / "red.svg").write_text("")
    until(lambda: "red.svg: it is empty" in workshop.problems.text)
    (tmp_path / "saved").write_text(
        '<svg viewBox="0 0 9 9"><path d="M0 0h9v9H0" fill="lime"/></svg>'
    )
    shutil.move(tmp_path / "saved", workshop.folder / "red.svg")
    until(lambda: workshop.themes.images.frames["R"][0].pixelColor(9, 9).name() == "#00ff00")

    until(lambda: not workshop.themes.busy)
    start = spot(workshop.preview, "a11")
    drag(workshop.preview, start, start + QPoint(60, 20))
    until(lambda: not workshop.themes.busy)
    assert (spot(workshop.preview, "a11") - start - QPoint(60, 20)).manhattanLength() <= 2
    press(workshop, "Export a zip to share…")
    choose_file(window, tmp_path / "mine.zip")
    corners = library.Theme.at(tmp_path / "mine.zip").manifest.corners
    assert corners["a11"][0] > corners["a1"][0] + 5
    press(workshop, "Play with this theme")
    wears(window, "My theme")


def test_idle_animation_runs_only_while_the_window_shows(launch):
    window = launch(EXAMPLE, theme="night-sky", animation="fast")
    wears(window, "Night Sky")
    board = window.play_page.board
    until(lambda: not window.context.themes.busy)
    first = board.grab().toImage()
    assert any(timer.isActive() for timer in QObject.findChildren(board, QTimer))
    until(lambda: board.grab().toImage() != first)
    window.hide()
    until(lambda: not any(timer.isActive() for timer in QObject.findChildren(board, QTimer)))


@pytest.mark.parametrize("name", library.BUILT_IN)
def test_the_two_kas_differ_in_shape(launch, name):
    themes = launch(theme=name).context.themes
    until(lambda: not themes.busy)
    blue, red = (themes.images.frames[cell][0].scaled(32, 32) for cell in "BR")
    solid = [
        {(x, y) for x in range(32) for y in range(32) if image.pixelColor(x, y).alpha() > 180}
        for image in (blue, red)
    ]
    assert len(solid[0] ^ solid[1]) > 0.1 * len(solid[0] | solid[1])


def test_the_preview_command(launch, pasang, kampong, tmp_path):
    assert pasang("theme", "preview", kampong, tmp_path / "out.png")[0] == 0
    colours = {colour[:3] for _, colour in Image.open(tmp_path / "out.png").getcolors(10**6)}
    assert {(255, 0, 0), (0, 0, 255), (0, 0, 0), (255, 255, 255)} <= colours


def test_thumbnails_are_drawn_only_as_they_come_into_view(launch, kampong):
    for n in range(30):
        shutil.copytree(kampong, library.own_folder() / f"theme-{n:02}")
    gallery = visit(launch(), "themes").chooser.gallery
    last = library.own_folder() / "theme-29"
    until(lambda: gallery.pictures)
    gallery.scrollToBottom()
    until(lambda: last in gallery.pictures)
    assert library.own_folder() / "theme-12" not in gallery.pictures


def test_built_in_themes_have_malay_names(launch):
    gallery = visit(launch(language="ms"), "themes").chooser.gallery
    until(lambda: gallery.items)
    assert list(map(gallery.describe, gallery.items)) == [
        "Kayu",
        "Songket",
        "Langit Malam",
        "Ringkas",
    ]
