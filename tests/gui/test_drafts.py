"""Work in hand outlives a kill, and comes back to the player whose it is."""

import json

import pytest
from apart import run_and_kill
from stored import stored_games
from theme_parts import disc, saved
from user import answer, click, keys, menu, page, press, until, visit, words

from pasang import Pattern
from pasang.gui.navigator import PageName
from pasang.patterns import library as patterns
from pasang.storage import profiles
from pasang.system import drafts, files
from pasang.themes import library as themes
from pasang.themes.making import folder

EDITING = """
    studio = visit(window, "patterns").studio
    if window.context.patterns.entries:
        page(window).editing.show(window.context.patterns.entries[0])
    click(studio.canvas, "b1")
    QTest.keyClicks(studio.tools.author, "Nur'ain")
    until(lambda: not page(window).editing.drafts.busy)
    print(studio.canvas.cells)
"""
MAKING = """
    from pasang.gui.services.drafts import DraftKeeper
    themes = visit(window, "themes")
    until(lambda: themes.chooser.gallery.current)
    press(themes, "New theme")
    until(lambda: themes.is_making)
    editor = themes.maker.editor
    keeper = themes.findChild(DraftKeeper)
"""


def kept_drafts(home):
    return list((home / "data").rglob("drafts/*.json"))


def edit_and_stop(window):
    """Leaves a draft as a kill would, without the cost of a process."""
    click(visit(window, "patterns").studio.canvas, "b1")
    window.shut_down()


def test_an_edited_pattern_comes_back_and_saves_to_its_own_file(launch, home):
    entry = patterns.add(Pattern(Pattern.traditional(3).cells, "Kain", "", ("a note",)))
    cells = run_and_kill(EDITING).strip()
    assert cells != entry.pattern.cells

    window = launch()
    assert "The pattern that you were editing is still here" in words(window)
    press(window, "Carry on")
    studio = page(window).studio
    assert studio.canvas.cells == cells
    assert (studio.tools.name.text(), studio.tools.author.text()) == ("Kain", "Nur'ain")
    assert not window.context.notices.standing
    keys("Ctrl+Z")
    assert studio.canvas.cells == entry.pattern.cells
    keys("Ctrl+Y", "Ctrl+S")
    assert patterns.own()[0] == [(entry.path, Pattern(cells, "Kain", "Nur'ain", ("a note",)))]
    until(lambda: not kept_drafts(home))


def test_a_draft_waits_for_its_player_until_they_discard_it(launch, home):
    edit_and_stop(launch())
    window = launch()
    first = profiles.current()
    window.switch_profile(profiles.create())
    assert "still here" not in words(window)
    assert not visit(window, "patterns").editor.is_edited
    window.switch_profile(first)
    assert "still here" in words(window)
    assert visit(window, "patterns").editor.is_edited
    menu(window, "New")
    answer(window, "Discard")
    until(lambda: not kept_drafts(home))


def test_a_second_copy_leaves_the_first_ones_work_alone(launch, home):
    click((studio := visit(launch(), "patterns").studio).canvas, "c2")
    (draft,) = until(lambda: kept_drafts(home))
    script = 'print(words(window), visit(window, "patterns").editor.is_edited)'
    printed = run_and_kill(script)
    assert "still here" not in printed and printed.endswith("False\n")
    assert studio.canvas.cells in draft.read_text()


@pytest.mark.parametrize(
    "damage",
    [b"", b"\xff\0", b"[]", {"format": 2}, {"edited": ["xo", "", "", []]}, {"file": 3}],
    ids=str,
)
def test_a_draft_that_cannot_be_read_is_named_once_and_kept(launch, home, damage):
    edit_and_stop(launch())
    (draft,) = kept_drafts(home)
    if isinstance(damage, dict):
        damage = json.dumps(json.loads(draft.read_text()) | damage).encode()
    draft.write_bytes(damage)
    window = launch()
    assert not visit(window, "patterns").editor.is_edited
    assert "is damaged, or is from a newer version" in words(window)
    assert [path.read_bytes() for path in draft.parent.iterdir()] == [damage]
    assert not kept_drafts(home)


