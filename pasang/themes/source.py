"""The files of one theme, in a folder or an archive. Nothing outside it can be reached."""

import copy
import hashlib
import os
import posixpath
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from pasang.imaging.kinds import SUFFIXES
from pasang.system import files
from pasang.system.text import decode
from pasang.themes import archives, manifest
from pasang.themes.archives import FILE_LIMIT, TOTAL_LIMIT, ThemeFile
from pasang.themes.manifest import IMAGES, ManifestReading


class Source:
    """Names are relative, with / between folders, and are found in any letter case."""

    def __init__(self, path: Path, inner: str | None = None) -> None:
        """`inner` is one of its `themes`. Without it, an archive gives its first."""
        self.path = path
        self.outside: set[str] = set()  # Links that lead out of the folder.
        with files.reporting(path):
            is_archive = path.is_file()
            self._listed = archives.entries(path) if is_archive else dict(self._list_folder())
        self.themes = _theme_folders(self._listed)
        if inner is None:
            inner = self.themes[0] if is_archive else ""
        self._enter(inner)

    def within(self, inner: str) -> "Source":
        """Another of its `themes`, without reading an archive again."""
        other = copy.copy(self)
        other._enter(inner)
        return other

    @property
    def names(self) -> list[str]:
        """The names of the theme's files, in order."""
        return sorted(self._entries)

    @property
    def fingerprint(self) -> str:
        """Changes whenever any file does."""
        versions = [(name, file.size, file.version) for name, file in sorted(self._entries.items())]
        state = (str(self.path.absolute()), self._inner, versions)
        return hashlib.sha256(ascii(state).encode()).hexdigest()[:24]

    def find(self, name: str) -> str | None:
        """A file's name as the theme spells it, if it has that file."""
        if name in self._entries:
            return name
        # Installing changes a name that Windows forbids, and links to it must still hold.
        wanted = (name.lower(), "/".join(map(files.portable_name, name.split("/"))).lower())
        return next((known for known in self.names if known.lower() in wanted), None)

    def images(self, role: str) -> list[str]:
        """The files that could play a role, such as board. The first is used."""
        return [name for suffix in SUFFIXES if (name := self.find(role + suffix))]

    def read(self, name: str, limit: int = FILE_LIMIT) -> bytes:
        """One of its files, by the name that `find` gives."""
        if self._entries[name].size > limit:
            raise files.too_large(name, limit)
        with files.reporting(name):
            return self._entries[name].read(limit)

    def manifest_text(self) -> str:
        """Its theme.prop, or nothing if it has none."""
        name = self.find(manifest.FILE_NAME) or self.find(f"{manifest.FILE_NAME}.txt")
        return decode(self.read(name, manifest.LIMIT)) if name else ""

    def manifest(self) -> ManifestReading:
        """What its theme.prop says."""
        return manifest.read(self.manifest_text())

    def _enter(self, inner: str) -> None:
        self._inner = inner
        self._entries = {
            name.removeprefix(inner): entry
            for name, entry in self._listed.items()
            if name.startswith(inner)
        }
        if sum(entry.size for entry in self._entries.values()) > TOTAL_LIMIT:
            raise files.too_large(self.path, TOTAL_LIMIT)

    def _list_folder(self) -> Iterator[tuple[str, ThemeFile]]:
        root = self.path.resolve()
        pending = [""]
        seen = 0
        while pending:
            folder = pending.pop()
            for found in list(os.scandir(root / folder)):
                seen += 1
                archives.check_count(self.path, seen)
                name = posixpath.join(folder, found.name)
                if archives.is_litter(name):
                    continue
                if not Path(os.path.realpath(found)).is_relative_to(root):
                    self.outside.add(name.lower())
                elif found.is_dir(follow_symlinks=False):
                    pending.append(name)
                elif found.is_file():
                    read = partial(files.read_bytes, self.path / name)
                    yield name, ThemeFile(found.stat().st_size, found.stat().st_mtime_ns, read)


def _theme_folders(names: Iterable[str]) -> list[str]:
    """The folders that hold a theme, outermost first. Each ends in /, unless it is the top."""
    roles: dict[str, set[str]] = defaultdict(set)
    for name in names:
        folder = name[: name.rfind("/") + 1]
        role, suffix = posixpath.splitext(name[len(folder) :].lower())
        if role in IMAGES and suffix in SUFFIXES:
            roles[folder].add(role)
    with_board = sorted((f for f in roles if "board" in roles[f]), key=lambda f: f.count("/"))
    whole = [folder for folder in with_board if len(roles[folder]) == len(IMAGES)]
    # A folder inside a theme holds its spares, and is no second theme.
    found = whole + [f for f in with_board if f not in whole and len(roles[f]) > 1]
    outermost = [f for f in found if not any(f != o and f.startswith(o) for o in whole)]
    return outermost or with_board[:1] or list(roles)[:1] or [""]
