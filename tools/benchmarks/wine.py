"""The launch of the packed program under wine. Run `./run test-windows` first, to build it."""

import shutil
from functools import partial
from pathlib import Path

from pasang.system import folders
from tools.benchmarks import launching, seconds
from tools.windows import BUILD, wine


def launch(runtime: Path, code: str) -> float:
    return seconds(lambda: wine.run(runtime / "python.exe", "-c", code).check_returncode())


def main() -> None:
    with wine.started(BUILD / "conda"):
        runtime = wine.DRIVE / folders.RUNTIME
        shutil.copytree(BUILD / "Pasang" / folders.RUNTIME, runtime)
        wine.adapt(runtime)
        launching.compare(
            {
                "Launch": partial(launch, runtime, launching.UNTIL_PLAYABLE),
                "A bare Qt window": partial(launch, runtime, launching.BARE_WINDOW),
            }
        )
