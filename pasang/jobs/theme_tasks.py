"""What a worker can be asked to do with themes."""

import faulthandler
import os
from pathlib import Path

from pasang.files import fault
from pasang.i18n import tr
from pasang.jobs.process import CrashMessage, Report
from pasang.themes import art
from pasang.themes.source import Source


def draw_theme(
    report: Report, path: Path, size: int, seconds: float = art.RENDER_SECONDS
) -> art.Art:
    source = Source(path)
    cached = art.cache_path(source, size)
    if drawn := art.recall(cached):
        return drawn
    from pasang.themes.render import render

    cause = tr("it could not be drawn within the limit of {n} seconds", n=seconds)
    # resvg holds the interpreter's lock, so only a watchdog outside Python can stop it.
    with Path(os.devnull).open("w") as nowhere:
        faulthandler.dump_traceback_later(seconds, file=nowhere, exit=True)
        try:
            drawn = render(source, size, lambda name: report(CrashMessage(fault(name, cause))))
        finally:
            faulthandler.cancel_dump_traceback_later()
    art.remember(cached, drawn)
    return drawn