def test_a_draft_that_cannot_be_written_is_told_of_and_editing_goes_on(launch, home):
    window = launch()
    files.write(blocker := files.make_folder(profiles.current().folder) / drafts.FOLDER, "")
    studio = visit(window, "patterns").studio
    click(studio.canvas, "b1")
    until(lambda: "your latest changes will be lost" in words(window))
    blocker.unlink()
    click(studio.canvas, "c1")
    until(lambda: not window.context.notices.standing)
    assert len(kept_drafts(home)) == 1


def carry_on_making(window):
    assert "The theme that you were making is still here" in words(window)
    press(window, "Carry on")
    editor = page(window).maker.editor
    until(lambda: editor.is_open and not editor.saver.is_pending)
    return editor


def test_a_theme_comes_back_with_the_changes_that_its_folder_lacked(launch, home, tmp_path):
    (picture := tmp_path / "red.png").write_bytes(saved(disc("lime")))
    changes = f"""
    from pathlib import Path
    until(lambda: not editor.saver.is_pending)
    editor.saver.stop()  # As on a slow computer, which has not saved any of what follows.
    drop(themes.maker.slots.buttons["red"], Path({str(picture)!r}))
    until(lambda: editor.recipe.picture)
    editor.set_steps(turn=45)
    QTest.keyClicks(themes.maker.details_tab.fields["name"], " of Siti")
    until(lambda: not keeper.busy)
    """
    run_and_kill(MAKING + changes)
    (theme,) = themes.own_themes()
    assert theme.name == "My theme"

    window = launch()
    editor = carry_on_making(window)
    design = folder.read(theme.path)
    assert design.manifest.name == "My theme of Siti"
    assert design.recipes["red"].turn == 45 and design.recipes["red"].picture
    until(lambda: themes.all_themes()[0] in page(window).maker.picture_tab.gallery.items)
    assert editor.folder == theme.path
    press(window, "Back")
    until(lambda: not kept_drafts(home))
    assert len(themes.own_themes()) == 1


def test_a_theme_killed_before_its_folder_was_written_comes_back(launch, home):
    changes = """
    editor.saver.stop()
    editor.take_ready_made("water")
    until(lambda: not keeper.busy)
    """
    run_and_kill(MAKING + changes)
    assert themes.own_themes() == []
    window = launch()
    assert folder.read(carry_on_making(window).folder).recipes["board"].ready_made == "water"
    window.close()
    assert not window.isVisible() and not kept_drafts(home)


def test_a_theme_that_was_deleted_meanwhile_is_not_made_again(launch, home, plain):
    theme = themes.install(themes.arrivals(plain)[0])
    draft = drafts.DraftFile(profiles.current().folder, drafts.DraftKind.THEME)
    draft.store({"theme": themes.key(theme), "recipes": {}, "text": None})
    themes.delete(theme)
    window = launch()
    press(window, "Carry on")
    assert "has been deleted" in words(window) and not page(window).is_making
    until(lambda: not kept_drafts(home))
    assert themes.own_themes() == []


def test_a_comment_that_is_being_typed_is_there_after_a_kill(launch):
    script = """
        click(page(window).board, "c3")
        until(lambda: len(window.context.game.session.game.moves) == 2)
        keys("Ctrl+R", "End", "C")
        QTest.keyClicks(page(window).moves.comment, "Half a thoug")
        assert page(window).moves.comment.hasFocus()
        until(lambda: not window.context.library.background.busy)
    """
    run_and_kill(script)
    (game,) = stored_games()
    assert "{Half a thoug}" in str(game)
    window = launch()
    keys("Ctrl+R")
    until(lambda: window.stack.current_name is PageName.ANALYSIS)
    keys("End")
    assert page(window).moves.comment.text() == "Half a thoug"
