"""What Qt needs from a Linux system. Qt itself aborts, and names the wrong library.

Run as a module, it prints the command that installs what is missing.
"""

import ctypes
import os
import shutil
import sys

from pasang.system.errors import PasangError

# Libraries, with their Debian packages.
DRAWING = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
}
X_WINDOWS = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
PRINTING = {"libcairo.so.2": "libcairo2"}

NO_DISPLAY = (
    "there is no display to open a window on. Start Pasang from a desktop (over SSH, use "
    "ssh -X). The commands in pasang --help work without one."
)


def install_command(libraries: dict[str, str]) -> str | None:
    """The command that installs those of the libraries that are missing, if any are."""
    missing = [name for name in libraries if sys.platform == "linux" and not _loads(name)]
    if not missing:
        return None
    if shutil.which("dnf") and not shutil.which("apt-get"):
        return "dnf install -y " + " ".join(f"'{name}()(64bit)'" for name in missing)
    return "apt-get install -y fonts-dejavu-core " + " ".join(libraries[name] for name in missing)


def check(*, window: bool) -> None:
    """Raise an error that says what to do, if Qt could not start here."""
    if sys.platform != "linux":
        return
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    wayland = bool(os.environ.get("WAYLAND_DISPLAY"))
    on_x = window and (platform == "xcb" or not (platform or wayland))
    if on_x and not os.environ.get("DISPLAY"):
        raise PasangError(NO_DISPLAY)
    if command := install_command(DRAWING | X_WINDOWS if on_x else DRAWING):
        raise PasangError(f"some system libraries are missing. Install them with: sudo {command}")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


if __name__ == "__main__":
    print(install_command(DRAWING | X_WINDOWS | PRINTING) or "")
