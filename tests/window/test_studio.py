import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTabWidget
from support import EXAMPLE
from user import (
    answer,
    choose_file,
    click,
    drag,
    drop,
    find_button,
    keys,
    menu,
    pick_item,
    press,
    spot,
    until,
    words,
)

from pasang import Pattern
from pasang.patterns import library, symmetry
from pasang.patterns.symmetry import CLASSES, Symmetry
from pasang.rules import POINTS


@pytest.fixture
def window(launch):
    return launch(EXAMPLE)


@pytest.fixture
def studio(window):
    studio = window.side_window("patterns")
    until(studio.isActiveWindow)
    return studio


def white(studio):
    return {str(p) for p, cell in zip(POINTS, studio.canvas.cells, strict=True) if cell == "o"}


def own():
    return [entry.pattern for entry in library.own()[0]]


def test_painting_with_a_brush_and_undoing_a_stroke(studio):
    menu(studio, "New")
    click(studio.canvas, "b1")
    assert white(studio) == {"b1", "j1", "a2", "k2", "a10", "k10", "b11", "j11"}
    assert "8 of 60 white\nSymmetry: Square" in words(studio)
    studio.brush.setCurrentIndex(studio.brush.findData("none"))
    drag(studio.canvas, spot(studio.canvas, "c4"), spot(studio.canvas, "h4"))
    assert len(white(studio)) == 14
    keys("Ctrl+Z")
    assert len(white(studio)) == 8
    press(studio, "Redo")
    keys("Up", "Space")
    assert "f3" in white(studio) and len(white(studio)) == 15


def test_rotate_mirror_and_swap(studio):
    menu(studio, "New")
    studio.brush.setCurrentIndex(studio.brush.findData("none"))
    click(studio.canvas, "b1")
    for button, point in (("Rotate", "a10"), ("Mirror", "k10")):
        press(studio, button)
        assert white(studio) == {point}
    press(studio, "Swap colours")
    assert len(white(studio)) == 119


def test_a_draft_is_saved_then_balanced_then_played(window, studio):
    click(studio.canvas, "a1")
    press(studio, "Save")
    assert own()[0].is_draft and not find_button(studio, "Play").isEnabled()
    until(lambda: "it is a draft" in words(studio))
    gallery = window.side_window("new game").gallery
    assert gallery.count() == 35
    press(studio, "Balance")
    press(studio, "Play")
    (saved,) = own()
    assert gallery.patterns[0] == saved and window.table.sitting.position == saved.position()


def test_closing_never_drops_an_edit_unasked(window, studio):
    click(studio.canvas, "a1")
    assert not window.close()
    answer(studio, "Cancel")
    cells = studio.canvas.cells
    studio.close()
    answer(studio, "Save")
    assert [pattern.cells for pattern in own()] == [cells] and not studio.isVisible()


def test_the_library(studio, tmp_path):
    QTest.keyClicks(studio.name, "a/b: <i>")
    press(studio, "Save")
    studio.findChild(QTabWidget).setCurrentWidget(studio.shelf)
    press(studio, "Duplicate")
    assert [pattern.name for pattern in own()] == ["a/b: <i>", "a/b: <i> (copy)"]
    press(studio, "Delete")
    assert len(own()) == 1
    press(studio.notice, "Undo")
    assert len(own()) == 2
    menu(studio, "Export…")
    choose_file(studio, tmp_path / "out.txt")
    assert Pattern.load(tmp_path / "out.txt") == own()[1]
    menu(studio, "Copy as Text")
    menu(studio, "New")
    menu(studio, "Paste")
    assert studio.pattern == own()[1]


def test_a_dropped_pattern_is_imported_and_printed(window, tmp_path):
    (tmp_path / "kain.txt").write_text(str(Pattern.traditional(20)))
    drop(window, tmp_path / "kain.txt")
    assert own() == [Pattern(Pattern.traditional(20).cells, "kain")]
    menu(studio := window.side_window("patterns"), "Print a Card…")
    choose_file(studio, tmp_path / "card.pdf")
    until(lambda: "Saved as card.pdf" in words(studio))
    assert (tmp_path / "card.pdf").read_bytes().startswith(b"%PDF")


def test_six_buttons_offer_candidates_in_both_windows(window, studio):
    for kind in CLASSES:
        press(studio, kind.label)
        pick_item(studio.generator.candidates, 1)
        assert symmetry.classify(studio.canvas.cells) is kind
    dialog = window.side_window("new game")
    dialog.tabs.setCurrentIndex(1)
    press(dialog, "Diagonal")
    pick_item(dialog.generator.candidates, 2)
    press(dialog, "Play")
    assert symmetry.classify(window.table.sitting.position.cells) is Symmetry.DIAGONAL


def test_fairness_can_be_measured_and_stopped(studio):
    press(studio, "Is it fair?")
    until(lambda: "end in suntuk" in words(studio))
    assert "% ± " in studio.fairness.findings.text()
    press(studio, "Stop")
    assert not studio.fairness.worker.busy
