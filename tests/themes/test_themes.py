import dataclasses
import io
import re
import socket
import subprocess
import sys

import pytest
from PIL import Image, ImageChops, ImageStat
from support import ROOT, saved_forms
from theme_parts import CLEAR, GREEN, LEFT, NAMESPACES, RED, SQUARE, drawn, png, svg, zipped

from pasang import FileError, PasangError
from pasang.jobs import theme_tasks
from pasang.system import workers
from pasang.themes import art, library, manifest
from pasang.themes.export import export
from pasang.themes.layout import Grid
from pasang.themes.render import render
from pasang.themes.source import Source
from pasang.themes.svg import parse as parse_svg


@pytest.mark.parametrize("name", library.BUILT_IN)
def test_the_built_in_themes_are_sound_and_credited(pasang, name):
    assert pasang("theme", "check", name) == (0, "ok\n", "")
    about = library.Theme.at(library.find(name)).manifest
    assert about.name and about.author and about.licence == "CC0 1.0"


def test_woodens_file_documents_every_key():
    text = (ROOT / "themes/wooden/theme.prop").read_text()
    keys = {field.name.replace("_", "-") for field in dataclasses.fields(manifest.Manifest)}
    keys = keys - {"frames", "corners"} | {"corner-a11", "blue-frames"}
    assert keys <= set(re.findall(r"(?m)^(?:# )?([\w-]+) =", text))


def test_any_mix_of_formats_in_any_letter_case(theme):
    (theme / "board.svg").unlink()
    (theme / "Board.PNG").write_bytes(png((300, 200)))
    board = drawn(theme)
    assert (board.size, board.getpixel((5, 5))) == ((200, 133), GREEN)
    assert drawn(zipped(theme, [("__MACOSX/._board.png", "")])).tobytes() == board.tobytes()


@pytest.mark.parametrize(
    ("size", "prop", "frames"),
    [((400, 20), "", 20), ((20, 400), "", 20), ((90, 20), "red-frames = 3", 3), ((30, 20), "", 1)],
)
def test_strips(theme, size, prop, frames):
    (theme / "red.svg").unlink()
    (theme / "red.png").write_bytes(png(size))
    (theme / "theme.prop").write_text(prop)
    strip = drawn(theme, "red")
    assert strip.width == frames * strip.height


@pytest.mark.parametrize(
    ("body", "left", "right"),
    [
        (f'<clipPath id="c">{LEFT}</clipPath>' + SQUARE.format('clip-path="url(#c)"'), RED, CLEAR),
        (f'<mask id="m">{LEFT}</mask>' + SQUARE.format('mask="url(#m)"'), RED, CLEAR),
        (
            '<pattern id="a" width="100" height="100" patternUnits="userSpaceOnUse">'
            '<rect width="50" height="100" fill="lime"/></pattern><pattern id="b" xlink:href="#a"/>'
            '<rect width="100" height="100" fill="url(#b)"/>',
            GREEN,
            CLEAR,
        ),
        (
            '<filter id="f" width="3"><feDropShadow dx="50" dy="0" stdDeviation="0" '
            'flood-color="lime"/></filter>'
            '<rect width="50" height="100" fill="red" filter="url(#f)"/>',
            RED,
            GREEN,
        ),
        ('<image xlink:href="my%20art/leaf.png" width="50" height="100"/>', GREEN, CLEAR),
        ('<image href="C:\\Users\\Siti\\Tile.png" width="50" height="100"/>', GREEN, CLEAR),
        ("<style>svg{--c:lime}rect{fill:var(--c)}</style>" + LEFT, GREEN, CLEAR),
    ],
    ids=["clip", "mask", "pattern", "shadow", "link", "artist's path", "variable"],
)
def test_what_a_browser_draws(theme, body, left, right):
    (theme / "my art").mkdir()
    for name in ("my art/leaf.png", "tile.png"):
        (theme / name).write_bytes(png((10, 20)))
    (theme / "board.svg").write_text(svg(body))
    board = drawn(theme)
    assert (board.getpixel((50, 100)), board.getpixel((150, 100))) == (left, right)


