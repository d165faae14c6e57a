"""What the program has stored, read as the next launch would read it."""

import contextlib

import pytest

from pasang import Game, PasangError
from pasang.play import history


def stored_games():
    """The newest first."""
    try:
        return [Game.load(path) for path in history.saved_games()]
    except PasangError:
        return stored_games()  # One was superseded while it was being read.


def stored_record():
    return history.record()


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
