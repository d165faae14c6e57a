"""Archives that come in, and the zip that goes out."""

import base64
import io
import re
import shutil
import tarfile
import zipfile

import pytest
from PIL import Image, ImageChops, ImageStat
from theme_parts import disc, drawn, put, saved, svg

from pasang.system.bin import Bin
from pasang.themes import archives, library, manifest
from pasang.themes.export import export
from pasang.themes.source import Source
from tools.art import snapshots


def tarred(theme, *extra, kind="gz"):
    with tarfile.open(path := theme.parent / f"Shared.tar.{kind}", f"w:{kind}") as archive:
        archive.add(theme, "./inner")
        for member, data in extra:
            archive.addfile(member, io.BytesIO(data))
    return path


def member(name, data=b"", **details):
    made = tarfile.TarInfo(name)
    for key, value in {"size": len(data), **details}.items():
        setattr(made, key, value)
    return made, data


@pytest.mark.parametrize("kind", ["gz", "bz2"])
def test_a_tar_installs_as_a_zip_does_without_its_links(pasang, plain, kind):
    link = member("inner/secret.png", type=tarfile.SYMTYPE, linkname="../../secret.png")
    assert pasang("theme", "install", tarred(plain, link, kind=kind))[0] == 0
    installed = library.own_folder() / "shared"
    assert Source(installed).names == Source(plain).names
    assert drawn(installed).tobytes() == drawn(plain).tobytes()


def test_a_tar_is_held_to_the_same_limits(plain, monkeypatch):
    monkeypatch.setattr(archives, "TOTAL_LIMIT", 1 << 20)
    monkeypatch.setattr(archives, "MOST_FILES", 20)
    for extra, cause in (
        ([member("../escaped", b"x")], "outside the theme"),
        ([member("inner/big", bytes(2 << 20))], "limit of 1 MB"),
        ([member("inner/a", pax_headers={"comment": "x" * (10 << 20)})], "limit of 1 MB"),
        ([member(f"inner/{n}") for n in range(20)], "more than 20 files"),
    ):
        with pytest.raises(library.FileError, match=cause):
            Source(tarred(plain, *extra))
    (path := tarred(plain)).write_bytes(path.read_bytes()[:-6])
    with pytest.raises(library.FileError, match="not a theme's folder, or a sound"):
        Source(path)


def test_both_themes_of_an_archive_install_and_a_spare_folder_is_no_third(pasang, plain, tmp_path):
    for name in ("Ali", "Siti", "Siti/old"):
        shutil.copytree(plain, tmp_path / "class" / name)
    both = shutil.make_archive(tmp_path / "both", "zip", tmp_path / "class")
    assert pasang("theme", "install", both)[0] == 0
    assert pasang("theme", "install", both, "--keep-both")[0] == 0
    assert [t.path.name for t in library.own_themes()] == ["ali", "ali-2", "siti", "siti-2"]


def test_a_theme_that_is_replaced_can_still_be_found(pasang, plain):
    pasang("theme", "install", plain)
    (library.own_folder() / "plain/mine.txt").write_text("my notes")
    assert pasang("theme", "install", plain, "--replace")[0] == 0
    (replaced,) = Bin().put_back(Bin().items())
    assert (replaced / "mine.txt").read_text() == "my notes"


def test_an_export_has_only_what_is_used_at_the_size_needed_with_no_metadata(plain, tmp_path):
    photograph = snapshots.jpeg(snapshots.cloth(), (3200, 2400))
    assert b"Telefon" in photograph
    put(plain, "board.jpg", photograph)
    for name in ("holiday.jpg", "linked.jpg"):
        (plain / name).write_bytes(photograph)
    notes = '<metadata>Telefon</metadata><g xmlns:e="urn:editor" e:file="Telefon"/>'
    put(plain, "blue.svg", svg(f'{notes}<image href="linked.jpg" width="100" height="100"/>'))
    put(plain, "black.png", saved(disc("black", (700, 2100), radius=300)))
    first, second = disc("red"), disc("blue")
    put(
        plain,
        "red.gif",
        saved(first, "GIF", save_all=True, append_images=[second], duration=70, comment="Telefon"),
    )
    (plain / "LICENSE.txt").write_text("CC BY")
    export(plain, target := tmp_path / "Shared.zip")

    with zipfile.ZipFile(target) as archive:
        held = {name.removeprefix("shared/"): archive.read(name) for name in archive.namelist()}
    images = {"board.jpg", "black.png", "white.svg", "blue.svg", "red.png"}
    assert set(held) == {*images, "theme.prop", "LICENSE.txt"}
    assert [name for name, data in held.items() if b"Telefon" in data or b"Exif\0" in data] == []
    embedded = base64.b64decode(re.search(rb'base64,([^"]*)', held["blue.svg"])[1])
    assert b"Telefon" not in embedded and Image.open(io.BytesIO(embedded)).size == (1024, 768)
    assert Image.open(io.BytesIO(held["board.jpg"])).size == (2400, 1800)
    assert Image.open(io.BytesIO(held["black.png"])).size == (3 * 512, 512)
    assert Image.open(io.BytesIO(held["red.png"])).info["duration"] == 70
    for role in manifest.IMAGES:
        before, after = (drawn(path, role).convert("RGBa") for path in (plain, target))
        assert before.size == after.size
        # The renderer samples a large picture coarsely, so a scaled one differs in its grain.
        change = ImageChops.difference(before.reduce(4), after.reduce(4))
        assert max(ImageStat.Stat(change).rms) < 8, role
