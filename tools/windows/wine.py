"""A Windows of our own under wine, on a screen of its own. Wine's gaps are filled here."""

import contextlib
import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

import psutil

from tools.windows import BUILD

PREFIX = BUILD / "wine"
DRIVE = PREFIX / "drive_c"
SCREEN = "1366x768x24"

# Rust's standard library, which resvg uses, asks a DLL that wine 8 lacks for random numbers.
_RANDOM_SHIM = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
# Qt asks for the desktop's colours through a part of Windows that wine 8 lacks, and crashes.
_QT_HOOK = """\
import sys


class Hook:
    def find_spec(self, name, *_):
        if name in ("PySide6.QtWidgets", "pasang.gui.services.lettering"):
            sys.meta_path.remove(self)
            from PySide6.QtGui import QFont, QGuiApplication

            QGuiApplication.setDesktopSettingsAware(False)
            QGuiApplication.setFont(QFont("DejaVu Sans"))  # Windows would have named one.


sys.meta_path.insert(0, Hook())
"""


@contextlib.contextmanager
def started(conda: Path) -> Iterator[None]:
    """A new Windows, which this process's environment then names."""
    with contextlib.ExitStack() as running:
        screen = _start(running, "Xvfb", "-displayfd", "1", "-screen", "0", SCREEN, "-noreset")
        assert screen.stdout
        os.environ.pop("PASANG_HOME", None)
        os.environ |= {
            "DISPLAY": f":{screen.stdout.readline().decode().strip()}",
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(PREFIX),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe=d;ucrtbase=n,b",
        }
        _start(running, "openbox", "--sm-disable")
        shutil.rmtree(PREFIX, ignore_errors=True)
        running.callback(subprocess.run, ["wineserver", "--kill"], check=False)  # Of this prefix.
        _boot(conda)
        yield


def run(*words: object, timeout: float = 600) -> subprocess.CompletedProcess[str]:
    """Its output is piped, since Python crashes under wine when that is a file."""
    command = ["wine", *map(str, words)]
    return subprocess.run(
        command, input="", capture_output=True, encoding="utf-8", errors="replace", timeout=timeout
    )


def programs() -> list[str]:
    """The names of the programs that are running in this Windows. Wine's tasklist lists none."""
    names = []
    for process in psutil.process_iter(["name", "environ"]):
        environment = process.info["environ"] or {}
        if environment.get("WINEPREFIX") == str(PREFIX):
            names.append(process.info["name"])
    return names


def windows_path(path: Path) -> str:
    """The name that a file has under wine."""
    inside = f"C:/{path.relative_to(DRIVE)}" if path.is_relative_to(DRIVE) else f"Z:{path}"
    return inside.replace("/", "\\")


def adapt(runtime: Path, *more_paths: Path) -> None:
    """Let a copy of Pasang open its window under wine."""
    (runtime / "Lib" / "sitecustomize.py").write_text(_QT_HOOK)
    with next(runtime.glob("*._pth")).open("a", encoding="utf-8") as paths:
        print(*map(windows_path, more_paths), "import site", sep="\n", file=paths)


def _start(running: contextlib.ExitStack, *command: str) -> subprocess.Popen[bytes]:
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    running.enter_context(process)
    running.callback(process.terminate)
    return process


def _boot(conda: Path) -> None:
    for command in ("wine wineboot -i", "wine winecfg -v win10", "wineserver --wait"):
        subprocess.run(command.split(), check=True, stderr=subprocess.DEVNULL, timeout=600)
    system = DRIVE / "windows" / "system32"
    shutil.copy(conda / "ucrtbase.dll", system)  # numpy needs functions that wine's own lacks.
    shim = BUILD / "shim.def"
    shim.write_text(_RANDOM_SHIM)
    linker = ["x86_64-w64-mingw32-ld", "--shared", "-e", "0"]
    subprocess.run([*linker, shim, "-o", system / "bcryptprimitives.dll"], check=True)
    # Started here, Windows's own services do not hold the pipes of the first program open.
    subprocess.run(["wineserver", "--persistent"], check=True)
    quiet = subprocess.DEVNULL
    subprocess.run(["wine", "wineboot"], check=True, stdout=quiet, stderr=quiet, timeout=600)
