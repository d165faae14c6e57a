"""Work away from the window's thread: its errors and its progress show unless told otherwise."""

import threading
from pathlib import Path

import pytest
from user import until

from pasang.gui.services.background import Background
from pasang.gui.services.tasks import ignore
from pasang.gui.services.worker import Worker
from pasang.jobs import pattern_tasks
from pasang.system import log
from pasang.system.errors import PasangError


def refuse():
    raise PasangError("The disk is full.")


def told(window):
    return [notice.text for notice in window.context.notices.standing]


def test_the_error_of_a_thread_is_shown_unless_somebody_takes_it(launch):
    window = launch()
    thread = Background(window.context)
    thread.run(refuse, failed=ignore)
    until(lambda: not thread.busy)
    assert told(window) == []
    thread.run(refuse)
    assert until(lambda: told(window)) == ["The disk is full."]


def test_the_error_of_a_worker_is_shown(launch):
    window = launch()
    Worker(window.context).run(pattern_tasks.open_picture, Path("missing.png"))
    assert "missing.png" in until(lambda: told(window))[0]


def test_a_bug_in_a_task_is_told_and_raised(launch, qtbot):
    window = launch()
    causes = []
    with qtbot.captureExceptions() as raised:
        Background(window.context).run(lambda: 1 / 0, failed=causes.append)
        until(lambda: raised)
    assert raised[0][0] is ZeroDivisionError and len(causes) == 1


@pytest.mark.parametrize("quiet", [False, True])
def test_slow_work_shows_unless_it_is_quiet(launch, quiet):
    window = launch()
    release = threading.Event()
    first = Background(window.context, quiet=quiet)
    second = Background(window.context)
    try:
        first.run(release.wait)
        second.run(release.wait)
        until(lambda: second in window.context.notices.work)
        assert window.toasts.work_bar.isVisible()
        assert (first in window.context.notices.work) != quiet
    finally:
        release.set()
    until(lambda: not window.toasts.work_bar.isVisible())


def test_the_debug_log_follows_pages_tasks_and_notices(launch, monkeypatch):
    monkeypatch.setattr(log, "_is_debugging", True)
    window = launch()
    Background(window.context).run(refuse)
    until(lambda: told(window))
    text = log.debug_path().read_text("utf-8")
    for line in ("Page: play", "Task begins: refuse", "Task fails: refuse", "Notice: The disk"):
        assert line in text
