"""What a worker can be asked to do with the store. Each reports the share that is done."""

from pathlib import Path

from pasang.play.storage import backup, transfer
from pasang.play.storage.games import GameStore
from pasang.play.storage.listing import Listing
from pasang.play.storage.transfer import Progress
from pasang.workers import Report


def import_games(report: Report, folder: Path, paths: list[Path]) -> transfer.Imported:
    return transfer.import_files(GameStore(folder), paths, _sparingly(report))


def export_games(report: Report, folder: Path, entries: list[Listing], target: Path) -> None:
    transfer.export(GameStore(folder), entries, target, _sparingly(report))


def back_up(report: Report, folder: Path, settings: Path, target: Path) -> None:
    backup.back_up(GameStore(folder), settings, target, _sparingly(report))


def restore(report: Report, folder: Path, source: Path) -> backup.Restored:
    return backup.restore(GameStore(folder), source, _sparingly(report))


def _sparingly(report: Report) -> Progress:
    """At most once for each hundredth."""
    last = -1.0

    def progress(done: float) -> None:
        nonlocal last
        if done - last >= 0.01:
            last = done
            report(done)

    return progress
