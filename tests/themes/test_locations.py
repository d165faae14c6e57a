"""A photograph's location is never stored, in any kind of file, and the picture is not spoilt."""

import base64
import gzip
import io
import os
import random
import re
import zipfile

import pytest
from PIL import ExifTags, Image, ImageCms, PngImagePlugin
from theme_parts import PLACE, SQUARE, disc, drawn, located, put, saved, svg, where_located

from pasang.imaging import pictures
from pasang.system.errors import FileError
from pasang.themes import library, locations, sweep
from pasang.themes.export import export
from pasang.themes.making import filling, folder, record
from pasang.themes.manifest import MAKER_FOLDER

XMP = b'<x:xmpmeta xmlns:x="adobe:ns:meta/">%s</x:xmpmeta>' % PLACE
TURNED_XMP = XMP.replace(PLACE, b'<a tiff:Orientation="6"/>' + PLACE)
PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
NOISE = Image.frombytes("RGB", (48, 32), random.Random(1).randbytes(48 * 32 * 3))
MOVING = {"save_all": True, "append_images": [NOISE.rotate(180)], "duration": [70, 90]}


def png_text(key, text, **options):
    (notes := PngImagePlugin.PngInfo()).add_text(key, text, **options)
    return notes


def with_iptc(jpeg):
    note = b"Photoshop 3.0\0" + PLACE
    return jpeg[:2] + b"\xff\xed" + (len(note) + 2).to_bytes(2) + note + jpeg[2:]


def with_gif_xmp(gif):
    return gif[:-1] + b"!\xff\x0bXMP DataXMP" + XMP + b"\x01" + bytes(range(255, -1, -1)) + b"\0;"


def embedding(data, kind="jpeg"):
    link = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
    return svg(f'<image xlink:href="{link}" width="100" height="100"/>').encode()


PICTURES = {
    "JPEG": located(NOISE, "JPEG", icc_profile=PROFILE),
    "progressive JPEG": located(NOISE, "JPEG", progressive=True, restart_marker_blocks=1),
    "JPEG for print": located(NOISE.convert("CMYK"), "JPEG"),
    "JPEG with XMP": saved(NOISE, "JPEG", xmp=TURNED_XMP),
    "JPEG with IPTC": with_iptc(saved(NOISE, "JPEG")),
    "JPEG with a comment": saved(NOISE, "JPEG", comment=PLACE),
    "JPEG with a film after it": saved(NOISE, "JPEG") + b"....ftypmp42" + PLACE,
    "JPEG with a second picture": located(NOISE, "MPO", save_all=True, append_images=[NOISE]),
    "PNG": located(NOISE, "PNG", icc_profile=PROFILE),
    "PNG with a palette": located(NOISE.quantize(), "PNG", transparency=0),
    "PNG with XMP": saved(NOISE, pnginfo=png_text("XML:com.adobe.xmp", TURNED_XMP)),
    "PNG with text": saved(NOISE, pnginfo=png_text("exif:GPSAreaInformation", PLACE)),
    "moving PNG": located(NOISE, "PNG", **MOVING),
    "WebP": located(NOISE, "WEBP", icc_profile=PROFILE, xmp=XMP),
    "clear WebP": saved(disc("red"), "WEBP", xmp=XMP),
    "moving WebP": located(NOISE, "WEBP", lossless=True, **MOVING),
    "GIF": saved(NOISE, "GIF", comment=PLACE, loop=0, **MOVING),
    "GIF with XMP": with_gif_xmp(saved(NOISE, "GIF")),
}


def looks(data):
    film = pictures.read_film(data, "photo")
    return [(frame.size, frame.tobytes()) for frame in film.frames], film.durations


def contents(theme):
    return {path: path.read_bytes() for path in theme.rglob("*") if path.is_file()}


@pytest.mark.parametrize("kind", PICTURES)
def test_the_maker_keeps_a_picture_as_it_looks_without_its_location(plain, kind):
    data = PICTURES[kind]
    assert PLACE in data
    name = filling.from_picture(plain, "board", data, "photo").recipe.picture
    kept = (plain / MAKER_FOLDER / name).read_bytes()
    assert PLACE not in kept
    assert looks(kept) == looks(data)
    before, after = (Image.open(io.BytesIO(each)) for each in (data, kept))
    assert set(after.getexif()) <= {ExifTags.Base.Orientation}
    assert after.info.get("icc_profile") == before.info.get("icc_profile")
    assert locations.without_location(kept) == kept


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_each_way_up_is_kept(kind):
    for orientation in range(1, 9):
        data = located(NOISE, kind, orientation)
        assert looks(locations.without_location(data)) == looks(data)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "BMP"])
def test_a_picture_with_no_notes_is_left_as_it_is(kind):
    assert locations.without_location(data := saved(NOISE, kind)) == data


