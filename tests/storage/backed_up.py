"""What the tests of backups share."""

import json

from stored import RELEASE, records
from support import random_game

from pasang.storage import profiles
from pasang.storage.migration import open_store
from pasang.storage.settings import Settings

EXPECTED = {
    each["name"]: each
    for each in json.loads((RELEASE / "expected.json").read_text().replace("helped", "practice"))
}
OLD_BACKUPS = [RELEASE / name for name in ("siti.zip", "ali.zip", "nurain.zip")]


def everyones():
    return {each["name"]: each for each in map(records, profiles.everyone())}


def pupil(name, seed):
    """A first player with one game."""
    Settings().profile_name = name
    open_store().add([random_game(seed, plies=6)])
