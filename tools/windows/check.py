"""Build Pasang for Windows, and test it under wine.

With options, only the installer's tests are run, and the options go to pytest.
"""

import os
import shutil
import subprocess
import sys

from pasang import folders
from tools.windows import BUILD, ROOT, downloads, package, wine

AS_WINDOWS_PROGRAMS = (
    *("files", "settings", "store", "roaming", "processes", "engine", "server"),
    *("game_files", "log", "sounds", "themes", "theme_pictures", "theme_sharing", "charts"),
)
TEST_LIBRARIES = ("pytest", "pytest-timeout", "pytest-xdist", "hypothesis", "colorama")


def run_unit_tests() -> int:
    """With the packed Python and the packed Pasang, so that whatever was left out shows."""
    runtime = BUILD / "tested python"
    libraries = BUILD / "test-libraries"
    for folder in (runtime, libraries):
        shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(package.PROGRAM / folders.RUNTIME, runtime)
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
    options = sys.argv[1:]
    with wine.started(downloads.CONDA):
        units_status = 0 if options else run_unit_tests()
        command = [sys.executable, "-m", "pytest", "-q", "tests/installer", *options]
        installer_status = subprocess.run(command, check=False).returncode
    return units_status or installer_status


if __name__ == "__main__":
    sys.exit(main())
