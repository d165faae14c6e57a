"""The installer's choices and failures. It packs a few empty files here, so each run is quick."""

import re
import shutil
from pathlib import Path

import pytest
from support import wait_for

from pasang.system import folders
from tools.windows import package, wine

ENTRY = "Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\Pasang"
FOR_EVERYONE = wine.DRIVE / "Program Files" / "Pasang"
EVERYONES_SHORTCUT = wine.DRIVE / "ProgramData/Microsoft/Windows/Start Menu/Programs/Pasang.lnk"
AS_PUPIL = (
    package.PROGRAM / folders.RUNTIME / "python.exe",
    wine.windows_path(Path(__file__).with_name("as_pupil.py")),
)
ENGLISH = "/Language=1033"
MALAY = "/Language=1086"
IS_CANCELLED = 1
CANNOT_WRITE = 3
NO_FIREWALL_RULE = 4
NEEDS_ADMINISTRATOR = 740 % 256  # Linux keeps one byte of an exit status.


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    program = tmp_path_factory.mktemp("program")
    (program / folders.RUNTIME).mkdir()
    shutil.copy(package.ICON, program / folders.RUNTIME)
    for name in ("pasang.exe", "Play Pasang.exe", f"{folders.RUNTIME}/python.exe"):
        (program / name).touch()
    installer = tmp_path_factory.mktemp("packed") / "installer.exe"
    package.write_installer(program, installer, quick=True)
    return wine.windows_path(installer)


@pytest.fixture
def installer(packed, monkeypatch):
    monkeypatch.setenv("WINEDEBUG", "-all,fixme+netsh")  # Wine's netsh only says what it was told.
    yield packed
    for root in ("HKCU", "HKLM"):
        if folder := installed_in(root):
            wine.run(f"{folder}\\uninstall.exe", "/S")


def installed_in(root):
    asked = wine.run("reg", "query", f"{root}\\{ENTRY}", "/v", "InstallLocation")
    return asked.stdout.partition("REG_SZ")[2].strip()


def firewall_commands(done):
    lines = [line for line in done.stderr.splitlines() if "netsh.exe" in line]
    commands = [" ".join(re.findall(r'L"(.*?)"', line)) for line in lines]
    return [command.partition("advfirewall firewall ")[2] for command in commands]


def shortcuts():
    return list(wine.DRIVE.rglob("Pasang.lnk"))


@pytest.mark.parametrize(
    ("language", "folder", "message"),
    [
        (ENGLISH, "Z:\\proc\\Pasang", "does not let Pasang write to Z:\\proc\\Pasang."),
        (MALAY, "Z:\\proc\\Pasang", "tidak membenarkan Pasang menulis ke Z:\\proc\\Pasang."),
        (ENGLISH, "Q:\\Pasang", "The folder after /D= cannot be used."),
        (MALAY, "Pasang", "Folder selepas /D= tidak dapat digunakan."),
    ],
)
def test_a_folder_that_cannot_be_written_is_a_failure(installer, language, folder, message):
    done = wine.run(installer, "/S", language, f"/D={folder}")
    assert done.returncode == CANNOT_WRITE
    assert message in done.stderr
    assert not installed_in("HKCU") and not shortcuts()


@pytest.mark.parametrize("name", ["pasang.exe", "uninstall.exe"])
def test_one_file_that_cannot_be_written_is_a_failure(installer, tmp_path, name):
    (tmp_path / name).mkdir()
    done = wine.run(installer, "/S", f"/D={wine.windows_path(tmp_path)}")
    assert done.returncode == CANNOT_WRITE
    assert f"write to {wine.windows_path(tmp_path)}." in done.stderr
    assert not installed_in("HKCU") and not shortcuts()


def test_a_pupil_installs_for_themselves_and_leaves_the_firewall_alone(installer):
    done = wine.run(*AS_PUPIL, installer, "/S")
    assert done.returncode == 0
    assert installed_in("HKCU").endswith("\\AppData\\Local\\Programs\\Pasang")
    assert not installed_in("HKLM") and not firewall_commands(done)


