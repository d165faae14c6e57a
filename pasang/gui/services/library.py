"""The store of games, used from a thread so that a slow disk never holds up a frame."""

import contextlib
from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from pasang.errors import FileError, PasangError
from pasang.gui.services.background import Background
from pasang.gui.services.notices import Notices, Tone
from pasang.i18n import tr
from pasang.play.storage.autosave import Autosave
from pasang.play.storage.database import BACKUP_SECONDS
from pasang.play.storage.games import GameStore, StoredGame
from pasang.play.storage.migration import migrate
from pasang.play.storage.settings import Settings
from pasang.rules import Game

RETRY_MS = 3000

Result = TypeVar("Result")


class SaveState(Enum):
    """Whether the store has everything that has been played."""

    SAVED = auto()
    SAVING = auto()
    FAILING = auto()


class GameLibrary(QObject):
    """Saves each game as it is played, and keeps trying when that fails."""

    changed = Signal()  # The stored games are different.
    state_changed = Signal()

    def __init__(self, parent: QObject, settings: Settings, notices: Notices) -> None:
        super().__init__(parent)
        self.store = GameStore(settings.profile.folder)
        self.autosave = Autosave(self.store)
        self.background = Background(self)
        self.state = SaveState.SAVED
        self._settings = settings
        self._notices = notices
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self._save)
        self._upkeep = QTimer(self, interval=1000 * (BACKUP_SECONDS + 1))
        self._upkeep.timeout.connect(self.maintain)

    def open(self) -> StoredGame | None:
        """Bring in an older version's games, and give the one that was last on the board."""
        last = None
        with self._as_news():
            migrate(self.store)
        with self._as_news():
            last = self.store.last_on_the_board()
        self._tell_news()
        return last

    def keep(self, game_id: str, game: Game, *, ended: bool = False) -> None:
        self.autosave.note(game_id, game, ended=ended)
        self._save()

    def keep_analysis(self, copy_id: str, old: Game, new: Game) -> None:
        self.autosave.note_analysis(copy_id, old, new)
        self._save()

    def use(self, work: Callable[[GameStore], Result], done: Callable[[Result], object]) -> None:
        """Read or change the store, after every save that is under way."""

        def finish(result: Result) -> None:
            self._tell_news()
            done(result)

        self.background.run(lambda: work(self.store), finish, self._notices.fail)

    def maintain(self) -> None:
        """Check the store and back it up. Saving reports any trouble with the disk."""
        self._upkeep.start()
        self.background.run(self.store.maintain, lambda _: self._tell_news(), lambda _: None)

    def save_now(self) -> str:
        """For closing. Gives the cause, if a game in which something happened is still unsaved."""
        try:
            self.background.wait_for(self.autosave.flush)
        except PasangError as error:
            return str(error) if self.unsaved else ""
        return ""

    @property
    def unsaved(self) -> list[Game]:
        return [game for game in self.autosave.unsaved if game.moves]

    def close(self) -> None:
        self._retry.stop()
        self._upkeep.stop()
        self.background.close()
        with contextlib.suppress(PasangError):
            self.store.leave()
        with contextlib.suppress(PasangError):
            self._settings.save()

    def _save(self) -> None:
        if self.state is not SaveState.FAILING:
            self._set_state(SaveState.SAVING)
        self.background.run(self.autosave.flush, self._take_saved, self._take_failure)

    def _take_saved(self, _: object) -> None:
        if not self.autosave.unsaved:
            self._set_state(SaveState.SAVED)
            self._notices.withdraw("saving")
        with contextlib.suppress(FileError):
            self._settings.save()  # What stopped a game from being saved may have stopped these.
        self._tell_news()
        self.changed.emit()

    def _take_failure(self, cause: str) -> None:
        if self.state is not SaveState.FAILING:
            text = tr("The game is not saved yet. Pasang will keep trying. {cause}", cause=cause)
            self._notices.tell(text, Tone.BAD, topic="saving")
        self._set_state(SaveState.FAILING)
        self._retry.start()

    def _set_state(self, state: SaveState) -> None:
        self.state = state
        self.state_changed.emit()

    @contextlib.contextmanager
    def _as_news(self) -> Iterator[None]:
        try:
            yield
        except PasangError as error:
            self.store.database.news.append(str(error))

    def _tell_news(self) -> None:
        if news := self.store.database.news:
            told = [news.pop(0) for _ in range(len(news))]
            self._notices.tell("\n".join(dict.fromkeys(told)), topic="store")
