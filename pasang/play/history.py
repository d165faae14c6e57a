"""The autosave, which is also the history of recent games, and the record against each level.

Every save is a new file, and the one that it supersedes goes only afterwards. So a kill loses
nothing, and two running copies need no lock: if both continue one game, both results are kept.
"""

import contextlib
import hashlib
import re
import time
from collections import Counter
from pathlib import Path

from pasang import files, folders
from pasang.errors import FileError
from pasang.play import players
from pasang.rules import Game

KEPT_GAMES = 50  # Besides the one on the board.


def folder() -> Path:
    return folders.personal("data") / "history"


def saved_games() -> list[Path]:
    """The newest first."""
    return sorted(folder().glob(f"{'[0-9]' * 20}-*.pasang"), reverse=True)


class Autosave:
    def __init__(self) -> None:
        self._game: Game | None = None
        self._path: Path | None = None
        self._chapter: int | None = None

    def keep(self, game: Game, chapter: int) -> None:
        """Save a game in place of its earlier state. A new chapter leaves the last one be."""
        if (game, chapter) == (self._game, self._chapter):
            return
        superseded = self._path
        if chapter == self._chapter:
            if game.outcome and self._game and not self._game.outcome:
                _record(game)
        elif self._game and (self._game.moves or self._game.outcome):
            superseded = None
            if not (self._path and self._path.exists()):
                _write(self._game)  # It was never saved, or another copy has moved it on.
        try:
            path = _write(game)
        except FileError:
            self._game, self._path, self._chapter = game, superseded, chapter
            raise
        self._game, self._path, self._chapter = game, path, chapter
        _discard(superseded)
        for stale in saved_games()[KEPT_GAMES + 1 :]:
            _discard(stale)


def record() -> Counter[tuple[int, str]]:
    """How many games against each level were a "win", a "draw" and a "loss"."""
    try:
        text = _record_path().read_text("ascii", errors="replace")
    except OSError:
        return Counter()
    games = set(re.findall(r"(?m)^(\w+) ([1-8]) (win|draw|loss)$", text))
    return Counter((int(level), result) for _, level, result in games)


def _record_path() -> Path:
    return folders.personal("data") / "record.txt"


def _record(game: Game) -> None:
    if game.outcome and (side := players.lone_person(game)):
        result = {side: "win", None: "draw", side.opponent: "loss"}[game.outcome.winner]
        line = f"{_digest(game)} {players.player(game, side.opponent).level} {result}"
        path = _record_path()
        # Appending keeps other copies' lines; the first line break ends any torn one.
        with files.reporting(path), (files.make_folder(path.parent) / path.name).open("a") as file:
            file.write(f"\n{line}\n")


def _digest(game: Game) -> str:
    return hashlib.sha256(str(game).encode()).hexdigest()[:16]


def _write(game: Game) -> Path:
    earlier, ending = saved_games(), f"-{_digest(game)}.pasang"
    stamp = max(time.time_ns(), int(earlier[0].name[:20]) + 1 if earlier else 0)
    path = files.make_folder(folder()) / f"{stamp:020}{ending}"
    game.save(path)
    for twin in earlier:
        if twin.name.endswith(ending):
            _discard(twin)
    return path


def _discard(path: Path | None) -> None:
    if path:
        with contextlib.suppress(OSError):
            path.unlink()
