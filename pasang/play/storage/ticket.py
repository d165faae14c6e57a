"""What a player needs to get back into a room after the program has ended unexpectedly."""

import contextlib
import json
import time
from pathlib import Path
from typing import NamedTuple

from pasang import files
from pasang.errors import FileError
from pasang.play.storage.profiles import Profile

GOOD_FOR_SECONDS = 3 * 3600


class Ticket(NamedTuple):
    """It holds no password. A host has one too, but its room went down with it."""

    host: str
    port: int
    name: str
    token: str
    encrypted: bool
    certificate: str
    was_hosting: bool


def path_of(profile: Profile) -> Path:
    return profile.folder / "ticket.json"


def read(path: Path) -> Ticket | None:
    """One that is damaged or old is no ticket: the player then joins by hand."""
    with contextlib.suppress(OSError, FileError, ValueError, TypeError, RecursionError):
        ticket = Ticket(**json.loads(files.read_text(path, files.MB)))
        is_whole = list(map(type, ticket)) == list(Ticket.__annotations__.values())
        is_fresh = abs(time.time() - path.stat().st_mtime) < GOOD_FOR_SECONDS
        if is_whole and is_fresh and 0 < ticket.port < 65536 and ticket.host.isprintable():
            return ticket
    return None


def write(path: Path, ticket: Ticket | None) -> None:
    if ticket:
        files.make_folder(path.parent)
        files.write(path, json.dumps(ticket._asdict()))
    else:
        with files.reporting(path):
            path.unlink(missing_ok=True)
