"""Reading text, writing files whole, and the settings file."""

import errno
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from stored import full_disk

from pasang import FileError
from pasang.storage.settings import Settings
from pasang.system import files
from pasang.system.text import decode

FORBIDDEN = set('<>:"/\\|?*\0')


@pytest.fixture
def held(monkeypatch):
    """Make a method of Path fail some times, as it does while another program holds the file."""
    monkeypatch.setattr(time, "sleep", lambda _: None)

    def hold(method, times):
        real, refusals = getattr(Path, method), iter(range(times))

        def refuse(path, *arguments, **options):
            if next(refusals, None) is not None:
                raise OSError(errno.EBUSY, "It is in use")
            return real(path, *arguments, **options)

        monkeypatch.setattr(Path, method, refuse)
        return lambda: monkeypatch.setattr(Path, method, real)

    return hold


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("text", ["name: Ali", "name: Zoë “ڤاسڠ” 棋"])
def test_text_is_read_in_any_unicode_form(encoding, text):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["name: Ali", "name: Zoë “ڤاسڠ” 棋"])
def test_utf_16_is_read_with_its_mark_and_refused_without(tmp_path, encoding, text):
    (path := tmp_path / "p.txt").write_bytes(f"\ufeff{text}".encode(encoding))
    assert files.read_text(path, files.KB) == text
    path.write_bytes(text.encode(encoding))
    with pytest.raises(FileError, match="it is not a text file"):
        files.read_text(path, files.KB)


def test_the_rules_and_a_plain_file_need_only_the_standard_library():
    script = "import pasang; print(pasang.Pattern.traditional(1).name)"
    root = Path(files.__file__).parents[2]
    done = subprocess.run([sys.executable, "-S", "-c", script], cwd=root, capture_output=True)
    assert done.stdout.strip() == b"Traditional 01", done.stderr


@given(st.text())
def test_any_title_gives_a_safe_name_and_none_overwrites_another(tmp_path, name):
    first, second = (files.create(tmp_path, name, ".txt", text) for text in ("one", "two"))
    assert (first.read_text(), second.read_text()) == ("one", "two")
    assert first.parent == second.parent == tmp_path
    assert not set(first.stem) & (FORBIDDEN | set(". ")) and len(first.name.encode()) < 255


@pytest.mark.parametrize("has_links", [True, False])
def test_a_taken_name_gets_a_number(tmp_path, monkeypatch, has_links):
    def refuse(*_):
        raise PermissionError(errno.EPERM, "This file system has no links")

    if not has_links:
        monkeypatch.setattr(os, "link", refuse)
    for _ in range(2):
        files.create(tmp_path, "Bunga", ".txt", "x")
        with files.scratch(tmp_path) as draft:
            files.write(files.make_folder(draft) / "board.svg", "x")
            files.move_to_free_name(draft, tmp_path, "Bunga")
    assert {path.name for path in tmp_path.iterdir()} == {
        "bunga", "bunga-2", "bunga.txt", "bunga-2.txt",
    }  # fmt: skip


def test_writers_that_race_for_one_name_all_keep_their_files(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        paths = list(pool.map(lambda n: files.create(tmp_path, "a", ".txt", str(n)), range(40)))
    assert [path.read_text() for path in paths] == [str(n) for n in range(40)]


def test_a_new_file_on_a_full_disk_leaves_nothing(tmp_path):
    with full_disk(3), pytest.raises(FileError, match=r"bunga\.txt: File too large"):
        files.create(tmp_path, "Bunga", ".txt", "too long")
    assert not list(tmp_path.iterdir())


def test_old_scratch_files_are_tidied_and_nothing_else(tmp_path):
    old = [tmp_path / f".pasang-{digit * 12}.tmp" for digit in "01"]
    kept = [tmp_path / ".pasang-222222222222.tmp", tmp_path / ".pasang-notes.tmp"]
    old[0].mkdir()
    for path in (old[0] / "board.svg", old[1], *kept):
        path.write_text("x")
    for path in (*old, kept[1]):
        os.utime(path, (0, time.time() - files.STRAY_SECONDS - 60))
    files.write(tmp_path / "new", "x")
    assert set(tmp_path.iterdir()) == {*kept, tmp_path / "new"}


def test_a_save_waits_briefly_for_another_program(tmp_path, held):
    held("replace", 3)
    files.write(tmp_path / "game", "first")
    held("replace", 100)
    with pytest.raises(FileError, match="game: It is in use"):
        files.write(tmp_path / "game", "second")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["first"]


@pytest.mark.parametrize("name", ["a\0b", "x" * 5000], ids=["NUL", "overlong"])
def test_an_impossible_name_is_an_error(tmp_path, name):
    with pytest.raises(FileError):
        files.write(tmp_path / name, "x")
    with pytest.raises(FileError):
        files.read_text(tmp_path / name, files.KB)


@pytest.mark.parametrize(
    ("name", "portable"),
    [
        ("Papan ڤاسڠ.SVG", "Papan ڤاسڠ.SVG"),
        ("notes?.txt", "notes_.txt"),
        ("Aux.tar.gz", "_Aux.tar.gz"),
        ("com².png", "_com².png"),
        ("dots.. ", "dots"),
        ("..", "_"),
    ],
)
def test_a_name_is_changed_only_as_far_as_windows_needs(name, portable):
    assert files.portable_name(name) == portable


@given(st.text())
@example("ڤ" * 300)
def test_any_name_can_be_made_portable(stem):
    first, second = (files.portable_name(f"{stem}{n}.png") for n in (1, 2))
    assert first != second and first.endswith(".png")
    assert len(first.encode()) <= 100 and not set(first) & FORBIDDEN


def test_settings_that_cannot_be_read_are_not_damaged(home, held):
    Settings().recent_files = ["kas"]
    Settings().theme = "plain"
    release = held("open", 1000)
    settings = Settings()
    settings.recent_files = ["odd"]
    release()
    assert "could not be read" in settings.problems[0] and not settings.is_saved
    assert [path.name for path in (home / "config").iterdir()] == ["settings.json"]
    settings.save()
    assert (Settings().theme, Settings().recent_files) == ("plain", ["odd", "kas"])