EXPORTS = {
    "Illustrator": '<?xml version="1.0" encoding="iso-8859-1"?>\n<!-- Generator: café -->\n'
    '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [\n'
    '<!ENTITY ns_svg "http://www.w3.org/2000/svg"><!ENTITY st0 "fill:red;">]>\n'
    '<svg xmlns="&ns_svg;" width="100px" height="100px"><switch><foreignObject '
    'requiredExtensions="x"/><g><rect width="100" height="100" style="&st0;"/></g></switch></svg>',
    "Inkscape": f'<svg {NAMESPACES} xmlns:sodipodi="urn:sodipodi" width="210mm" height="210mm" '
    f'viewBox="0 0 100 100">\n<sodipodi:namedview/>{SQUARE.format("")}</svg>',
}


@pytest.mark.parametrize("editor", EXPORTS)
def test_files_as_editors_save_them(theme, editor):
    for data in saved_forms(EXPORTS[editor]).values():
        (theme / "board.svg").write_bytes(data)
        assert drawn(theme).getcolors() == [(200 * 200, RED)]


@pytest.mark.parametrize("encoding", ["shift_jis", "iso-8859-2", "utf-8"])
def test_a_drawings_words_are_read_in_the_encoding_that_it_declares(encoding):
    words = "将棋" if encoding == "shift_jis" else "Łódź"
    text = f'<?xml version="1.0" encoding="{encoding}"?>' + svg(f"<text>{words}</text>")
    assert "".join(parse_svg(text.encode(encoding), "a.svg").itertext()) == words


def test_theme_prop_as_people_type_it(theme):
    text = "NAME: Café <b>\nLicense = CC0\nMarks = C08040\nToken_Size = 0,9\n"
    text += "sparkle = 3\nkas-size = big\n"
    for data in saved_forms(text).values():
        (theme / "Theme.prop").write_bytes(data)
        read, warnings = Source(theme).manifest()
        assert read == manifest.Manifest("Café <b>", "", "CC0", marks="#ffc08040", token_size=0.9)
        assert "“sparkle” is not known" in warnings[0] and "“big” is not a number" in warnings[1]


def test_the_grid_may_lie_in_perspective():
    grid = Grid(corners := [(30, 10), (70, 10), (95, 90), (5, 90)])
    for corner, point in zip(corners, [(0, 10), (10, 10), (10, 0), (0, 0)], strict=True):
        assert grid.place(*point) == pytest.approx(corner)
    assert grid.step_at(5, 10) < grid.step_at(5, 0)


def _huge_png():
    Image.new("1", (9000, 9000)).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


BAD_IMAGES = {
    "it is missing": ("red.txt", b""),
    "red.svg: it is empty": ("red.svg", b" \n"),
    "red.svg, line 2: it is damaged": ("red.svg", b"<svg>\n<g></svg>"),
    "red.svg: it is blank": ("red.svg", svg("").encode()),
    "red.svg: it is not an SVG": ("red.svg", b"<html/>"),
    "red.svg: it has no size": ("red.svg", b"<svg/>"),
    "red.png: it is not a picture": ("red.png", b"hello"),
    "red.png: it is damaged": ("red.png", png((300, 300))[:-200]),
    "limit of 64 megapixels": ("red.png", _huge_png()),
    "limit of 32 MB": ("red.svg", b" " * (33 << 20)),
    "XML entity": ("red.svg", b'<!DOCTYPE s [<!ENTITY a "x"><!ENTITY b "&a;&a;">]><svg>&b;</svg>'),
    "more than 120 frames": ("red.png", png((1300, 10))),
}


@pytest.mark.parametrize("fault", BAD_IMAGES)
def test_a_bad_image_is_named_with_its_cause(theme, fault):
    (theme / "red.svg").unlink()
    name, data = BAD_IMAGES[fault]
    (theme / name).write_bytes(data)
    (theme / "black.svg").write_text("")
    with pytest.raises(FileError) as problems:
        drawn(theme)
    assert fault in str(problems.value) and "black.svg: it is empty" in str(problems.value)


