"""The player's history: kept in memory for the pages, and saved from the library's thread."""

import contextlib
import datetime
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from sqlite3 import Connection

from PySide6.QtCore import QObject, QTimer, Signal

from pasang.analysis.grades import Grade
from pasang.errors import PasangError
from pasang.gui.services.game import GameController
from pasang.gui.services.library import RETRY_MS, GameLibrary
from pasang.gui.services.notices import Notices, Tone
from pasang.gui.services.worker import Worker
from pasang.i18n import tr
from pasang.jobs import engine_tasks
from pasang.play import guidance, players
from pasang.play.events import GameEnded, GameEvent
from pasang.play.history import Attempt, History, PuzzleResult
from pasang.play.storage import history
from pasang.play.storage.settings import Settings
from pasang.puzzles.puzzle import Puzzle
from pasang.rules import Game, Position


class ProgressKeeper(QObject):
    """An attempt counts at once, and waits here until the store has it."""

    changed = Signal()

    def __init__(
        self,
        parent: QObject,
        settings: Settings,
        library: GameLibrary,
        game: GameController,
        notices: Notices,
    ) -> None:
        super().__init__(parent)
        self.history = History()
        self.is_loaded = False
        self.now: Callable[[], datetime.datetime] = datetime.datetime.now
        self._settings = settings
        self._library = library
        self._awaits_result = False
        self._notices = notices
        self._unsaved: list[Attempt] = []
        self._found: list[Puzzle] = []
        self._finder = Worker(self)
        self._mistakes: list[tuple[Position, Grade]] = []
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self.sync)
        game.happened.connect(self._take_event)
        library.changed.connect(self._take_saved_game)
        self.sync()

    @property
    def today(self) -> datetime.date:
        return self.now().date()

    @property
    def next_step(self) -> guidance.NextStep:
        return guidance.next_step(self.history, self._settings.lessons_done)

    def note(self, puzzle: Puzzle, result: PuzzleResult) -> None:
        self.history = self.history.with_attempt(puzzle, result, self.now())
        self._unsaved.append(self.history.attempts[-1])
        self.changed.emit()
        self.sync()

    def find_puzzles(self, game: Game, grades: list[Grade]) -> None:
        """From people's moves in a reviewed game. A slip counts even if it changed no result."""
        self._mistakes += [
            (position, grade)
            for position, grade in zip(game.positions, grades, strict=False)
            if grade.move != grade.best and not players.player(game, grade.side).level
        ]
        if self._mistakes:
            self._finder.run(
                engine_tasks.find_puzzles,
                self._mistakes,
                done=self._take_found,
                failed=self._notices.fail,
            )

    def sync(self) -> None:
        """Save what is waiting, and read what the store has."""
        attempts, puzzles = list(self._unsaved), list(self._found)
        self._library.background.run(
            partial(self._exchange, attempts, puzzles),
            partial(self._take_stored, attempts, puzzles),
            self._take_failure,
        )

    def close(self) -> None:
        self._retry.stop()
        if self._unsaved or self._found:
            with contextlib.suppress(PasangError):  # The player has been told already.
                self._library.background.wait_for(
                    partial(self._exchange, self._unsaved, self._found)
                )

    def _exchange(self, attempts: list[Attempt], puzzles: list[Puzzle]) -> History:
        def add(store: Connection) -> None:
            history.add_attempts(store, attempts)
            history.add_puzzles(store, puzzles)

        database = self._library.store.database
        if attempts or puzzles:
            database.write(add)
        return database.read(history.read)

    def _take_stored(self, attempts: list[Attempt], puzzles: list[Puzzle], stored: History) -> None:
        self._unsaved = [attempt for attempt in self._unsaved if attempt not in attempts]
        self._found = [puzzle for puzzle in self._found if puzzle not in puzzles]
        self.history = replace(stored, attempts=(*stored.attempts, *self._unsaved))
        self.is_loaded = True
        self._notices.withdraw("progress")
        self.changed.emit()

    def _take_failure(self, cause: str) -> None:
        """Saving the game on the board reports a store that cannot be read."""
        if self._unsaved:
            text = tr(
                "Your puzzles are not saved yet. Pasang will keep trying. {cause}", cause=cause
            )
            if not any(notice.topic == "progress" for notice in self._notices.standing):
                self._notices.tell(text, Tone.BAD, topic="progress")
        self._retry.start()
        if not self.is_loaded:
            self.is_loaded = True
            self.changed.emit()

    def _take_event(self, event: GameEvent) -> None:
        self._awaits_result |= isinstance(event, GameEnded)

    def _take_saved_game(self) -> None:
        """The store records a result as it saves the game."""
        if self._awaits_result:
            self._awaits_result = bool(self._library.autosave.unsaved)
            self.sync()

    def _take_found(self, puzzles: list[Puzzle]) -> None:
        self._mistakes = []
        self._finder.stop()
        self._found += puzzles
        self.sync()
