"""Where each player's settings and store are.

The first profile has the places that were there before there were profiles. Each later one has
a folder. Patterns and themes are shared. A name and a picture are settings, so no list is kept.
"""

import contextlib
import os
import re
import shutil
import time
from pathlib import Path
from typing import NamedTuple

from pasang import files, folders

_FOLDER = "profiles"
_ID = re.compile(r"[0-9a-f]{16}")
# All that is the first profile's alone, among the shared files.
_OF_THE_FIRST = ("backups", "history", "record.txt", "ticket.json", "rooms*.json", "games*.sqlite*")


class Profile(NamedTuple):
    """The first has an empty id."""

    id: str = ""

    @property
    def folder(self) -> Path:
        data = folders.personal("data")
        return data / _FOLDER / self.id if self.id else data

    @property
    def settings_path(self) -> Path:
        return (self.folder if self.id else folders.personal("config")) / "settings.json"


def everyone() -> list[Profile]:
    """In the order in which they were made. There is always one."""
    found: list[Profile] = []
    with contextlib.suppress(OSError):
        names = sorted(
            path.name for path in (Profile().folder / _FOLDER).iterdir() if path.is_dir()
        )
        found = [Profile(name) for name in names if _ID.fullmatch(name)]
    has_first = not found or Profile().settings_path.exists() or any(_files_of_the_first())
    return [Profile()] * has_first + found


def current() -> Profile:
    """The one that was chosen last."""
    known, last = everyone(), Profile()
    with contextlib.suppress(OSError):
        last = Profile(_current_path().read_text(errors="replace").strip())
    return last if last in known else known[0]


def make_current(profile: Profile) -> None:
    files.make_folder(_current_path().parent)
    files.write(_current_path(), profile.id)


def create() -> Profile:
    # Ids sort by time, and differ even if two running copies make one in the same second.
    profile = Profile(f"{int(time.time() * 1000):012x}{os.urandom(2).hex()}")
    files.make_folder(profile.folder)
    return profile


def delete(profile: Profile) -> None:
    own = [profile.folder] if profile.id else [*_files_of_the_first(), profile.settings_path]
    for path in own:
        with files.reporting(path):
            if path.is_dir():
                files.patiently(lambda: shutil.rmtree(path))  # noqa: B023  It is called at once.
            else:
                path.unlink(missing_ok=True)


def shared_folder(own_folder: Path) -> Path:
    """Where the patterns and themes are, given a profile's folder."""
    is_later = own_folder.parent.name == _FOLDER and _ID.fullmatch(own_folder.name)
    return own_folder.parents[1] if is_later else own_folder


def _files_of_the_first() -> list[Path]:
    return [path for pattern in _OF_THE_FIRST for path in Profile().folder.glob(pattern)]


def _current_path() -> Path:
    return folders.personal("config") / "profile.txt"
