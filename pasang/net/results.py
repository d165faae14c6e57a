"""A tournament's folder: its plan, each finished game, and the standings.

The standings follow from the games, so the games are all that a crash must not lose.
"""

import datetime
import json
import shutil
import time
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pasang import files, folders
from pasang.errors import FileError, PasangError
from pasang.i18n import tr
from pasang.net import protocol, standings
from pasang.net.messages import Standing
from pasang.patterns.pattern import Pattern
from pasang.rules import Game, RuleSet
from pasang.rules.clock import TimeControl

LONGEST_SECONDS = 24 * 3600
MOST_PATTERNS = 60
RESUMED_WITHIN_SECONDS = 3600

_FORMAT = 1
_PLAN = "tournament.json"
_STANDINGS = "standings.csv"


@dataclass(frozen=True)
class Plan:
    """What the host has chosen."""

    seconds: int
    control: TimeControl
    rules: RuleSet
    patterns: tuple[Pattern, ...]

    def __post_init__(self) -> None:
        if not 1 <= self.seconds <= LONGEST_SECONDS:
            raise PasangError(tr("A tournament lasts from one second to one day."))
        if not 1 <= len(self.patterns) <= MOST_PATTERNS:
            raise PasangError(tr("Choose from 1 to {n} patterns.", n=MOST_PATTERNS))
        for pattern in self.patterns:
            pattern.position(self.rules)  # It refuses a pattern that cannot be played.


class Progress(NamedTuple):
    """All that the games do not tell."""

    seconds_left: float
    removed: tuple[str, ...]
    locked_to: tuple[str, ...] | None  # Those who may come in, if the room is locked.
    is_over: bool = False


class Interrupted(NamedTuple):
    """A tournament whose host crashed, as it was last written."""

    folder: Path
    plan: Plan
    progress: Progress
    games: list[Game]


def usual_folder() -> Path:
    return folders.personal("data") / "tournaments"


def new_folder(parent: Path) -> Path:
    with files.reporting(parent), files.scratch(files.make_folder(parent)) as draft:
        draft.mkdir()
        return files.move_to_free_name(draft, parent, f"{datetime.datetime.now():%Y-%m-%d %H%M}")


def export(folder: Path, standings_csv: bytes, target: Path) -> Path:
    """Put the standings and a copy of the games into a new folder, and give that."""
    with files.reporting(target), files.scratch(target) as draft:
        games = files.make_folder(draft / "games")
        for path in folder.glob("games/*.pasang"):
            shutil.copyfile(path, games / path.name)
        files.write(draft / _STANDINGS, standings_csv)
        return files.move_to_free_name(draft, target, f"tournament {folder.name}")


def find_interrupted(parent: Path) -> Interrupted | None:
    """The last one that was written to, unless it ended or that was long ago."""
    with files.reporting(parent):
        path = max(parent.glob(f"*/{_PLAN}"), key=lambda each: each.stat().st_mtime, default=None)
        if path is None or abs(time.time() - path.stat().st_mtime) > RESUMED_WITHIN_SECONDS:
            return None
        game_paths = sorted(path.parent.glob("games/*.pasang"))
    text = files.read_text(path, files.MB)
    try:
        stored = json.loads(text)
        if stored["over"]:
            return None
        patterns = tuple(map(protocol.read_pattern, stored["patterns"]))
        control = TimeControl.checked(*map(int, stored["clock"]))
        plan = Plan(int(stored["seconds"]), control, RuleSet(stored["rules"]), patterns)
        removed, locked_to = stored["removed"], stored["locked_to"]
        progress = Progress(
            min(max(0, int(stored["seconds_left"])), plan.seconds),
            tuple(map(str, removed)),
            None if locked_to is None else tuple(map(str, locked_to)),
        )
    except (
        ArithmeticError,
        AttributeError,
        KeyError,
        RecursionError,
        TypeError,
        ValueError,
        PasangError,
    ) as error:
        raise files.fault(path, tr("it is damaged")) from error
    return Interrupted(path.parent, plan, progress, list(map(Game.load, game_paths)))


class Results:
    """Writes a game at once. What cannot be written waits, and is tried again with each summary."""

    def __init__(self, folder: Path, plan: Plan, games_written: int = 0) -> None:
        self.folder = folder
        self._plan = plan
        self._count = games_written
        self._unwritten: list[Game] = []
        self._game_trouble = ""
        # A spreadsheet that has the standings open makes writing wait, so a thread does that.
        self._thread = ThreadPoolExecutor(1)
        self._summary: Future[None] | None = None
        self._summary_trouble = ""

    @property
    def trouble(self) -> str:
        return self._game_trouble or self._summary_trouble

    def add(self, game: Game) -> None:
        self._unwritten.append(game)
        self._write_games()

    def summarise(self, progress: Progress, table: list[Standing]) -> None:
        self._write_games()
        if self._summary:
            self._summary.cancel()  # If it has not begun, it is out of date.
        self._summary = self._thread.submit(self._write_summary, progress, table)

    def close(self, progress: Progress, table: list[Standing]) -> None:
        """The last summary is written here, since a program that is ending has no threads."""
        self._thread.shutdown()
        self._write_games()
        self._write_summary(progress, table)

    def _write_games(self) -> None:
        try:
            while self._unwritten:
                game = self._unwritten[0]
                name = f"{self._count + 1:04} {game.tags['Blue']} {game.tags['Red']}"
                files.create(self.folder / "games", name, ".pasang", str(game))
                self._count += 1
                del self._unwritten[0]
            self._game_trouble = ""
        except FileError as error:
            self._game_trouble = str(error)

    def _write_summary(self, progress: Progress, table: list[Standing]) -> None:
        plan = self._plan
        stored = {
            "format": _FORMAT,
            "seconds": plan.seconds,
            "clock": plan.control,
            "rules": plan.rules,
            "patterns": list(map(protocol.pattern_word, plan.patterns)),
            "seconds_left": round(progress.seconds_left),
            "removed": progress.removed,
            "locked_to": progress.locked_to,
            "over": progress.is_over,
        }
        try:
            files.write(files.make_folder(self.folder) / _PLAN, json.dumps(stored, indent=1))
            files.write(self.folder / _STANDINGS, standings.as_csv(table))
            self._summary_trouble = ""
        except FileError as error:
            self._summary_trouble = str(error)