def test_a_theme_reads_nothing_outside_its_folder(theme, tmp_path):
    (secret := tmp_path / "secret.png").write_bytes(png((9, 9)))
    (theme / "link.png").symlink_to(secret)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/secret.png"
        for link in ("../secret.png", secret, secret.as_uri(), "link.png", url):
            (theme / "board.svg").write_text(svg(f'<image href="{link}" width="9" height="9"/>'))
            with pytest.raises(FileError, match="not in the theme's folder"):
                drawn(theme)
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_a_theme_that_takes_too_long_is_stopped(theme):
    noise = '<filter id="f"><feTurbulence baseFrequency="1" numOctaves="20"/></filter>'
    (theme / "board.svg").write_text(svg(noise + SQUARE.format('filter="url(#f)"') * 2000))
    with pytest.raises(PasangError, match=r"board\.svg: it could not be drawn within the limit"):
        workers.call(theme_tasks.draw_theme, theme, 1200, 2)


def test_a_zip_writes_nothing_outside_and_unpacks_within_limits(pasang, theme, home):
    for extra, cause in (
        ([("../escaped.txt", "x")], "outside the theme"),
        ([(f"inner/{n}.bin", bytes(30 << 20)) for n in range(7)], "limit of 200 MB"),
    ):
        status, _, errors = pasang("theme", "install", zipped(theme, extra))
        assert status == 1 and cause in errors
    assert not (home / "data").exists()


def test_installing_replaces_nothing_unasked(pasang, theme):
    assert pasang("theme", "install", zipped(theme))[0] == 0
    (theme / "theme.prop").write_text("name = Second")
    status, _, errors = pasang("theme", "install", zipped(theme))
    assert status == 1 and "--replace" in errors and "Second" not in pasang("theme", "list")[1]
    assert pasang("theme", "install", zipped(theme), "--replace")[0] == 0
    assert "Second" in pasang("theme", "list")[1]


@pytest.mark.parametrize("original", ["plain", "night-sky"])
def test_a_new_theme_has_a_guide_that_the_game_hides(pasang, tmp_path, original):
    folder = tmp_path / "Mine"
    assert pasang("theme", "new", folder, "--from", original)[0] == 0
    assert any("pasang-guide" in file.read_text() for file in folder.glob("*.svg"))
    assert drawn(folder).tobytes() == drawn(library.find(original)).tobytes()
    export(folder, tmp_path / "mine.zip")
    assert library.Theme.at(tmp_path / "mine.zip").name == "Mine"
    assert "already holds files" in pasang("theme", "new", folder)[2]


def test_a_damaged_cache_is_drawn_afresh(theme):
    first = theme_tasks.draw_theme(print, theme, 320)
    whole = (cached := art.cache_path(Source(theme), 320)).read_bytes()
    assert art.recall(cached) == first
    flipped = [whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in (0, 40, -30)]
    for damaged in (b"", whole[:-9], *flipped):
        cached.write_bytes(damaged)
        assert art.recall(cached) is None
        assert theme_tasks.draw_theme(print, theme, 320) == first


@pytest.mark.parametrize("saved_as", ["windows-1256", "utf-8", "utf-16"])
def test_arabic_in_a_drawing_that_declares_windows_1256(saved_as):
    text = '<?xml version="1.0" encoding="windows-1256"?>' + svg("<text>بروني</text>")
    assert parse_svg(text.encode(saved_as), "board.svg")[0].text == "بروني"


def test_the_first_picture_is_the_default_theme_as_it_is_now():
    shipped, fresh = art.shipped_art(), render(Source(library.default_path()), art.SHIPPED_SIZE)
    assert shipped.manifest == fresh.manifest
    for role in manifest.IMAGES:
        old, new = (Image.open(io.BytesIO(each.images[role])) for each in (shipped, fresh))
        assert old.size == new.size
        # Another version of the renderer may round an edge differently.
        change = ImageChops.difference(old.convert("RGBa"), new.convert("RGBa"))
        assert max(ImageStat.Stat(change).rms) < 1, "run python -m tools.art"


def test_the_first_picture_needs_no_heavy_library():
    script = "import sys; from pasang.themes import art; art.shipped_art(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "pasang.themes.art" in loaded and not {"numpy", "PIL", "resvg_py"} & set(loaded)
