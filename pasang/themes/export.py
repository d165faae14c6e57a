"""Packing a theme to share: only what it uses, no larger than it needs, and with no metadata."""

import io
import re
import zipfile
from pathlib import Path

from pasang.imaging import pictures
from pasang.imaging.pictures import Film
from pasang.system import files
from pasang.themes import archives, manifest
from pasang.themes.drawing import Drawing
from pasang.themes.library import Theme
from pasang.themes.manifest import IMAGES
from pasang.themes.original import SINGLE, Original, squared
from pasang.themes.render import file_for
from pasang.themes.source import Source

LONGEST_BOARD = 2400
LONGEST_PIECE = 512

_LICENCE = re.compile(r"(?i)(licen[cs]e|copying)(\.txt|\.md)?")  # It may have to go with the art.


def export(path: Path, target: Path) -> None:
    """Write the theme at `path` as a zip."""
    source = Source(path)
    contents = {name: source.read(name) for name in source.names if _LICENCE.fullmatch(name)}
    text = source.manifest_text()
    settings, _ = manifest.read(text)
    values: dict[str, str | None] = {"name": Theme.at(path).name}
    for role in IMAGES:
        suffix, data, frames = _shareable(source, role, settings.frames.get(role))
        contents[role + suffix] = data
        if role in settings.frames or frames > 1:
            values[f"{role}-frames"] = str(frames)
    contents[manifest.FILE_NAME] = manifest.with_values(text, values).encode()
    folder = files.safe_name(archives.stem(target))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in contents.items():
            archive.writestr(f"{folder}/{name}", data)
    files.write(target, packed.getvalue())


def _shareable(source: Source, role: str, stated: int | None) -> tuple[str, bytes, int]:
    """The file's suffix and bytes, and how many frames its strip has."""
    name = file_for(source, role)
    data = source.read(name)
    original = Original(data, name, source)
    sheet = SINGLE if role == "board" else original.strip(stated)
    count = max(sheet)
    longest = LONGEST_BOARD if role == "board" else LONGEST_PIECE
    if original.drawing:
        # A picture inside a drawing may be larger than the page, or hold the whole strip.
        largest = max(longest * count, 2 * LONGEST_PIECE)
        return ".svg", Drawing(data, name, source, share_at=largest).file(), count
    film = original.draw(longest, sheet, enlarge=False)
    if role == "board":
        is_photograph = not name.lower().endswith((".png", ".gif")) or max(original.size) > longest
        suffix, data = pictures.encoded(Film(film.frames[:1]), as_photograph=is_photograph)
        return suffix, data, 1
    _, down = sheet
    if down > 1:  # Laid across, tall frames could still make a strip that runs down.
        side = max(film.frames[0].size)
        film = Film([squared(frame, side) for frame in film.frames])
    suffix, data = pictures.encoded(film)
    return suffix, data, count
