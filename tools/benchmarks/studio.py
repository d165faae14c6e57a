"""The pattern studio: a stroke, Balance, a sheet of new patterns, and tracing."""

import os
import random
import statistics
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pasang.gui import app
from pasang.gui.navigator import PageName
from pasang.gui.pages.patterns.page import PatternsPage
from pasang.gui.services import lettering
from pasang.jobs import pattern_tasks
from pasang.patterns import balance, generator
from pasang.patterns.generator import PatternStyle
from pasang.patterns.symmetry import CLASSES
from pasang.rules import GADONG, POINTS
from tools.art import snapshots
from tools.benchmarks import seconds
from tools.stage import open_window, wait


def main() -> None:
    _application = app.application()
    window = open_window(None, 1366, 730)
    window.show_page(PageName.PATTERNS)
    page = window.stack.page(PageName.PATTERNS)
    assert isinstance(page, PatternsPage)
    canvas = page.studio.canvas
    rng = random.Random(1)
    wait(2)

    def stroke() -> None:
        canvas.activate(rng.choice([point for point in POINTS if point != GADONG]))
        _application.processEvents()

    report("A stroke, until it is painted", [stroke] * 100)
    drafts = [
        "".join("+" if p == GADONG else rng.choices("xo", (n, 20 - n))[0] for p in POINTS)
        for n in range(20)
    ]
    report("Balance, with all its ways", [partial(balance.ways, cells) for cells in drafts])
    sheets: list[Callable[[], object]] = [
        partial(list, generator.batch(kind, seed, style))
        for style in PatternStyle
        for kind in (None, *CLASSES)
        for seed in (1, 500)
    ]
    report("A sheet of 24", sheets)
    drawings = [tuple(lettering.drawings_of(letter)) for letter in "ASMڤ"]
    report(
        "A letter", [partial(pattern_tasks.trace_letters, print, d, 50, False) for d in drawings]
    )
    paths = snapshots.write_five(Path(os.environ["PASANG_HOME"])).values()
    trace = partial(pattern_tasks.trace_file, lambda _: None, threshold=50, invert=False)
    report("A 12-megapixel photograph", [partial(trace, path) for path in paths])
    window.shut_down()


def report(name: str, jobs: Sequence[Callable[[], object]]) -> None:
    times = [1000 * seconds(job) for job in jobs]
    print(f"{name}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")
