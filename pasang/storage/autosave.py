"""The one queue of what is waiting to be saved. Nothing is forgotten until the store has it."""

import threading
from collections.abc import Callable
from sqlite3 import Connection
from typing import NamedTuple

from pasang.records.identity import KnownGame, new_game_id
from pasang.rules import Game
from pasang.storage.games import GameStore, KeptGame, Revision

Writing = Callable[[Connection], object]


class _Play(NamedTuple):
    """A game's latest state, and whether it ended in play."""

    known: KnownGame
    ended: bool


class _Progress(NamedTuple):
    """Something else for the store, such as a lesson that was done."""

    write: Writing


class Autosave:
    """Each `note` returns at once. `flush` does the writing, and may run in another thread."""

    def __init__(self, store: GameStore) -> None:
        self._store = store
        self._waiting: dict[str, _Play | Revision | _Progress] = {}
        self._kept: list[KeptGame] = []
        self._lock = threading.Lock()

    @property
    def is_empty(self) -> bool:
        """Whether the store has everything."""
        return not self._waiting

    @property
    def has_progress(self) -> bool:
        """Whether anything but games is waiting."""
        with self._lock:
            return any(isinstance(change, _Progress) for change in self._waiting.values())

    @property
    def unsaved(self) -> list[Game]:
        """The games that are waiting."""
        with self._lock:
            changes = list(self._waiting.values())
        played = [change.known.game for change in changes if isinstance(change, _Play)]
        return played + [change.new for change in changes if isinstance(change, Revision)]

    def note(self, known: KnownGame, *, ended: bool = False) -> None:
        """The game on the board has changed. Only its latest state is written."""
        with self._lock:
            earlier = self._waiting.pop(known.identity.id, None)
            had_ended = isinstance(earlier, _Play) and earlier.ended
            self._waiting[known.identity.id] = _Play(known, ended or had_ended)

    def note_analysis(self, revision: Revision) -> None:
        """An analysis has been edited. Edits that wait together are written as one."""
        key = f"analysis {revision.copy_id}"
        with self._lock:
            earlier = self._waiting.pop(key, None)
            if isinstance(earlier, Revision):
                revision = revision._replace(old=earlier.old)
            self._waiting[key] = revision

    def note_progress(self, write: Writing) -> None:
        """Have something else written, in its turn."""
        with self._lock:
            self._waiting[new_game_id()] = _Progress(write)

    def flush(self) -> None:
        """Save what is waiting, in order. After a `FileError`, the rest still waits."""
        with self._lock:
            waiting = list(self._waiting.items())
        for key, change in waiting:
            self._write(change)
            with self._lock:
                newer = self._waiting[key]
                if newer is change:
                    del self._waiting[key]
                elif isinstance(newer, Revision) and isinstance(change, Revision):
                    self._waiting[key] = newer._replace(old=change.new)

    def take_kept(self) -> list[KeptGame]:
        """What came of each save of the board's game, since this was last asked."""
        with self._lock:
            kept = self._kept
            self._kept = []
        return kept

    def _write(self, change: _Play | Revision | _Progress) -> None:
        if isinstance(change, _Progress):
            self._store.database.write(change.write)
        elif isinstance(change, Revision):
            self._store.revise(change)
        else:
            kept = self._store.keep(change.known, ended=change.ended)
            with self._lock:
                self._kept.append(kept)
