"""Run as a program: `pasang` with Windows' two folders, on any system.

It takes the folder that holds Local and Roaming, what goes wrong, and the command's words.
What goes wrong is "none", "full", or the moment of a kill, such as "os.rename 2".
"""

import errno
import itertools
import os
import sys
from pathlib import Path

import platformdirs.windows

KILLED = 99


def use_windows_folders(root, set_attribute=setattr):
    places = {"CSIDL_APPDATA": str(root / "Roaming"), "CSIDL_LOCAL_APPDATA": str(root / "Local")}
    set_attribute(platformdirs, "PlatformDirs", platformdirs.windows.Windows)
    set_attribute(platformdirs.windows, "get_win_folder", places.get)


def die_before(root, fatal_event, number):
    """The event is one of Python's audit events, such as os.rename. They are counted from 1."""
    counter = itertools.count(1)

    def watch(event, arguments):
        is_fatal_kind = event == fatal_event and str(arguments[0]).startswith(str(root))
        if is_fatal_kind and next(counter) == number:
            os._exit(KILLED)

    sys.addaudithook(watch)


def fill_the_roaming_disk(root):
    def watch(event, arguments):
        is_writing = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if is_writing and str(arguments[0]).startswith(str(root / "Roaming")):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    sys.addaudithook(watch)


def main(root, mishap, *words):
    from pasang import cli

    os.environ.pop("PASANG_HOME", None)
    use_windows_folders(Path(root))
    if mishap == "full":
        fill_the_roaming_disk(Path(root))
    elif mishap != "none":
        event, number = mishap.split()
        die_before(Path(root), event, int(number))
    return cli.main(list(words))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
