"""Build Pasang for Windows, and test it under wine. Options go to the installer's tests."""

import os
import shutil
import subprocess
import sys

from pasang import folders
from tools.windows import BUILD, ROOT, downloads, package, wine

AS_WINDOWS_PROGRAMS = (
    *("files", "settings", "store", "processes", "engine", "server"),
    *("game_files", "log", "sounds", "themes", "theme_pictures", "theme_sharing", "charts"),
)
TEST_LIBRARIES = ("pytest", "pytest-timeout", "pytest-xdist", "hypothesis", "psutil", "colorama")


def run_unit_tests() -> int:
    """With the packed Python and the packed Pasang, so that whatever was left out shows."""
    runtime, libraries = BUILD / "tested python", BUILD / "test-libraries"
    for folder in (runtime, libraries):
        shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(BUILD / "Pasang" / folders.RUNTIME, runtime)
    downloads.install_wheels(libraries, *TEST_LIBRARIES)
    # The tests draw mock photographs. With the clone on the path, they would import its Pasang too.
    shutil.copytree(ROOT / "tools", libraries / "tools")
    wine.adapt(runtime, libraries)
    tests = [f"tests/test_{name}.py" for name in AS_WINDOWS_PROGRAMS]
    options = ["-q", "-n", "2", "--tb=short", "-o", "pythonpath=tests", "--disable-warnings"]
    done = wine.run(runtime / "python.exe", "-m", "pytest", *options, *tests, timeout=1800)
    print(done.stdout, done.stderr)
    return done.returncode


def main() -> int:
    os.chdir(ROOT)
    installer, portable = package.build(BUILD / "packed", quick=True)
    os.environ |= {"PASANG_INSTALLER": str(installer), "PASANG_PORTABLE": str(portable)}
    with wine.started(BUILD / "conda"):
        command = [sys.executable, "-m", "pytest", "-q", "tests/installer", *sys.argv[1:]]
        return max(run_unit_tests(), subprocess.run(command, check=False).returncode)


if __name__ == "__main__":
    sys.exit(main())
