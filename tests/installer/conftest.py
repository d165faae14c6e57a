"""These run only under `./run test-windows`, which builds the installer and starts wine."""

import os
import subprocess
import time

import pytest
from PIL import ImageGrab
from support import wait_for

from tools.windows import BUILD, wine

collect_ignore_glob = [] if "PASANG_INSTALLER" in os.environ else ["test_*.py"]


class Desktop:
    """What a person sees and does on wine's screen."""

    def __init__(self):
        self._started = []

    def start(self, *words):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        program = subprocess.Popen(["wine", *map(str, words)], **pipes)
        self._started.append(program)
        return program

    def find(self, title):
        search = ["xdotool", "search", "--onlyvisible", "--name", title]
        return subprocess.run(search, capture_output=True, text=True).stdout.split()

    def titles(self):
        return [self._do("getwindowname", window).strip() for window in self.find(".")]

    def focus(self, title):
        def is_active():
            found = self.find(title)
            self._do("windowactivate", *found[:1] or [0])
            return found and self._do("getactivewindow").strip() in found

        wait_for(is_active, 180)

    def keys(self, *keys):
        self._do("key", "--delay", 60, *keys)

    def type(self, text):
        self._do("type", "--delay", 30, text)

    def answer_chooser(self, title, path):
        self.focus(title)

        def is_answered():
            """The chooser takes a moment to listen, so it is told until it has gone."""
            self.keys("alt+n", "Home", "shift+End")
            self.type(wine.windows_path(path))
            self.keys("Return")
            return any(time.sleep(0.25) or not self.find(title) for _ in range(40))

        wait_for(is_answered, 180)

    def photograph(self, name):
        folder = BUILD / "screenshots"
        folder.mkdir(exist_ok=True)
        ImageGrab.grab().save(folder / f"{name}.png")

    def close(self):
        for program in self._started:
            program.kill()
        # A window that a failed test leaves open would take the next test's keys.
        for window in self.find("Pasang( Setup ?)?$"):
            self._do("windowkill", window)

    def _do(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True).stdout


@pytest.fixture
def desktop(monkeypatch, request):
    for name in ("PASANG_HOME", "QT_QPA_PLATFORM"):  # The installed copy is a new player's.
        monkeypatch.delenv(name)
    desktop = Desktop()
    yield desktop
    desktop.photograph(f"after-{request.node.name}")
    print("Windows:", desktop.titles())  # Shown if the test failed.
    for log in wine.DRIVE.rglob("errors.log"):
        print(log.read_text("utf-8"))
    desktop.close()
