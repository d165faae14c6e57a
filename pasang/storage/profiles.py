"""Who the players are, and where each one's settings and store lie.

The first player has the places that were there before there were profiles. Each later one has a
folder, named by their id. Patterns and themes are shared. A name and a picture are settings, so no
list is kept.
"""

import contextlib
import os
import re
import time
from pathlib import Path
from typing import NamedTuple

from pasang.system import files, folders
from pasang.system.errors import FileError, PasangError
from pasang.system.i18n import tr

PLAYER_ID = re.compile(r"[0-9a-f]{16}")

_FOLDER = "profiles"
_ID_FILE = "player.txt"
# All that is the first player's alone, among the shared files.
_OF_THE_FIRST = (
    _ID_FILE,
    "games*.sqlite*",
    "backups",
    "drafts",
    "history",
    "record.txt",
    "rooms*.json",
    "ticket.json",
)


class Profile(NamedTuple):
    """One player's files. The first player's `folder_name` is empty.

    `home` is for reading another home than the one in use. It holds both settings and data.
    """

    folder_name: str = ""
    home: Path | None = None

    @property
    def folder(self) -> Path:
        """Where the player's store is."""
        data = data_folder(self.home)
        return data / _FOLDER / self.folder_name if self.folder_name else data

    @property
    def settings_path(self) -> Path:
        """Where the player's settings are."""
        if self.folder_name or self.home:
            return self.folder / "settings.json"
        return folders.personal("config") / "settings.json"

    @property
    def id(self) -> str:
        """The same for life, on every computer. It is empty until the first player is given one."""
        if self.folder_name:
            return self.folder_name
        with contextlib.suppress(OSError):
            stored = (self.folder / _ID_FILE).read_text(errors="replace").strip()
            if PLAYER_ID.fullmatch(stored):
                return stored
        return ""

    @property
    def own_paths(self) -> list[Path]:
        """The files and folders that are this player's alone."""
        if self.folder_name:
            return [self.folder]
        paths = [path for pattern in _OF_THE_FIRST for path in self.folder.glob(pattern)]
        return [*paths, self.settings_path] if self.settings_path.exists() else paths


def data_folder(home: Path | None = None) -> Path:
    """Where the shared patterns, themes and tournaments are."""
    return home or folders.personal("data")


def everyone(home: Path | None = None) -> list[Profile]:
    """In the order in which they were made. There is always one."""
    first = Profile("", home)
    names: list[str] = []
    with contextlib.suppress(OSError):
        names = sorted(path.name for path in (first.folder / _FOLDER).iterdir() if path.is_dir())
    later = [Profile(name, home) for name in names if PLAYER_ID.fullmatch(name)]
    if later and not first.own_paths:
        return later  # The first has been deleted.
    return [first, *later]


def current() -> Profile:
    """The one that was chosen last."""
    known = everyone()
    last = Profile()
    with contextlib.suppress(OSError):
        last = Profile(_current_path().read_text(errors="replace").strip())
    return last if last in known else known[0]


def check_is_here(profile: Profile) -> None:
    """Another window may have deleted them. Writing to their files would bring back a ghost."""
    if profile not in everyone(profile.home):
        raise PasangError(tr("That player is no longer here."))


def make_current(profile: Profile) -> None:
    """Choose who the next launch opens as."""
    files.make_folder(_current_path().parent)
    files.write(_current_path(), profile.folder_name)


def new_id() -> str:
    """Ids sort by time, and differ even if two running copies make one at the same moment."""
    return f"{int(time.time() * 1000):012x}{os.urandom(2).hex()}"


def create() -> Profile:
    """Make the folder of a new player."""
    profile = Profile(new_id())
    files.make_folder(profile.folder)
    return profile


def ensure_id(profile: Profile) -> str:
    """A player's id, which is made if need be. On a disk that refuses that, it is empty."""
    if not profile.id:
        with contextlib.suppress(FileError):
            set_id_of_first(profile, new_id())
    return profile.id


def set_id_of_first(first: Profile, player_id: str) -> None:
    """Say who the first player is."""
    files.write(files.make_folder(first.folder) / _ID_FILE, f"{player_id}\n")


def _current_path() -> Path:
    return folders.personal("config") / "profile.txt"
