"""What the program has stored, read as the next launch would read it."""

import contextlib

import pytest

from pasang import PasangError
from pasang.play.storage import history
from pasang.play.storage.games import GameStore


def stored_games():
    """The newest first."""
    store = GameStore()
    with contextlib.suppress(PasangError):  # One was superseded while it was being read.
        return [store.load(entry.id) for entry in store.search()]
    return [store.load(entry.id) for entry in store.search()]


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
