"""Tables, histograms and progress, for a terminal."""

import contextlib
import errno
import math
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from pasang.system.files import fault

INTERRUPTED = 130  # The status after Ctrl-C.

_BARS = " ▁▂▃▄▅▆▇█"


@contextlib.contextmanager
def progress(doing: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the share that is done. Only a terminal sees it."""

    def write(text: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{text:{len(doing) + 8}}\r", end="", file=sys.stderr, flush=True)

    write(f"{doing}…")
    try:
        yield lambda done: write(f"{doing}… {done:.0%}")
    finally:
        write("")


def table(rows: Sequence[Sequence[object]]) -> str:
    """Rows as lines of text, with their columns lined up."""
    texts = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in texts)


def share(value: float, interval: tuple[float, float] | None) -> str:
    """A percentage, with its margin if it has an interval."""
    if interval is None:
        return f"{value:.2%}"
    low, high = interval
    return f"{value:.1%} ± {max(value - low, high - value):.1%}"


def histogram(counts: Mapping[int, int], step: int, bins: int) -> str:
    """A bar for each `step` values from 1. The last takes all the rest."""
    totals = [0] * bins
    for value, count in counts.items():
        totals[min(max(value - 1, 0) // step, bins - 1)] += count
    tallest = max(*totals, 1)
    return "".join(_BARS[math.ceil(8 * total / tallest)] for total in totals)


def warn(warnings: list[str]) -> None:
    """Print each warning on standard error."""
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)


def is_closed_pipe(error: Exception) -> bool:
    """Whether the reader of our output has left, which Windows calls an invalid argument."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def check_suffix(path: Path, suffix: str) -> None:
    """A forgotten argument must not turn someone's pattern or art into the output."""
    if path.suffix.lower() != suffix:
        raise fault(path, f"the name of the output must end in {suffix}")
