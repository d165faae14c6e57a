"""The files of one theme, in a folder or a zip. Nothing outside it can be reached."""

import hashlib
import os
import posixpath
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pasang import files, zips
from pasang.files import MB, fault
from pasang.i18n import tr
from pasang.themes import manifest
from pasang.themes.manifest import Manifest

FILE_LIMIT = 32 * MB
TOTAL_LIMIT = 200 * MB
MOST_FILES = 2000


class _Entry(NamedTuple):
    size: int
    version: int


class Source:
    """Names are relative, with / between folders, and are found in any letter case."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._entries: dict[str, _Entry] = {}
        self.outside: set[str] = set()  # Links that lead out of the folder.
        total = 0
        with files.reporting(path):
            self._zipped = path.is_file()
            for name, entry in self._list_zip() if self._zipped else self._list_folder():
                self._entries[name] = entry
                total += entry.size
                if total > TOTAL_LIMIT:
                    raise files.too_large(path, TOTAL_LIMIT)

    @property
    def names(self) -> list[str]:
        return sorted(self._entries)

    @property
    def fingerprint(self) -> str:
        """Changes whenever any file does."""
        state = (str(self.path.absolute()), sorted(self._entries.items()))
        return hashlib.sha256(ascii(state).encode()).hexdigest()[:24]

    def version(self, name: str) -> int:
        return self._entries[name].version

    def find(self, name: str) -> str | None:
        if name in self._entries:
            return name
        # Installing changes a name that Windows forbids, and links to it must still hold.
        wanted = (name.lower(), "/".join(map(files.portable_name, name.split("/"))).lower())
        return next((known for known in self.names if known.lower() in wanted), None)

    def images(self, role: str) -> list[str]:
        """The files that could play a role, such as board. The first is used."""
        return [name for suffix in (".svg", ".png") if (name := self.find(role + suffix))]

    def read(self, name: str, limit: int = FILE_LIMIT) -> bytes:
        if self._entries[name].size > limit:
            raise files.too_large(name, limit)
        with files.reporting(name):
            if not self._zipped:
                return files.read_bytes(self.path / name, limit)
            try:
                with (
                    zipfile.ZipFile(self.path) as archive,
                    archive.open(self._members[name]) as file,
                ):
                    return file.read(limit)
            except zips.FAULTS as error:
                raise zips.not_unpacked(name, error) from error

    def manifest_text(self) -> str:
        name = self.find(manifest.FILE_NAME) or self.find(f"{manifest.FILE_NAME}.txt")
        return files.decode(self.read(name, manifest.LIMIT)) if name else ""

    def manifest(self) -> tuple[Manifest, list[str]]:
        return manifest.read(self.manifest_text())

    def _check_count(self, count: int) -> None:
        if count > MOST_FILES:
            raise fault(self.path, tr("it holds more than {n} files", n=MOST_FILES))

    def _list_folder(self) -> Iterator[tuple[str, _Entry]]:
        root, pending, seen = self.path.resolve(), [""], 0
        while pending:
            folder = pending.pop()
            for found in list(os.scandir(root / folder)):
                seen += 1
                self._check_count(seen)
                name = posixpath.join(folder, found.name)
                if _is_litter(name):
                    continue
                if not Path(os.path.realpath(found)).is_relative_to(root):
                    self.outside.add(name.lower())
                elif found.is_dir(follow_symlinks=False):
                    pending.append(name)
                elif found.is_file():
                    yield name, _Entry(found.stat().st_size, found.stat().st_mtime_ns)

    def _list_zip(self) -> Iterator[tuple[str, _Entry]]:
        if self.path.stat().st_size > TOTAL_LIMIT:
            raise files.too_large(self.path, TOTAL_LIMIT)
        try:
            with zipfile.ZipFile(self.path) as archive:
                listed = archive.infolist()
        except zips.FAULTS as error:
            raise fault(self.path, tr("it is not a theme's folder or a sound zip")) from error
        self._check_count(len(listed))
        members = {}
        for member in listed:
            name = member.filename.replace("\\", "/")
            if name.startswith("/") or ".." in name.split("/") or ":" in name:
                cause = tr("{name} would be unpacked outside the theme", name=files.quoted(name))
                raise fault(self.path, cause)
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise fault(self.path, tr("it uses an unusual compression; zip it again"))
            if not name.endswith("/") and not _is_litter(name := posixpath.normpath(name)):
                members[name] = member
        boards = [n for n in members if posixpath.basename(n).lower() in ("board.svg", "board.png")]
        top = min(boards, key=lambda name: name.count("/"), default="")
        prefix = top[: top.rfind("/") + 1]
        self._members = {
            n.removeprefix(prefix): m for n, m in members.items() if n.startswith(prefix)
        }
        for name, member in self._members.items():
            yield name, _Entry(member.file_size, member.CRC)


def _is_litter(name: str) -> bool:
    return any(part.startswith(".") or part == "__MACOSX" for part in name.split("/"))
