"""A window in a process of its own, which a test can kill, or start from a damaged installation."""

import os
import sys
import textwrap

from support import ROOT, running

_OPENING = """
from user import *
from pasang.gui import app
from pasang.gui.main_window import MainWindow
from pasang.storage.settings import Settings

application = app.application()
settings = Settings()
settings.override("animation", "off")
settings.override("sound", False)
window = MainWindow(settings)
window.resize(1024, 570)
window.show()
window.activateWindow()
until(window.isActiveWindow)
"""
_ENDING = """
print("done", flush=True)
time.sleep(600)  # No more events: what has not been set going by now is lost.
"""


def run_and_kill(script, installation=ROOT):
    """Run a script that has `window` and all of `user`, and then kill it. Gives what it printed."""
    code = _OPENING + textwrap.dedent(script) + _ENDING
    folders = os.pathsep.join([str(installation), str(ROOT / "tests")])
    environment = os.environ | {"PYTHONPATH": folders}
    with running("-P", "-c", code, command=[sys.executable], env=environment) as process:
        printed = ""
        while (line := process.stdout.readline()) != "done\n":
            assert line, process.stderr.read()
            printed += line
        process.kill()
    return printed
