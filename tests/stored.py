"""What the program has stored, read as the next launch would read it."""

import contextlib

import pytest
from support import FIXTURES

from pasang import PasangError
from pasang.records.identity import GameIdentity, KnownGame, Origin
from pasang.storage import history
from pasang.storage.games import GameStore
from pasang.storage.migration import open_store
from pasang.storage.settings import Settings

RELEASE = FIXTURES / "release-7a5d4d3"


def known(game, game_id="a", origin=Origin.HERE, own_side=None, *, is_rated=False):
    return KnownGame(game, GameIdentity(game_id, origin, own_side, is_rated))


def contents(folder):
    """Every file under a folder, but for the cache and the locks."""
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path: path.read_bytes() for path in paths if not {"cache", ".in-use"} & {*path.parts}}


def stored_games(store=None):
    """The newest first."""
    store = store or GameStore()
    with contextlib.suppress(PasangError):  # One was superseded while it was being read.
        return [store.load(entry.id).game for entry in store.search()]
    return [store.load(entry.id).game for entry in store.search()]


def stored_history(store=None):
    return (store or GameStore()).database.read(history.read)


def stored_record(store=None):
    return stored_history(store).record


@contextlib.contextmanager
def full_disk(size=0):
    """No file of this process can be written beyond `size` bytes."""
    resource = pytest.importorskip("resource", reason="Windows has no limit on a file's size")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))  # Python ignores SIGXFSZ.
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def records(profile):
    """One player's, in the form that the released home's expected.json has."""
    store = open_store(profile)
    past = stored_history(store)
    return {
        "name": Settings(profile).shown_name,
        "ratings": past.ratings,
        "puzzle_ratings": past.puzzle_ratings,
        "record": sorted([*key, count] for key, count in past.record.items()),
        "lessons": sorted(past.lessons),
        "games": [entry.id for entry in store.search()],
    }
