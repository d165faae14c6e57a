"""The message box for a failure at start. It needs no Qt, which may be the thing that failed."""

import contextlib
import json
import os
import sys
import traceback

from pasang.storage import profiles
from pasang.system import i18n, log
from pasang.system.errors import PasangError
from pasang.system.i18n import tr
from pasang.system.text import one_line

TITLE = "Pasang"

_LONGEST_CAUSE = 600
_ERROR_ICON = 0x10
_IN_FRONT = 0x10000


def use_players_language() -> None:
    """The window chooses its language too late for a file that will not open."""
    wanted = [_system_language(), "en"]
    with contextlib.suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        # Read directly, since Settings would set a damaged file aside with nobody to tell.
        settings = profiles.current().settings_path.read_bytes()
        wanted.insert(0, json.loads(settings)["language"])
    known = i18n.languages()
    i18n.use_language(next(code for code in wanted if code in known))


def show_failure(error: Exception) -> None:
    """Say in a message box why Pasang did not open."""
    if isinstance(error, PasangError):
        paragraphs = [tr("Pasang could not open."), _shortened(str(error))]
    else:
        paragraphs = [
            tr("Pasang could not start."),
            _shortened(traceback.format_exception_only(error)[0]),
            tr("The details are in {file}.", file=log.path()),
        ]
    _show("\n\n".join(paragraphs))


def _shortened(cause: str) -> str:
    line = one_line(cause)
    half = _LONGEST_CAUSE // 2
    return line if len(line) <= _LONGEST_CAUSE else f"{line[:half]}…{line[-half:]}"


def _system_language() -> str:
    if sys.platform == "win32":
        import ctypes
        import locale

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    else:
        names = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
        name = next(filter(None, names), "")
    return name[:2]


def _show(text: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, TITLE, _ERROR_ICON | _IN_FRONT)
        return
    import subprocess

    apple_script = ["on run argv", "display alert (item 1 of argv)", "end run"]
    # Qt runs in a process of its own, since it aborts when it cannot start.
    for command in (
        [sys.executable, "-P", "-m", "pasang.gui.failure_box", TITLE, text],
        ["osascript", *(word for line in apple_script for word in ("-e", line)), text],
        ["zenity", "--error", "--no-markup", f"--title={TITLE}", f"--text={text}"],
        ["xmessage", "-center", "-title", TITLE, "-buttons", "OK:0", text],
    ):
        with contextlib.suppress(OSError):
            if subprocess.run(command, capture_output=True, check=False).returncode == 0:
                return
