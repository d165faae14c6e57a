"""`pasang desktop`: the menu entry and the .pasang file type, for one user of Linux."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from pasang.cli.parsing import Commands, Options, command
from pasang.system import files, folders
from pasang.system.errors import PasangError

_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Pasang
GenericName=Board game
GenericName[ms]=Permainan papan
Comment=The traditional board game of Brunei
Comment[ms]=Permainan papan tradisional Brunei
Exec={python} -P -m pasang.cli.launcher %f
Icon=pasang
Terminal=false
Categories=Game;BoardGame;
MimeType=application/x-pasang;
StartupWMClass=pasang
"""
_FILE_TYPE = """\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pasang">
    <comment>Game of pasang</comment>
    <comment xml:lang="ms">Permainan pasang</comment>
    <sub-class-of type="text/plain"/>
    <icon name="pasang"/>
    <glob pattern="*.pasang"/>
  </mime-type>
</mime-info>
"""


def add_to(commands: Commands) -> None:
    """Add this module's commands."""
    group = command(commands, "desktop", "add or remove the menu entry on Linux").add_commands()
    command(group, "install", "add the menu entry and the .pasang file type", _install)
    command(group, "remove", "remove them; games and settings stay", _remove)


def _install(_: Options) -> None:
    for path, content in _files().items():
        files.write(files.make_folder(path.parent) / path.name, content)
    _update_indexes()
    print("Pasang is in the menu.")


def _remove(_: Options) -> None:
    for path in _files():
        with files.reporting(path):
            path.unlink(missing_ok=True)
    _update_indexes()
    print("Pasang is not in the menu.")


def _share() -> Path:
    if sys.platform != "linux":
        raise PasangError(
            "this is for Linux; elsewhere, use the installer or a shortcut to pasang-window"
        )
    stated = Path(os.environ.get("XDG_DATA_HOME", ""))
    return stated if stated.is_absolute() else Path.home() / ".local" / "share"


def _files() -> dict[Path, str | bytes]:
    return {
        _share() / "applications/pasang.desktop": _ENTRY.format(python=_quoted(sys.executable)),
        _share() / "mime/packages/pasang.xml": _FILE_TYPE,
        _share() / "icons/hicolor/scalable/apps/pasang.svg": folders.ICON.read_bytes(),
    }


def _quoted(argument: str) -> str:
    """The Desktop Entry Specification escapes once for quotes, and again for the file."""
    escaped = re.sub(r'(["`$\\])', r"\\\1", argument)
    return '"' + escaped.replace("\\", "\\\\").replace("%", "%%") + '"'


def _update_indexes() -> None:
    tools = {"update-desktop-database": "applications", "update-mime-database": "mime"}
    for tool, folder in tools.items():
        if shutil.which(tool):
            subprocess.run([tool, _share() / folder], capture_output=True, check=False)
