"""Dropping locations from all the themes of a home, such as those that an earlier version made."""

import contextlib
import hashlib
from pathlib import Path

from pasang.system import files, folders
from pasang.system.bin import Bin, BinKind
from pasang.system.errors import FileError
from pasang.themes import library, locations


def clean_every_theme() -> None:
    """Those in the bin too. A theme that is unchanged since it was last cleaned is not read."""
    record = folders.personal("cache") / "clean-themes.txt"
    known: list[str] = []
    with contextlib.suppress(FileError):
        known = files.read_text(record, files.MB).split()
    clean = []
    for folder in _theme_folders():
        with contextlib.suppress(FileError):  # It is tried again at the next launch.
            # Taken first, so that a picture that arrives meanwhile is not thought to be clean.
            fingerprint = _fingerprint(folder)
            if fingerprint not in known:
                locations.clean_theme(folder)
            clean.append(fingerprint)
    if clean != known:
        files.make_folder(record.parent)
        files.write(record, "\n".join(clean))


def _theme_folders() -> list[Path]:
    found = [theme.path for theme in library.own_themes()]
    deleted = Bin()
    for item in deleted.items():
        if item.kind is BinKind.THEME:
            with contextlib.suppress(FileError):  # It has just been put back.
                found += deleted.files_of(item)
    return found


def _fingerprint(folder: Path) -> str:
    digest = hashlib.sha256()
    with files.reporting(folder):
        for path in locations.pictures_in(folder):
            status = path.stat()
            digest.update(ascii((path, status.st_size, status.st_mtime_ns)).encode())
    return digest.hexdigest()
