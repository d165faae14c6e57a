"""Where the shipped data and the player's own files are."""

import os
import sys
from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent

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
    if home := os.environ.get("PASANG_HOME"):
        return Path(home).absolute() / kind
    python = Path(sys.prefix)
    if python.name == RUNTIME and (portable := python.with_name(PORTABLE)).is_dir():
        return portable / kind
    import platformdirs  # Here, so that the rules import without it.

    folders = platformdirs.PlatformDirs("pasang", appauthor=False)
    return {
        "config": folders.user_config_path,
        "data": folders.user_data_path,
        "cache": folders.user_cache_path,
    }[kind]
