"""Listing what a zip or a tar archive holds, within a theme's limits. Nothing is written out."""

import posixpath
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import IO, Any, NamedTuple

from pasang.system import files, zips
from pasang.system.errors import FileError
from pasang.system.files import MB, fault
from pasang.system.i18n import tr
from pasang.system.text import quoted

FILE_LIMIT = 32 * MB
TOTAL_LIMIT = 200 * MB
MOST_FILES = 2000
SUFFIXES = (".zip", ".tar.gz", ".tar.bz2", ".tgz", ".tbz2")

_TAR_HEADERS = 8 * MB  # Room for what a tar holds besides its files.


class ThemeFile(NamedTuple):
    """One file. Its version changes whenever it does, and `read` is given a limit in bytes."""

    size: int
    version: int
    read: Callable[[int], bytes]


def stem(path: Path) -> str:
    """An archive's name without its suffix, which may be double."""
    suffix = next((s for s in SUFFIXES if path.name.lower().endswith(s)), path.suffix)
    return path.name[: len(path.name) - len(suffix)]


def entries(path: Path) -> dict[str, ThemeFile]:
    """The files in an archive, by name, without its litter."""
    if path.stat().st_size > TOTAL_LIMIT:
        raise files.too_large(path, TOTAL_LIMIT)
    found = {}
    for written, entry in _list(path):
        name = written.replace("\\", "/")
        if name.startswith("/") or ".." in name.split("/") or ":" in name:
            cause = tr("{name} would be unpacked outside the theme", name=quoted(name))
            raise fault(path, cause)
        plain_name = posixpath.normpath(name)
        if not name.endswith("/") and not is_litter(plain_name):
            found[plain_name] = entry
    return found


def is_litter(name: str) -> bool:
    """Whether a file is hidden, or was put there by the system."""
    return any(part.startswith(".") or part == "__MACOSX" for part in name.split("/"))


def check_count(path: Path, count: int) -> None:
    """Raise if a theme has too many files."""
    if count > MOST_FILES:
        raise fault(path, tr("it holds more than {n} files", n=MOST_FILES))


def _list(path: Path) -> Iterator[tuple[str, ThemeFile]]:
    with path.open("rb") as file:
        start = file.read(2)
    if start == b"\x1f\x8b":
        import gzip

        return _list_tar(path, gzip.open)
    if start == b"BZ":
        import bz2

        return _list_tar(path, bz2.open)
    return _list_zip(path)


def _unsound(path: Path) -> FileError:
    return fault(path, tr("it is not a theme's folder, or a sound zip, tar.gz or tar.bz2"))


def _list_zip(path: Path) -> Iterator[tuple[str, ThemeFile]]:
    try:
        with zipfile.ZipFile(path) as archive:
            listed = archive.infolist()
    except zips.FAULTS as error:
        raise _unsound(path) from error
    check_count(path, len(listed))
    for member in listed:
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise fault(path, tr("it uses an unusual compression; zip it again"))
        yield (
            member.filename,
            ThemeFile(member.file_size, member.CRC, partial(_unzip, path, member)),
        )


def _unzip(path: Path, member: zipfile.ZipInfo, limit: int) -> bytes:
    try:
        with zipfile.ZipFile(path) as archive, archive.open(member) as file:
            return file.read(limit)
    except zips.FAULTS as error:
        raise zips.not_unpacked(member.filename, error) from error


class _Metered:
    """Stops an unpacked stream at the limit, since a tar's headers too can be of any size."""

    def __init__(self, path: Path, stream: IO[bytes]) -> None:
        self._path = path
        self._stream = stream

    def read(self, size: int) -> bytes:
        """As a file's `read` does."""
        if self._stream.tell() > TOTAL_LIMIT + _TAR_HEADERS:
            raise files.too_large(self._path, TOTAL_LIMIT)
        return self._stream.read(size)


def _list_tar(path: Path, unpack: Callable[[Path], Any]) -> Iterator[tuple[str, ThemeFile]]:
    """A tar can only be read from end to end, so its files are held in memory. Links are left."""
    import tarfile

    total = 0
    try:
        with unpack(path) as stream:
            metered: Any = _Metered(path, stream)
            with tarfile.open(fileobj=metered, mode="r|") as archive:
                for count, member in enumerate(archive, 1):
                    check_count(path, count)
                    total += abs(member.size)
                    if total > TOTAL_LIMIT:
                        raise files.too_large(path, TOTAL_LIMIT)
                    if member.isfile() and (file := archive.extractfile(member)):
                        yield member.name, _held(file.read())
            while metered.read(MB):  # The checksum comes last.
                pass
    except (tarfile.TarError, OSError, *zips.FAULTS) as error:
        raise _unsound(path) from error


def _held(data: bytes) -> ThemeFile:
    return ThemeFile(len(data), zlib.crc32(data), lambda _: data)
