"""A theme drawn at one size, and the disk cache that makes the next launch quick."""

import contextlib
import dataclasses
import io
import json
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path

from pasang import files, folders, i18n
from pasang.errors import FileError
from pasang.themes.manifest import IMAGES, Manifest
from pasang.themes.source import Source

RENDER_SECONDS = 20
THUMBNAIL = 320
SIZES = (THUMBNAIL, 800, 1200, 1700, 2400, 3200)  # Of the board's longer side, in pixels.

_CACHE_VERSION = 1
_CACHED_RENDERINGS = 40


@dataclass(frozen=True)
class Art:
    """PNG data by role. A piece's image is a row of square frames."""

    manifest: Manifest
    images: dict[str, bytes]
    warnings: list[str]


class ThemeError(FileError):
    """Everything that is wrong with a theme, a line for each fault."""


def size_for(pixels: float) -> int:
    return next((size for size in SIZES if size >= pixels), SIZES[-1])


def cache_path(source: Source, size: int) -> Path:
    name = f"{_CACHE_VERSION}-{source.fingerprint}-{size}-{i18n.language()}.zip"
    return folders.personal("cache") / "themes" / name


def recall(path: Path) -> Art | None:
    try:
        with zipfile.ZipFile(path) as archive:
            settings, warnings = json.loads(archive.read("about"))
            art = Art(Manifest(**settings), {n: archive.read(n) for n in IMAGES}, warnings)
        path.touch()
    except (OSError, ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile, zlib.error):
        return None
    return art


def remember(path: Path, art: Art) -> None:
    """A cache that cannot be written costs only time."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("about", json.dumps([dataclasses.asdict(art.manifest), art.warnings]))
        for name, data in art.images.items():
            archive.writestr(name, data)
    with contextlib.suppress(OSError, FileError):
        files.write(files.make_folder(path.parent) / path.name, packed.getvalue())
        by_age = sorted(path.parent.glob("*.zip"), key=lambda cached: cached.stat().st_mtime)
        for stale in by_age[:-_CACHED_RENDERINGS]:
            stale.unlink()
