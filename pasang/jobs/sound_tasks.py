"""Sound is played by a worker, where a busy window cannot make it stutter."""

from functools import cache
from typing import TYPE_CHECKING

from pasang.system import processes
from pasang.system.workers import Report

if TYPE_CHECKING:
    from pasang.jobs.mixer import Mixer


def warm_up(_: Report) -> None:
    """Load the libraries before the first sound is wanted."""
    _mixer()


def play(_: Report, name: str, volume: float) -> bool:
    """Start a sound, and say whether there is a device to hear it on."""
    return _mixer().play(name, volume)


@cache
def _mixer() -> "Mixer":
    from pasang.jobs.mixer import Mixer

    processes.discard(2)  # ALSA writes pages there when it finds no device.
    return Mixer()
