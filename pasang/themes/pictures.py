"""Opening pictures made of pixels, within limits."""

import io
import struct
import warnings
import zlib

from PIL import Image, ImageOps, UnidentifiedImageError

from pasang.files import fault
from pasang.i18n import tr

MOST_PIXELS = 64_000_000

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, struct.error, zlib.error)


def open_picture(data: bytes, name: str) -> Image.Image:
    """The whole picture, decoded. Its size is checked first, from its header."""
    too_many = fault(name, tr("it has more than the limit of 64 megapixels"))
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(data), formats=_FORMATS)
        if picture.width * picture.height > MOST_PIXELS:
            raise too_many
        picture.load()
    except Image.DecompressionBombError:
        raise too_many from None
    except UnidentifiedImageError:
        raise fault(name, tr("it is not a PNG picture, or it is damaged")) from None
    except _DAMAGE as error:
        raise fault(name, tr("it is damaged: {cause}", cause=error)) from error
    return picture


def as_shown(picture: Image.Image) -> Image.Image:
    """Upright, and in 8-bit colour with transparency."""
    if picture.mode.startswith("I"):  # Converting 16-bit grey would clip it, not scale it.
        picture = picture.convert("I").point(lambda level: level * (1 / 257))
    return (ImageOps.exif_transpose(picture) or picture).convert("RGBA")


def png_bytes(picture: Image.Image) -> bytes:
    saved = io.BytesIO()
    picture.save(saved, "PNG", compress_level=1)
    return saved.getvalue()