def test_a_pupil_cannot_install_for_everyone(installer):
    done = wine.run(*AS_PUPIL, installer, "/S", "/AllUsers")
    assert done.returncode == NEEDS_ADMINISTRATOR
    assert "Only an administrator" in done.stderr
    assert not FOR_EVERYONE.exists() and not installed_in("HKCU")


def test_everyones_copy_adds_firewall_rules_and_removes_them(installer):
    done = wine.run(installer, "/S", "/AllUsers")
    assert done.returncode == 0
    assert installed_in("HKLM") == "C:\\Program Files\\Pasang"
    assert shortcuts() == [EVERYONES_SHORTCUT]
    runtime = f"C:\\\\Program Files\\\\Pasang\\\\{folders.RUNTIME}"
    removal = "delete rule name=Pasang dir=in"
    assert firewall_commands(done) == [removal] + [
        f"add rule name=Pasang dir=in action=allow program={runtime}\\\\{python} "
        f"protocol={protocol} profile=any "
        "remoteip=localsubnet,10.0.0.0/8,172.16.0.0/12,192.168.0.0/16"
        for python in ("pythonw.exe", "python.exe")
        for protocol in ("TCP", "UDP")
    ]

    uninstaller = wine.windows_path(FOR_EVERYONE / "uninstall.exe")
    wine.run(*AS_PUPIL, uninstaller, "/S")
    assert (FOR_EVERYONE / "pasang.exe").exists()

    assert firewall_commands(wine.run(uninstaller, "/S")) == [removal]
    assert not FOR_EVERYONE.exists() and not installed_in("HKLM") and not shortcuts()


def test_a_rule_that_the_firewall_refuses_is_reported(installer, monkeypatch):
    monkeypatch.setenv("WINEDLLOVERRIDES", "netsh.exe=d")
    done = wine.run(installer, "/S", "/AllUsers")
    assert done.returncode == NO_FIREWALL_RULE
    assert "the Windows firewall did not take its rule" in done.stderr
    assert (FOR_EVERYONE / "pasang.exe").exists()


def test_everyones_copy_replaces_the_users_own(installer, tmp_path):
    own = tmp_path / "Pasang"
    assert wine.run(installer, "/S", f"/D={wine.windows_path(own)}").returncode == 0
    assert wine.run(installer, "/S", "/AllUsers").returncode == 0
    wait_for(lambda: not installed_in("HKCU"))
    assert not own.exists() and shortcuts() == [EVERYONES_SHORTCUT]


def test_everyone_is_chosen_by_keyboard(installer, desktop):
    running = desktop.start(installer, ENGLISH)
    desktop.focus("Pasang Setup")
    desktop.keys("alt+e")
    desktop.photograph("choose-users")
    wait_for(lambda: desktop.keys("Return") or running.poll() is not None)
    assert running.returncode == 0
    assert installed_in("HKLM") == "C:\\Program Files\\Pasang"


def test_a_pupil_who_finds_no_administrator_is_returned_to_the_choice(installer, desktop):
    """Wine grants no rights, so the second installer refuses, and gives its status to the first."""
    running = desktop.start(*AS_PUPIL, installer, ENGLISH)
    desktop.focus("Pasang Setup")
    (choice,) = desktop.find("Pasang Setup")
    desktop.keys("alt+e", "Return")
    wait_for(lambda: desktop.find("Pasang Setup") not in ([], [choice]))
    assert wine.programs().count("installer.exe") == 2
    desktop.focus("Pasang Setup")
    desktop.keys("Return")
    wait_for(lambda: choice in desktop.find("Pasang Setup"))
    wait_for(lambda: desktop.keys("Escape") or running.poll() is not None)
    assert running.returncode == IS_CANCELLED
    assert not installed_in("HKLM") and not installed_in("HKCU")
