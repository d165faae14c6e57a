"""Small pictures and themes for tests to build on."""

import base64
import gzip
import io
import re
import zipfile

from PIL import ExifTags, Image, ImageDraw

from pasang.themes.render import render
from pasang.themes.source import Source

RED, GREEN, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 0, 0)
NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
SQUARE = '<rect width="100" height="100" fill="red" {}/>'
PLACE = b"Kampong Ayer"
LEFT = '<rect width="50" height="100" fill="white"/>'


def svg(body, box="0 0 100 100"):
    return f'<svg {NAMESPACES} viewBox="{box}">{body}</svg>'


def png(size, colour=GREEN):
    Image.new("RGBA", size, colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def drawn(path, role="board"):
    return Image.open(io.BytesIO(render(Source(path), 200).images[role]))


def zipped(folder, extra=()):
    with zipfile.ZipFile(
        path := folder.parent / "shared.zip", "w", zipfile.ZIP_DEFLATED
    ) as archive:
        for file in folder.iterdir():
            archive.write(file, f"inner/{file.name}")
        for name, data in extra:
            archive.writestr(name, data)
    return path


def saved(picture, kind="PNG", **options):
    picture.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def located(picture, kind, orientation=6, **options):
    """As a phone saves it: on its side, and with the place where it was taken."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.IFD.GPSInfo] = {
        ExifTags.GPS.GPSLatitude: (4, 53, 0),
        ExifTags.GPS.GPSAreaInformation: PLACE,
    }
    return saved(picture, kind, exif=exif.tobytes(), **options)


def where_located(folder):
    """The names of the files that hold the place, even in a picture inside a drawing."""

    def holds_place(data):
        data = gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data
        inside = map(base64.b64decode, re.findall(rb'base64,([^"]*)', data))
        return PLACE in data or any(map(holds_place, inside))

    paths = (path for path in folder.rglob("*") if path.is_file())
    return [path.name for path in paths if holds_place(path.read_bytes())]


def disc(colour, size=(100, 100), ground=CLEAR, radius=40, edge=None):
    picture = Image.new("RGBA", size, ground)
    x, y = size[0] // 2, size[1] // 2
    ImageDraw.Draw(picture).ellipse(
        (x - radius, y - radius, x + radius, y + radius), colour, edge, 2
    )
    return picture


def put(theme, name, data):
    """In place of the theme's image for that role."""
    for old in theme.glob(f"{name.partition('.')[0]}.*"):
        old.unlink()
    (theme / name).write_bytes(data.encode() if isinstance(data, str) else data)


def problems(theme):
    return render(Source(theme), 400).problems


def near(pixel, colour, within=24):
    return all(abs(a - b) <= within for a, b in zip(pixel, colour, strict=False))