def test_a_damaged_picture_loses_its_location_too():
    rng = random.Random(2)
    for data in PICTURES.values():
        for cut in [*range(40), *rng.sample(range(len(data)), 10)]:
            assert PLACE not in locations.without_location(data[:cut])
        for _ in range(10):
            damaged = bytearray(data)
            damaged[rng.randrange(60)] = rng.randrange(256)
            assert isinstance(locations.without_location(bytes(damaged)), bytes)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_drawing_loses_its_photographs_location_and_keeps_its_credit(plain, pack):
    inner = embedding(embedding(PICTURES["JPEG"]), "svg+xml")
    data = pack(inner.replace(b"</svg>", b"<metadata>CC BY Siti%s</metadata></svg>" % XMP))
    put(plain, "board.svg", data)
    before = drawn(plain).tobytes()
    assert where_located(plain)
    locations.clean_theme(plain)
    assert not where_located(plain)
    assert drawn(plain).tobytes() == before
    cleaned = (plain / "board.svg").read_bytes()
    assert b"CC BY Siti" in (cleaned if pack is bytes else gzip.decompress(cleaned))


@pytest.fixture
def old_theme(monkeypatch):
    """As release 0.1 made it: the originals as they came, and one of them in use with no steps."""
    theme = library.own_folder() / "lama"
    library.create(library.path_of("plain"), theme, "Lama")
    with monkeypatch.context() as patch:
        patch.setattr(locations, "without_location", lambda data: data)
        design = folder.read(theme)
        design = filling.from_picture(theme, "red", PICTURES["JPEG"], "a").applied_to(design)
        board = folder.keep(theme, PICTURES["WebP"], ".webp")
        folder.write(theme, design.with_steps("board", picture=board))
    assert len(where_located(theme)) == 3
    return theme


def test_cleaning_a_theme_keeps_its_looks_its_steps_and_the_age_of_its_originals(old_theme):
    recipe = record.read(old_theme)["red"].recipe
    os.utime(original := old_theme / MAKER_FOLDER / recipe.picture, (5, 5))
    board = drawn(old_theme).tobytes()
    locations.clean_theme(old_theme)
    assert not where_located(old_theme)
    assert drawn(old_theme).tobytes() == board
    assert original.stat().st_mtime == 5
    cleaned = contents(old_theme)
    locations.clean_theme(old_theme)
    assert contents(old_theme) == cleaned
    assert folder.read(old_theme).recipes["red"] == recipe


def test_a_file_that_cannot_be_cleaned_is_named_and_holds_up_no_other(old_theme, monkeypatch):
    access = os.access
    monkeypatch.setattr(os, "access", lambda p, mode: p.name != "board.webp" and access(p, mode))
    with pytest.raises(FileError, match=r"board\.webp: it is read-only"):
        locations.clean_theme(old_theme)
    assert where_located(old_theme) == ["board.webp"]


def test_a_copy_and_an_installed_theme_have_no_location(old_theme, tmp_path):
    library.create(old_theme, copy := tmp_path / "copy", "Copy")
    installed = library.install(library.arrivals(old_theme)[0], keep_both=True)
    assert not where_located(copy) and not where_located(installed)


def test_a_sweep_reaches_the_bin_and_reads_only_what_has_changed(old_theme, home, monkeypatch):
    library.delete(old_theme)
    library.create(library.path_of("plain"), other := library.own_folder() / "other", "Other")
    for _ in range(2):
        sweep.clean_every_theme()
        assert not where_located(home / "data")
    cleaned = []
    monkeypatch.setattr(locations, "clean_theme", cleaned.append)
    put(other, "red.jpg", PICTURES["JPEG"])
    sweep.clean_every_theme()
    assert cleaned == [other]


def test_a_shared_drawing_has_no_notes_and_looks_the_same(plain, tmp_path):
    body = f"""<title>Siti</title><desc>Siti</desc><metadata>Siti</metadata><!-- Siti -->
        <style>/* Siti */ [data-part] {{ fill: lime }}</style>
        <g xmlns:i="http://www.inkscape.org/namespaces/inkscape" i:label="Siti" data-name="Siti"
           aria-label="Siti" xlink:title="Siti"><title>Siti</title>
           {SQUARE.format('data-part="a"')}</g>
        <text y="50"><title>Siti</title>Pa<tspan>s</tspan><desc>Siti</desc>ang</text>"""
    put(plain, "board.svg", svg(body))
    put(plain, "red.svg", embedding(svg(body).encode(), "svg+xml"))
    export(plain, target := tmp_path / "shared.zip")
    with zipfile.ZipFile(target) as archive:
        board = archive.read("shared/board.svg")
        inner = base64.b64decode(re.search(rb'base64,([^"]*)', archive.read("shared/red.svg"))[1])
    for data in (board, inner):
        assert b"Siti" not in data
        assert b"Pa<tspan>s</tspan>ang" in data
    assert drawn(target).tobytes() == drawn(plain).tobytes()
