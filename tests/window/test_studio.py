import pytest
from PySide6.QtTest import QTest
from support import EXAMPLE
from user import (
    LEFT,
    answer,
    choose,
    choose_file,
    click,
    drag,
    drop,
    find_button,
    keys,
    menu,
    page,
    pick_item,
    press,
    spot,
    until,
    visit,
    words,
)

from pasang import Pattern
from pasang.gui.navigator import PageName
from pasang.patterns import library, symmetry
from pasang.patterns.symmetry import CLASSES, Symmetry
from pasang.rules import POINTS


@pytest.fixture
def window(launch):
    return launch(EXAMPLE)


@pytest.fixture
def studio(window):
    return visit(window, "patterns")


def white(studio):
    return {str(p) for p, cell in zip(POINTS, studio.canvas.cells, strict=True) if cell == "o"}


def own():
    return [entry.pattern for entry in library.own()[0]]


def test_painting_with_a_brush_and_undoing_a_stroke(studio):
    menu(studio.window(), "New")
    click(studio.canvas, "b1")
    assert white(studio) == {"b1", "j1", "a2", "k2", "a10", "k10", "b11", "j11"}
    assert "8 of 60 white" in words(studio)
    choose(studio.tools.brush, Symmetry.NONE)
    drag(studio.canvas, spot(studio.canvas, "c4"), spot(studio.canvas, "h4"))
    assert len(white(studio)) == 14
    keys("Ctrl+Z")
    assert len(white(studio)) == 8
    press(studio, "Redo")
    keys("Up", "Space")
    assert "f3" in white(studio) and len(white(studio)) == 15


def test_rotate_mirror_and_swap(studio):
    menu(studio.window(), "New")
    choose(studio.tools.brush, Symmetry.NONE)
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
    window.show_page(PageName.NEW_GAME)
    gallery = page(window).picker.mine
    assert not gallery.items
    visit(window, "patterns")
    press(studio, "Balance")
    press(studio, "Play")
    (kept,) = own()
    assert gallery.items == [kept] and window.context.game.session.game.position == kept.position()


@pytest.mark.parametrize(("reply", "files"), [("Save", 1), ("Discard", 0)])
def test_quitting_asks_about_an_edit_and_then_quits(window, studio, reply, files):
    click(studio.canvas, "a1")
    cells = studio.canvas.cells
    visit(window, "play")
    assert not window.close()
    answer(window, "Cancel")
    assert not window.close()
    answer(window, reply)
    assert [pattern.cells for pattern in own()] == [cells] * files and not window.isVisible()


def test_the_library(studio, tmp_path):
    QTest.keyClicks(studio.tools.name, "a/b: <i>")
    press(studio, "Save")
    studio.sources.setCurrentWidget(studio.mine)
    press(studio, "Duplicate")
    assert [pattern.name for pattern in own()] == ["a/b: <i>", "a/b: <i> (copy)"]
    press(studio, "Delete")
    assert len(own()) == 1
    press(studio.window().toasts.shown[-1], "Undo")
    assert len(own()) == 2
    menu(studio.window(), "Export…")
    choose_file(studio.window(), tmp_path / "out.txt")
    assert Pattern.load(tmp_path / "out.txt") == own()[1]
    menu(studio.window(), "Copy as Text")
    menu(studio.window(), "New")
    menu(studio.window(), "Paste")
    assert studio.editor.pattern == own()[1]


def test_a_dropped_pattern_is_imported_and_printed(window, tmp_path):
    (tmp_path / "kain.txt").write_text(str(Pattern.traditional(20)))
    drop(window, tmp_path / "kain.txt")
    assert own() == [Pattern(Pattern.traditional(20).cells, "kain")]
    menu(window, "Print a Card…")
    choose_file(window, tmp_path / "card.pdf")
    until(lambda: "Saved as card.pdf" in words(window))
    assert (tmp_path / "card.pdf").read_bytes().startswith(b"%PDF")


def test_the_generator_offers_each_class(studio):
    studio.sources.setCurrentWidget(studio.generator)
    gallery = studio.generator.gallery
    for kind in CLASSES:
        choose(studio.generator.kind, kind)
        until(lambda kind=kind: {symmetry.classify(p.cells) for p in gallery.items} == {kind})
        pick_item(gallery, 1)
        assert studio.canvas.cells == gallery.items[1].cells


def test_fairness_can_be_measured_and_stopped(studio):
    press(studio, "Is it fair?")
    QTest.mouseClick(find_button(studio, "Cancel"), LEFT)  # No turn of the loop lets it finish.
    assert not studio.tools.fairness.worker.busy
    press(studio, "Is it fair?")
    until(lambda: "end in suntuk" in words(studio))
