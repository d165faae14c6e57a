"""Run the window's tests here, on the version of Qt that the installer packs.

Options go to pytest. If they name no test, all of the window's are run.
"""

import os
import subprocess
import sys

from tools.windows import QT, ROOT

# The clone's own environment keeps its newer Qt. This folder comes before it on the path.
_QT_FOLDER = ROOT / "build" / f"qt-{QT}"


def main() -> int:
    if not (_QT_FOLDER / "PySide6").exists():
        pip = [sys.executable, "-m", "pip", "install", "-q", "--disable-pip-version-check"]
        subprocess.run([*pip, "--target", _QT_FOLDER, f"PySide6-Essentials=={QT}"], check=True)
    pytest = [sys.executable, "-m", "pytest", "-n", "auto", "--maxprocesses", "4"]
    command = [*pytest, "-o", "testpaths=tests/gui", *sys.argv[1:]]
    environment = os.environ | {"PYTHONPATH": str(_QT_FOLDER)}
    return subprocess.run(command, cwd=ROOT, env=environment, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
