"""Work that is not saved yet, kept in its player's folder so that it outlives a kill.

A draft's name says which running copy writes it, as in `pattern-4312-1798552042-9f2c.json`. So a
second copy neither takes up nor removes the first one's work.
"""

import contextlib
import json
import os
import re
from collections.abc import Callable, Mapping
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeVar

from pasang.system import files
from pasang.system.errors import FileError
from pasang.system.i18n import tr

FOLDER = "drafts"  # In a player's folder.

_FORMAT = 1
_LIMIT = 4 * files.MB
_NAME = re.compile(r"[a-z]+-(?P<process>[0-9]{1,9})-(?P<began>[0-9]+)-[0-9a-f]+\.json")

Work = TypeVar("Work")


class DraftKind(StrEnum):
    """What sort of work a draft holds."""

    PATTERN = "pattern"
    THEME = "theme"


class DraftFile:
    """The draft of one editor, which exists only while there is work to keep."""

    def __init__(self, players_folder: Path, kind: DraftKind) -> None:
        self._folder = players_folder / FOLDER
        self._kind = kind
        self._path: Path | None = None

    def left_behind(self) -> list[Path]:
        """The drafts of this kind that no other running copy is writing, the latest first."""
        try:
            paths = [p for p in self._folder.glob(f"{self._kind}-*.json") if _is_abandoned(p)]
            return sorted(paths, key=lambda path: path.stat().st_mtime, reverse=True)
        except OSError:
            return []

    def take_up(self, read: Callable[[Any], Work]) -> Work | None:
        """Make the latest that was left behind this editor's own, and give what `read` makes of it.

        One that makes no sense is renamed, so that it is neither lost nor reported twice.
        """
        left = self.left_behind()
        if not left:
            return None
        latest = left[0]
        text = files.read_bytes(latest, _LIMIT)
        try:
            contents = json.loads(text)
            if contents["format"] != _FORMAT:
                raise ValueError(contents["format"])
            work = read(contents)
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
            aside = files.move_to_free_name(latest, self._folder, latest.stem, ".unread")
            cause = tr("this unsaved work is damaged, or is from a newer version of Pasang")
            raise files.fault(aside, cause) from error
        self._path = latest
        own = self._new_path()
        with contextlib.suppress(FileError):  # On a disk that cannot be written, it still opens.
            files.move(latest, own)
            self._path = own
        return work

    def store(self, contents: Mapping[str, object] | None) -> None:
        """Write the draft or, given None, remove it."""
        if contents is not None:
            self._path = self._path or self._new_path()
            files.make_folder(self._folder)
            files.write(self._path, json.dumps({"format": _FORMAT, **contents}, indent=1))
        elif self._path:
            files.remove(self._path)

    def _new_path(self) -> Path:
        process = os.getpid()
        return self._folder / f"{self._kind}-{process}-{_began(process)}-{os.urandom(2).hex()}.json"


def _is_abandoned(path: Path) -> bool:
    """In this copy only one editor of a kind is open, so an earlier one's draft counts too."""
    name = _NAME.fullmatch(path.name)
    if name is None:
        return False
    process = int(name["process"])
    return process == os.getpid() or _began(process) != int(name["began"])


def _began(process: int) -> int | None:
    """When a process started, since its number is used again. None, if it has ended."""
    import psutil  # Here, since a launch with no drafts does not need it.

    try:
        running = psutil.Process(process)
        return None if running.status() == psutil.STATUS_ZOMBIE else int(running.create_time())
    except psutil.Error:
        return None
