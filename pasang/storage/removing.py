"""Deleting a player, which moves all that is theirs to the bin."""

from pasang.storage import presence, profiles
from pasang.storage.profiles import Profile
from pasang.storage.settings import Settings
from pasang.system.bin import Bin, BinItem, BinKind, Owner
from pasang.system.errors import PasangError
from pasang.system.i18n import tr


def delete_player(profile: Profile) -> BinItem:
    """It is refused while a window is open as them."""
    profiles.check_is_here(profile)
    with presence.keeping_out(profile, Settings(profile).shown_name):
        return move_to_bin(profile)


def move_to_bin(profile: Profile) -> BinItem:
    """For a caller who is already keeping windows out."""
    name = Settings(profile).shown_name
    if profiles.everyone() == [profile]:
        raise PasangError(tr("{name} is the only player, and so must stay.", name=name))
    return Bin().put(BinKind.PLAYER, name, profile.own_paths, Owner(profile.id, name))
