"""The games that are waiting to be saved. None is forgotten until the store has it."""

import threading
from typing import NamedTuple

from pasang.play.storage.games import GameStore
from pasang.rules import Game


class _Change(NamedTuple):
    """A game's latest state, and whether it ended in play."""

    game: Game
    ended: bool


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

    def flush(self) -> None:
        """Save what is waiting, in order. After a `FileError`, the rest still waits."""
        with self._lock:
            waiting = list(self._waiting.items())
        for game_id, change in waiting:
            self._stored_ids[game_id] = self._store.keep(
                self.stored_id(game_id), change.game, ended=change.ended
            )
            with self._lock:
                if self._waiting.get(game_id) is change:
                    del self._waiting[game_id]
