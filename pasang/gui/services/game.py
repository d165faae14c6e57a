"""The game on the board, with what it needs from Qt: computer players, hints and saving."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from pasang.ai.levels import LEVELS, Level
from pasang.analysis.grades import Grade
from pasang.analysis.hints import Hint
from pasang.gui.services.clocks import ClockBeat
from pasang.gui.services.engine import Engine
from pasang.gui.services.library import GameLibrary
from pasang.gui.services.notices import Notices, Offer, Tone
from pasang.i18n import tr
from pasang.play import helping, players
from pasang.play.coaching import Coaching
from pasang.play.cursor import Cursor
from pasang.play.events import GameBegan, GameEnded, GameEvent, PauseChanged
from pasang.play.helping import Help
from pasang.play.modes import Allowed, GameMode
from pasang.play.seats import Seat
from pasang.play.session import GameSession
from pasang.play.storage.settings import ANIMATION_SECONDS, Settings
from pasang.rules import Game, Move, Position, Side

_BREATH = 0.3  # After the board comes to rest, the computer waits this share of an animation.


class TournamentNews(NamedTuple):
    """What the Play page says of the tournament that the player is in."""

    caption: str = ""
    outlook: str = ""  # Whether another game is coming.
    switch: str = ""  # The words on the button that pauses, or joins again.


class GameController(QObject):
    """Owns the one `GameSession` and its cursor, and turns their events into signals."""

    happened = Signal(object)  # Each GameEvent.
    changed = Signal()  # After any event, and when the cursor moves or the board turns.
    advised = Signal()  # The coaching has something else to show.
    tournament_changed = Signal()
    pause_asked = Signal()  # In the tournament.

    def __init__(
        self,
        parent: QObject,
        settings: Settings,
        library: GameLibrary,
        notices: Notices,
        game: Game | None,
    ) -> None:
        """With no game, it carries on from the last launch."""
        super().__init__(parent)
        self.engine = Engine(self)
        self._settings = settings
        self._library = library
        self._notices = notices
        self._is_animating = False
        self._answer: Callable[[], None] | None = None  # The computer's, waiting to be played.
        self._breath = QTimer(self, singleShot=True)
        self._breath.timeout.connect(self._play_answer)
        last = library.open()
        game_id = last.id if last and not game else None
        game = game or (last.game if last else players.usual_game(settings))
        self.session = GameSession(game, self._seats(game), game_id)
        self._was_helped = bool(helping.kinds(game))
        self.cursor = Cursor(self.session, self.changed.emit)
        self.coaching = Coaching(self.session)
        self.clock_beat = ClockBeat(self, self.session)
        self.tournament = TournamentNews()
        self.flipped = self.session.people == [Side.RED]
        self.session.subscribe(self._take_event)
        library.keep(self.session.game_id, game)

    @property
    def can_hint(self) -> bool:
        session = self.session
        allowed = session.mode.allows(Allowed.HINTS)
        return allowed and session.awaits_person and not self.cursor.looking_back

    @property
    def is_coached(self) -> bool:
        return self._settings.coach and self.session.mode is GameMode.AGAINST_COMPUTER

    def start(self, game: Game, game_id: str | None = None) -> None:
        self.session.begin(game, self._seats(game), game_id)

    def rematch(self) -> None:
        if remote := self.session.remote_seat:
            remote.ask_for_rematch()
        else:
            self.start(players.rematch(self.session.game))

    def abort(self) -> None:
        if self.session.can_abort and (remote := self.session.remote_seat):
            remote.abort()

    def show_tournament(self, news: TournamentNews) -> None:
        if news != self.tournament:
            self.tournament = news
            self.tournament_changed.emit()

    def hint(self) -> None:
        """Each call goes a step further."""
        coaching = self.coaching

        def take(hint: Hint) -> None:
            coaching.hint = hint
            self.advised.emit()

        self.session.note_help(Help.HINT)
        coaching.ask_for_hint()
        self.advised.emit()
        self.engine.hint(self.session.game.position, take, self._notices.fail)

    def toggle_threats(self) -> None:
        self.session.note_help(Help.HINT)
        self.coaching.shows_threats = not self.coaching.shows_threats
        self.advised.emit()

    def decline_offer(self) -> None:
        self.coaching.decline()
        self.advised.emit()

    def keep_analysis(self, copy_id: str, old: Game, new: Game) -> None:
        """Notes on the game on the board go to it, and so to its file too."""
        on_board = self.session.game
        if not (_is_same_play(old, on_board) and _is_same_play(new, on_board)):
            self._library.keep_analysis(copy_id, old, new)
        if _is_same_play(new, on_board):
            self.session.annotate(new)

    def note_review(self, game: Game) -> Game:
        """The engine's lines for the game on the board are help. Gives the game to review."""
        is_on_board = game == self.session.game
        if helping.identity(game) == helping.identity(self.session.game):
            self.session.note_help(Help.REVIEW)
        return self.session.game if is_on_board else game

    def flip(self) -> None:
        self.flipped = not self.flipped
        self.changed.emit()

    def set_animating(self, is_animating: bool) -> None:
        """The computer does not move while the last move is still being shown."""
        if is_animating != self._is_animating:
            self._is_animating = is_animating
            self._pace_answer()

    def ask_computer(
        self, position: Position, level: Level, answer: Callable[[Move], None]
    ) -> None:
        def hold(move: Move) -> None:
            self._answer = lambda: answer(move)
            self._pace_answer()

        self._excuse_clock()
        if self.coaching.offer:
            return  # The computer waits for the player's answer.
        if self.is_coached and Help.COACH not in helping.kinds(self.session.game):
            self.session.note_help(Help.COACH)  # The session then asks again.
        elif self.is_coached and (played := self.coaching.unchecked_move):
            self.engine.grade(played, partial(self._take_grade, played[0]), self._offer_retry)
        else:
            seconds = self.session.timekeeper.thinking_seconds(position)
            self.engine.choose(position, level, seconds, hold, self._offer_retry)

    def cancel_computer(self) -> None:
        self.engine.cancel()
        self._answer = None

    def _take_grade(self, position: Position, grade: Grade) -> None:
        self.coaching.take_grade(position, grade)
        self.session.ask_for_move()
        self.advised.emit()

    def _seats(self, game: Game) -> dict[Side, Seat]:
        seated = {side: players.player(game, side).opponent for side in Side}
        return {
            side: _ComputerSeat(self, who.level) if who else Seat() for side, who in seated.items()
        }

    def _pace_answer(self) -> None:
        self._breath.stop()
        self._excuse_clock()
        if self._answer and not self._is_animating:
            self._breath.start(round(1000 * _BREATH * ANIMATION_SECONDS[self._settings.animation]))

    def _excuse_clock(self) -> None:
        is_computers_turn = not self.session.awaits_person
        is_coaching = self.is_coached and is_computers_turn and self.coaching.unchecked_move
        self.session.excuse_clock(
            bool(self._is_animating or self._answer or self.coaching.offer or is_coaching)
        )

    def _play_answer(self) -> None:
        answer, self._answer = self._answer, None
        if answer:
            answer()
            self._ponder()

    def _ponder(self) -> None:
        """The top level uses the time in which its opponent thinks."""
        game = self.session.game
        mover = game.position.turn
        waits = players.player(game, mover.opponent).level == LEVELS[-1].number
        if waits and mover in self.session.people and not game.outcome:
            self.engine.ponder(game.position)

    def _offer_retry(self, cause: str) -> None:
        offer = Offer(tr("Try again"), self.session.ask_for_move)
        self._notices.tell(cause, Tone.BAD, offer, topic="engine")

    def _tell_of_first_help(self, event: GameEvent) -> None:
        kinds = helping.kinds(self.session.game)
        if kinds and not self._was_helped and not isinstance(event, GameBegan):
            self._notices.tell(tr("You have had help, so this game will not be rated."))
        self._was_helped = bool(kinds)

    def _take_event(self, event: GameEvent) -> None:
        session = self.session
        self.cancel_computer()  # A hint, too, is now out of date.
        self._notices.withdraw("engine")
        self._tell_of_first_help(event)
        if isinstance(event, GameBegan):
            self.flipped = session.people == [Side.RED]
        if not isinstance(event, PauseChanged):
            self._library.keep(session.game_id, session.game, ended=isinstance(event, GameEnded))
        self.happened.emit(event)
        self.changed.emit()
        self._excuse_clock()


def _is_same_play(game: Game, other: Game) -> bool:
    return (game.tags, game.positions, game.outcome) == (other.tags, other.positions, other.outcome)


class _ComputerSeat(Seat):
    """A side that the engine plays, at one level."""

    is_person_here = False

    def __init__(self, controller: GameController, level: Level) -> None:
        self._controller = controller
        self._level = level

    def ask(self, position: Position, answer: Callable[[Move], None]) -> None:
        self._controller.ask_computer(position, self._level, answer)

    def cancel(self) -> None:
        self._controller.cancel_computer()
