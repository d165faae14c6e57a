"""Putting a deleted player back, when a backup or a namesake may have arrived meanwhile."""

import shutil
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from pasang.records.identity import new_game_id
from pasang.storage import presence, profiles, renaming
from pasang.storage.backups import matching
from pasang.storage.backups.matching import Resident
from pasang.storage.backups.merging import StoreMerger
from pasang.storage.migration import open_store
from pasang.storage.profiles import Profile
from pasang.storage.settings import Settings
from pasang.system import drafts, files
from pasang.system.bin import Bin, BinItem


def put_back(
    held_in: Bin, item: BinItem, move_back: Callable[[Sequence[BinItem]], list[Path]]
) -> list[Path]:
    """Join the player to their restored self, or else move their files back with `move_back`."""
    here = matching.residents()
    with files.scratch(profiles.data_folder()) as folder:
        copy = _copy_player(held_in, item, files.make_folder(folder))
        traits = matching.traits_here(copy)
        if same := [each for each in here if matching.is_same(traits, each.traits)]:
            _join(copy, same[0])
            held_in.erase([item])
            return []
    paths = move_back([item])
    _tell_apart_from(here)
    return paths


def _copy_player(held_in: Bin, item: BinItem, folder: Path) -> Profile:
    """Their files, laid out as the first player's of a home of their own."""
    with files.reporting(folder):
        for path in held_in.files_of(item):
            if profiles.PLAYER_ID.fullmatch(path.name):
                shutil.copytree(path, folder, dirs_exist_ok=True)
            elif path.is_dir():
                shutil.copytree(path, folder / path.name)
            else:
                shutil.copyfile(path, folder / path.name)
    copy = Profile("", folder)
    if item.owner and item.owner.id:
        profiles.set_id_of_first(copy, item.owner.id)
    return copy


def _join(copy: Profile, resident: Resident) -> None:
    source = open_store(copy).database
    source.write(lambda store: renaming.rename_own_side(store, resident.traits.name))

    def merge(store: Connection) -> None:
        source.read(StoreMerger(store, new_game_id()).add_all)

    with presence.visiting(resident.profile):
        open_store(resident.profile).database.write(merge)
        for draft in copy.folder.glob(f"{drafts.FOLDER}/*"):
            place = resident.profile.folder / draft.relative_to(copy.folder)
            if not place.exists():
                files.move(draft, place)


def _tell_apart_from(others: list[Resident]) -> None:
    """Whoever has just come back gets a number, if their name has been taken."""
    taken = [each.traits.name for each in others]
    for profile in set(profiles.everyone()) - {each.profile for each in others}:
        settings = Settings(profile)
        old_name = settings.own_name
        name = matching.free_name(old_name, taken)
        if name != old_name:
            settings.update({"profile_name": name})
            rename = partial(renaming.rename, old_name=old_name, name=name)
            open_store(profile).database.write(rename)
