"""The manual's examples, links and lists are true."""

import doctest
import re
import shlex
import socket

import pytest
from support import ROOT, running

import pasang as api
from pasang.net import protocol
from tools.illustrate import rules_page

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page):
    """The kind, the file name and the text of each fenced block."""
    return re.findall(r"(?ms)^```(\w*) ?(\S*)\n(.*?)^```", page.read_text("utf-8"))


def block(name, kind):
    return next(text for found, _, text in blocks(ROOT / "docs" / name) if found == kind)


@pytest.mark.parametrize(
    "page",
    [p for p in PAGES if {"console", "pycon"} & {b[0] for b in blocks(p)}],
    ids=lambda p: p.name,
)
@pytest.mark.usefixtures("qapp")  # Or a preview would make a lesser one, for this whole process.
def test_the_examples(page, pasang, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for kind, name, text in blocks(page):
        if name:
            (tmp_path / name).write_text(text, "utf-8")
        elif kind == "pycon":
            examples = doctest.DocTestParser().get_doctest(text, {}, page.name, None, 0)
            assert doctest.DocTestRunner().run(examples).failed == 0
        elif kind == "console":
            for command, shown in re.findall(r"(?m)^\$ pasang (.*)\n((?:[^$].*\n|\n)*)", text):
                status, output, errors = pasang(*shlex.split(command))
                assert (status, errors) == (0, "")
                assert doctest.OutputChecker().check_output(shown, output, doctest.ELLIPSIS), output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"\W+", "-", heading.lower()) for heading in headings]


def test_the_rules_page_is_the_programs_help():
    assert (ROOT / "docs/rules.md").read_text("utf-8") == rules_page()


def test_the_reference_names_the_whole_public_api():
    text = (ROOT / "docs/reference.md").read_text("utf-8")
    for name in api.__all__:
        members = (
            vars(getattr(api, name)) if name in ("Position", "Game", "Pattern", "Move") else []
        )
        assert all(f"`{word}" in text for word in (name, *members) if word[0] != "_"), name


def test_the_network_transcript_is_real():
    assert block("protocol.md", "help").splitlines() == protocol.HELP
    listings = ("PLAYER", "TABLE", "UNLIST")
    replies = {"SENT Siti": "ACCEPT Ali", "MOVED 1 c": "MOVE j"}
    with running("serve", "--port", 0) as server:
        address = "127.0.0.1", int(server.stdout.readline().split(":")[1])
        with socket.create_connection(address) as siti, socket.create_connection(address) as ali:
            siti.sendall(b"HELLO 1 Siti\n")
            assert any("WELCOME" in line for line in siti.makefile())
            # Changes in the lobby are announced by the clock, so their place in the order varies.
            heard = (line.strip() for line in ali.makefile() if not line.startswith(listings))
            for line in block("protocol.md", "transcript").splitlines():
                if line.startswith("> "):
                    ali.sendall(f"{line[2:]}\n".encode())
                elif not line.startswith(listings):
                    assert re.fullmatch(
                        re.sub("[0-9a-f]{32}", r"\\w{32}", re.escape(line)), next(heard)
                    )
                if line in replies:
                    siti.sendall(f"{replies[line]}\n".encode())


def test_the_architecture_names_every_folder_and_only_files_that_exist():
    text = (ROOT / "docs/architecture.md").read_text("utf-8")
    folders = {path.parent.name for path in ROOT.glob("pasang/*/__init__.py")}
    assert set(re.findall(r"(?m)^\| \d+ \| `(\w+)`", text)) == folders
    for name in re.findall(r"`([\w/]+\.py)`", text):
        is_example = "news" in name
        assert is_example or (ROOT / "pasang" / name).exists() or (ROOT / name).exists(), name
