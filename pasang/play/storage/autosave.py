"""The games that are waiting to be saved. None is forgotten until the store has it."""

import threading
from typing import NamedTuple

from pasang.play.storage.games import GameStore
from pasang.rules import Game


class _Change(NamedTuple):
    """A game's latest state, and whether it ended in play."""

    game: Game
    ended: bool = False
    revises: Game | None = None  # For an analysis: the state that the store has.


class Autosave:
    """`note` returns at once. `flush` does the writing, and may run in another thread."""

    def __init__(self, store: GameStore) -> None:
        self._store = store
        self._waiting: dict[str, _Change] = {}
        self._stored_ids: dict[str, str] = {}
        self._lock = threading.Lock()

    @property
    def unsaved(self) -> list[Game]:
        with self._lock:
            return [change.game for change in self._waiting.values()]

    def stored_id(self, game_id: str) -> str:
        """The store gives a game another id when a second running copy has the first."""
        return self._stored_ids.get(game_id, game_id)

    def note(self, game_id: str, game: Game, *, ended: bool = False) -> None:
        with self._lock:
            earlier = self._waiting.pop(game_id, None)
            self._waiting[game_id] = _Change(game, ended or bool(earlier and earlier.ended))

    def note_analysis(self, copy_id: str, old: Game, new: Game) -> None:
        with self._lock:
            earlier = self._waiting.pop(copy_id, None)
            self._waiting[copy_id] = _Change(new, revises=earlier.revises if earlier else old)

    def flush(self) -> None:
        """Save what is waiting, in order. After a `FileError`, the rest still waits."""
        with self._lock:
            waiting = list(self._waiting.items())
        for game_id, change in waiting:
            if change.revises:
                self._store.revise(game_id, change.revises, change.game)
            else:
                self._stored_ids[game_id] = self._store.keep(
                    self.stored_id(game_id), change.game, ended=change.ended
                )
            with self._lock:
                newer = self._waiting[game_id]
                if newer is change:
                    del self._waiting[game_id]
                elif newer.revises:
                    self._waiting[game_id] = newer._replace(revises=change.game)
