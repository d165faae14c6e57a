from importlib import metadata

from pasang import FileError
from pasang.system import log


def raised(error):
    try:
        raise error
    except Exception as caught:
        return caught


def test_bad_input_takes_a_line_and_a_bug_its_traceback(home):
    log.failure(raised(FileError("ڤاسڠ 100%s \udcff: it is not a game")))
    log.failure(raised(KeyError("kas")))
    assert log.path() == home / "data" / "errors.log"
    first, second, *story = log.path().read_text("utf-8").splitlines()
    assert first.endswith(" ڤاسڠ 100%s \\udcff: it is not a game")
    assert second.endswith(" Unexpected error")
    assert "in raised" in story[1] and story[-1] == "KeyError: 'kas'"


def test_a_full_log_is_set_aside(monkeypatch):
    monkeypatch.setattr(log, "LIMIT", 100)
    for number in range(9):
        log.failure(FileError(f"error {number} " + "." * 60))
    kept = {path.name: path.read_text() for path in log.path().parent.iterdir()}
    assert set(kept) == {"errors.log", "errors.log.1"}
    assert "error 8" in kept["errors.log"] and "error 7" in kept["errors.log.1"]


def test_a_log_that_cannot_be_written_stops_nothing(home, capsys):
    (home / "data").write_text("A file is in the folder's place.")
    log.failure(KeyError("kas"))
    assert not log.path().exists() and capsys.readouterr() == ("", "")


def test_debugging_logs_the_version_and_a_failure_but_no_options(pasang, monkeypatch):
    monkeypatch.setattr(log, "_is_debugging", False)  # So that it is off again afterwards.
    pasang("pattern", "show", "1")
    assert not log.debug_path().exists()
    status, output, errors = pasang("--debug", "pattern", "generate", "--symmetry", "square")
    assert status == 0 and output.startswith("name: Square") and str(log.debug_path()) in errors
    assert pasang("game", "check", "lost.pasang", "--debug")[0] == 1
    text = log.debug_path().read_text("utf-8")
    assert f"Pasang {metadata.version('pasang')}, command pattern" in text and "square" not in text
    assert "The command fails: lost.pasang" in text
