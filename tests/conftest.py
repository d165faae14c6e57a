import os
import shutil
import signal
import socket

os.environ |= {"QT_QPA_PLATFORM": "offscreen", "OPENBLAS_NUM_THREADS": "1", "LANGUAGE": "en"}
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # Hosting must not keep the tester's computer awake.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each worker would compile the program anew.

import pytest
from hypothesis import HealthCheck, settings
from support import ROOT
from theme_parts import SQUARE, svg

from pasang.cli import main
from pasang.system import i18n, workers

# A shell's background job ignores Ctrl-C, and would hand that on to the programs under test.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait on a timer, the disk or another process."""
    return workers.cores() + 1


@pytest.fixture(scope="session")
def theme_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch, theme_cache):
    """Each test is a new player, in a folder with spaces and Jawi letters in its name."""
    folder = tmp_path_factory.mktemp("home") / "ڤاسڠ saya"
    folder.mkdir()
    if os.name != "nt":  # There, only an administrator may make a link.
        (folder / "cache").symlink_to(theme_cache)
    monkeypatch.setenv("PASANG_HOME", str(folder))
    with socket.socket(type=socket.SOCK_DGRAM) as spare:  # Rooms are announced to this test alone.
        spare.bind(("127.0.0.1", 0))
        monkeypatch.setenv("PASANG_ANNOUNCE_TO", f"127.255.255.255:{spare.getsockname()[1]}")
    yield folder
    i18n.use_language("en")


@pytest.fixture
def pasang(capsys):
    """Run a command in this process; gives its status, output and errors."""

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def theme(tmp_path):
    folder = tmp_path / "تيما saya"
    folder.mkdir()
    for role in ("board", "black", "white", "blue", "red"):
        (folder / f"{role}.svg").write_text(svg(SQUARE.format("")))
    return folder


@pytest.fixture
def plain(tmp_path):
    """A copy of a theme that has nothing wrong with it."""
    return shutil.copytree(ROOT / "themes/plain", tmp_path / "plain")


@pytest.fixture(scope="session")
def photographs(tmp_path_factory):
    from tools.art import snapshots

    return snapshots.write_five(tmp_path_factory.mktemp("phone"), (2000, 1500))
