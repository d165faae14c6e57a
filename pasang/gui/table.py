"""The sitting, with what it needs from Qt: computer players, hints and the autosave."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from pasang.errors import FileError, PasangError
from pasang.gui.shell import Shell
from pasang.gui.worker import Worker
from pasang.i18n import tr
from pasang.jobs import engine_tasks
from pasang.play import history, players
from pasang.play.sitting import Seat, Sitting
from pasang.play.storage.settings import ANIMATION_SECONDS
from pasang.rules import Game, Move, Position, Side

HINT_LEVEL = 7
_BREATH = 1.2  # The computer waits this many animations before it moves.


class Table(QObject):
    changed = Signal()
    hinted = Signal(object)
    stalled = Signal(str)

    def __init__(self, shell: Shell, game: Game) -> None:
        super().__init__(shell)
        self.shell = shell
        self.thinker, self._hinter = Worker(self), Worker(self)
        self.pause = QTimer(self, singleShot=True)
        self.pause.timeout.connect(lambda: self.after_pause())
        self.after_pause: Callable[[], None] = lambda: None
        self._autosave, self._unsaved = history.Autosave(), ""
        self.sitting = Sitting(game, self._seats(game))
        self.sitting.listeners.append(self._take_change)

    def start(self, game: Game) -> None:
        self.sitting.begin(game, self._seats(game))

    def rematch(self) -> None:
        if remote := self.sitting.remote:
            remote.ask_for_rematch()
        else:
            self.start(players.rematch(self.sitting.game))

    def hint(self) -> None:
        self._hinter.run(
            engine_tasks.choose_move,
            self.sitting.position,
            HINT_LEVEL,
            done=self.hinted.emit,
            failed=self.shell.noticed.emit,
        )

    def _seats(self, game: Game) -> dict[Side, Seat]:
        levels = {side: players.player(game, side).level for side in Side}
        return {side: _Computer(self, n) if n else Seat() for side, n in levels.items()}

    def _take_change(self) -> None:
        self._hinter.cancel()
        self.changed.emit()
        try:
            self._autosave.keep(self.sitting.game, self.sitting.chapter)
            self._unsaved = ""
        except FileError as error:
            if not self._unsaved:
                self._unsaved = tr("The game could not be autosaved. {cause}", cause=error)
                self.shell.noticed.emit(self._unsaved)


class _Computer(Seat):
    is_person_here = False

    def __init__(self, table: Table, level: int) -> None:
        self._table, self._level = table, level

    def ask(self, position: Position, answer: Callable[[Move], None]) -> None:
        table = self._table
        due = time.monotonic() + _BREATH * ANIMATION_SECONDS[table.shell.settings.animation]

        def deliver(move: Move) -> None:
            table.after_pause = lambda: answer(move)
            table.pause.start(max(0, round(1000 * (due - time.monotonic()))))

        table.thinker.run(
            engine_tasks.choose_move, position, self._level, done=deliver, failed=table.stalled.emit
        )

    def cancel(self) -> None:
        self._table.thinker.cancel()
        self._table.pause.stop()


def last_game(problems: list[str]) -> Game | None:
    """The newest autosave that can be read."""
    for path in history.saved_games():
        try:
            return Game.load(path)
        except PasangError as error:
            problems.append(str(error))
    return None
