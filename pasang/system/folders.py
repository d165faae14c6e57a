"""Where the shipped data and the player's own files are."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from platformdirs import PlatformDirsABC

_PACKAGE = Path(__file__).resolve().parents[1]
_STAYING_LOCAL = "_PASANG_STAYS_LOCAL"

ICON = _PACKAGE / "icon.svg"

# A packaged copy for Windows has its Python in RUNTIME. It is portable if PORTABLE is beside that.
RUNTIME = "pasang-runtime"
PORTABLE = "pasang-data"
# Without an id of its own, Windows would group the window with Python's, under Python's icon.
WINDOWS_APP_ID = "Pasang.Pasang"


def shipped(name: str) -> Path:
    """A data folder: inside the package when installed, beside it in a clone."""
    installed = _PACKAGE / "_data" / name
    return installed if installed.exists() else _PACKAGE.parent / name


def all_shipped() -> list[Path]:
    """The folders of all that comes with the program. `files` changes nothing in them."""
    return [_PACKAGE, *map(shipped, ("themes", "patterns", "translations"))]


def personal(kind: Literal["config", "data", "cache"]) -> Path:
    """One of the player's folders, which may not exist yet."""
    if chosen := _chosen_home():
        return chosen / kind
    folders = _system_folders(roaming=not _stays_local())
    if kind == "config":
        return folders.user_config_path
    if kind == "data":
        return folders.user_data_path
    return folders.user_cache_path


def roaming_home() -> Path:
    """On Windows, the folder for settings and data that follows a user between computers."""
    return _system_folders(roaming=True).user_data_path


def local_home() -> Path | None:
    """Where earlier versions kept everything on Windows, if more than the cache is still there."""
    if _chosen_home():
        return None
    local = _system_folders(roaming=False)
    home = local.user_data_path
    if home == roaming_home():
        return None
    try:
        has_work = any(path != local.user_cache_path for path in home.iterdir())
    except OSError:
        return None
    return home if has_work else None


def stay_local() -> None:
    """Keep this process and its workers in the local home, even if a roaming one appears."""
    os.environ[_STAYING_LOCAL] = "1"


def _stays_local() -> bool:
    """A local home is used until a whole copy of it has arrived in the roaming folder."""
    if _STAYING_LOCAL in os.environ:
        return True
    return local_home() is not None and not roaming_home().is_dir()


def _chosen_home() -> Path | None:
    """The one folder for everything, which PASANG_HOME names or a portable copy has."""
    if home := os.environ.get("PASANG_HOME"):
        return Path(home).absolute()
    python = Path(sys.prefix)
    if python.name == RUNTIME and (portable := python.with_name(PORTABLE)).is_dir():
        return portable
    return None


def _system_folders(*, roaming: bool) -> "PlatformDirsABC":
    """Only Windows tells roaming from local, and its cache is always local."""
    import platformdirs  # Here, so that the rules import without it.

    return platformdirs.PlatformDirs("pasang", appauthor=False, roaming=roaming)
