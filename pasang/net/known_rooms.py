"""A player's own file for rooms: their secret, and the certificates that they have met."""

import contextlib
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock

from pasang.net import codes
from pasang.system import files
from pasang.system.text import decode

FILE = "rooms.json"

_LOCK_FILE = ".rooms.lock"
_LOCK_SECONDS = 10
_MOST_ROOMS = 200
_MOST_CERTIFICATES = 4  # For one room. Two teachers may both be called Cikgu.
_SECRET = re.compile(r"[0-9a-f]{32,}")


@dataclass
class KnownRooms:
    """A room is filed under its name and under its address, with its fingerprints."""

    secret: str = field(default_factory=codes.new_secret)
    fingerprints: dict[str, list[str]] = field(default_factory=dict)


def load(folder: Path) -> KnownRooms:
    """Read a player's file. The first time, make it, with a new secret."""
    with _locked(folder) as path:
        return _read_or_make(path)


def remember(folder: Path, labels: Iterable[str], fingerprint: str) -> None:
    """Note the certificate of a room that the player has joined."""
    with _locked(folder) as path:
        known = _read_or_make(path)
        for label in labels:
            others = [each for each in known.fingerprints.pop(label, []) if each != fingerprint]
            known.fingerprints[label] = [*others, fingerprint][-_MOST_CERTIFICATES:]
        _write(path, known)


@contextlib.contextmanager
def _locked(folder: Path) -> Iterator[Path]:
    """Two windows of one player must agree on the secret."""
    path = files.make_folder(folder) / FILE
    with files.reporting(path), FileLock(folder / _LOCK_FILE, _LOCK_SECONDS):
        yield path


def _read_or_make(path: Path) -> KnownRooms:
    """A damaged file is set aside. Its player can still have a seat moved to their new secret."""
    if path.exists():
        if known := _parse(files.read_bytes(path, files.MB)):
            return known
        files.move_to_free_name(path, path.parent, "rooms-damaged", ".json")
    known = KnownRooms()
    _write(path, known)
    return known


def _parse(data: bytes) -> KnownRooms | None:
    with contextlib.suppress(AttributeError, KeyError, RecursionError, TypeError, ValueError):
        stored = json.loads(decode(data))
        if _SECRET.fullmatch(stored["secret"]):
            rooms = stored["rooms"].items()
            fingerprints = {label: list(map(str, each)) for label, each in rooms}
            return KnownRooms(stored["secret"], fingerprints)
    return None


def _write(path: Path, known: KnownRooms) -> None:
    latest = dict(list(known.fingerprints.items())[-_MOST_ROOMS:])
    files.write_private(path, json.dumps({"secret": known.secret, "rooms": latest}, indent=1))
