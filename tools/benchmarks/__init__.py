"""The measurements in docs/performance.md. They read /proc, so they need Linux."""

import re
import sys
import time
from collections.abc import Callable
from pathlib import Path

PASANG = [sys.executable, "-m", "pasang"]


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def peak_megabytes(pid: int | str = "self") -> int:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) // 1024
