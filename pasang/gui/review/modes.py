"""The three ways of using a review: reading it, trying again, and exploring."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QListWidget, QWidget

from pasang.analysis.grades import Grade, Prospect, Verdict, move_number, proof
from pasang.gui.movelist import MoveList
from pasang.gui.widgets import button, column, frame, label, row
from pasang.gui.worker import Worker
from pasang.i18n import tr
from pasang.jobs import engine_tasks
from pasang.play import narration, players
from pasang.play.narration import move_name
from pasang.rules import Game, Move, Side
from pasang.rules.terms import side_name

if TYPE_CHECKING:
    from pasang.gui.review.window import ReviewWindow

SHOWN_MOVES = 5


class Mode(QWidget):
    def __init__(self, window: "ReviewWindow") -> None:
        super().__init__()
        self._window, self._board, self.worker = window, window.board, Worker(self)
        self.heading, self.words = label(role="heading"), label()
        self._card = frame(column(self.heading, self.words, None, margin=10, gap=4), "card")
        self._card.setMinimumHeight(112)

    def enter(self) -> None:
        """This mode now has the board."""

    def play(self, move: Move) -> None:
        """A move was made on the board."""

    def _say(self, heading: str, *sentences: str) -> None:
        self.heading.setText(heading)
        self.words.setText(" ".join(filter(None, sentences)))
        self._board.announce(f"{heading} {self.words.text()}")


class Reading(Mode):
    def __init__(self, window: "ReviewWindow") -> None:
        super().__init__(window)
        self.moves = MoveList(window.look_at)
        self.better = button("", self._switch)
        layout = column(self._card, self.better, self.moves, self.moves.steppers(self))
        layout.setStretchFactor(self.moves, 1)
        self.setLayout(layout)

    def enter(self) -> None:
        game, ply, review = self._window.game, self._window.ply, self._window.review
        grades = review.grades if review else []
        grade = grades[ply - 1] if grades and ply else None
        self.moves.show_game(game, ply, [each.verdict.sign for each in grades])
        self._show(better=grade.best if grade and grade.verdict.sign else None)
        self.better.setEnabled(bool(grade and grade.best != grade.move))
        if review is None:
            self._say(tr("Reviewing…") if self._window.is_reviewing else tr("Not reviewed"))
        elif grade is None:
            self._say(tr("Step through the game, or pick a point of the graph."), *review.summary())
        else:
            self._describe(grade, review.blue[ply])

    def _describe(self, grade: Grade, blue: Prospect) -> None:
        window = self._window
        chance = tr(
            "{side}'s chance: {chance}.", side=side_name(grade.side), chance=grade.after_move
        )
        better = tr(
            "Better was {move}: {chance}.", move=move_name(grade.best), chance=grade.after_best
        )
        ending = proof(blue) if blue.proved else ""
        if window.game.outcome and window.ply == len(window.game.moves):
            ending = narration.result(window.game)[1]
        self._say(
            f"{move_number(window.game, window.ply)}. {grade.move}{grade.verdict.sign}"
            f" – {grade.verdict.label}",
            "" if blue.proved else chance,
            better if grade.best != grade.move else "",
            ending,
        )

    def _switch(self) -> None:
        assert self._window.review
        best = self._window.review.grades[self._window.ply - 1].best
        self._show(better=None if self._board.suggestion else best)

    def _show(self, better: Move | None) -> None:
        """The position after the move, or the one before it with the better move previewed."""
        game, ply = self._window.game, self._window.ply - bool(better)
        played = game.moves[ply - 1] if ply and not better else None
        self._board.show_position(game.positions[ply], played, playable=False)
        self._board.suggest(better)
        self.better.setText(tr("Show the move played") if better else tr("Show the better move"))


class Retrying(Mode):
    def __init__(self, window: "ReviewWindow") -> None:
        super().__init__(window)
        self._index = 0
        self.again = button(tr("Try again"), self._pose)
        self.reveal = button(tr("Show me"), self._reveal)
        self.onward = button(tr("Next mistake"), self._go_on, "primary")
        self.setLayout(column(self._card, row(self.again, self.reveal), self.onward, None))

    @property
    def mistakes(self) -> list[tuple[int, Grade]]:
        """The people's own; in a demo, both sides'."""
        review, sides = self._window.review, self._window.own_sides or list(Side)
        graded = enumerate(review.grades if review else [])
        return [(ply, grade) for ply, grade in graded if grade.verdict.sign and grade.side in sides]

    def enter(self) -> None:
        self._index = 0
        self._pose()

    def play(self, move: Move) -> None:
        ply, grade = self.mistakes[self._index]
        position = self._window.game.positions[ply]
        self._board.show_position(position.play(move), move, playable=False)
        if known := {grade.best: grade.after_best, grade.move: grade.after_move}.get(move):
            self._judge(known)
        else:
            self._say(tr("Checking…"))
            self.worker.run(
                engine_tasks.judge_move,
                position,
                move,
                done=self._judge,
                failed=self._window.notice.tell,
            )

    def _pose(self) -> None:
        self.worker.cancel()
        mistakes, game = self.mistakes, self._window.game
        for control in (self.again, self.reveal, self.onward):
            control.setVisible(self._index < len(mistakes))
        if self._index == len(mistakes):
            self._board.show_position(game.position, None, playable=False)
            self._say(tr("That was the last one.") if mistakes else tr("No mistakes to correct."))
            return
        ply, grade = mistakes[self._index]
        self._window.mark(ply)
        self._board.show_position(game.positions[ply], None, playable=True)
        self._board.setFocus()
        self._say(
            tr("Mistake {n} of {total}", n=self._index + 1, total=len(mistakes)),
            tr("{side} played {move}.", side=side_name(grade.side), move=move_name(grade.move)),
            tr("Find a better move."),
        )

    def _judge(self, prospect: Prospect) -> None:
        grade = self.mistakes[self._index][1]
        chance = tr("{side}'s chance: {chance}.", side=side_name(grade.side), chance=prospect)
        if Verdict.of(grade.after_best.chance - prospect.chance).sign:
            self._say(tr("Not yet"), chance, tr("There is a better move."))
        else:
            self._say(f"✓ {tr('Well done!')}", chance)

    def _reveal(self) -> None:
        self._pose()
        self._board.suggest(self.mistakes[self._index][1].best)

    def _go_on(self) -> None:
        self._index += 1
        self._pose()


class Exploring(Mode):
    def __init__(self, window: "ReviewWindow") -> None:
        super().__init__(window)
        self.line = Game.new(window.game.start)
        self.ranked: list[tuple[Move, Prospect]] = []
        self.list = QListWidget()
        self.list.setAccessibleName(tr("The best moves"))
        self.list.setMouseTracking(True)
        self.list.itemEntered.connect(self.list.setCurrentItem)
        self.list.currentRowChanged.connect(self._preview)
        self.list.itemClicked.connect(self._play_listed)
        self.list.itemActivated.connect(self._play_listed)
        self.back = button(tr("Take back"), lambda: self._show(self.line.until(self._ply - 1)))
        self.setLayout(column(self._card, self.list, self.back))

    @property
    def _ply(self) -> int:
        return len(self.line.moves)

    def enter(self) -> None:
        game, position = self._window.game, self._board.position
        ply = game.positions.index(position) if position in game.positions else self._window.ply
        self._show(game.until(ply))

    def play(self, move: Move) -> None:
        self._show(self.line.play(move))

    def _show(self, line: Game) -> None:
        self.line, position = line, line.position
        self._list([])
        self._board.show_position(position, line.moves[-1] if line.moves else None, playable=True)
        self.back.setEnabled(bool(line.moves))
        if line.outcome:
            self.worker.cancel()
            self._say(*narration.result(players.with_players(line, *[players.Player()] * 2)))
            return
        self._say(
            tr("{side} to move", side=side_name(position.turn)),
            tr("Try any move, for either side. The game itself does not change."),
        )
        self.worker.run(
            engine_tasks.explore,
            position,
            progress=self._list,
            done=lambda _: None,
            failed=self._window.notice.tell,
        )

    def _list(self, ranked: list[tuple[Move, Prospect]]) -> None:
        self.list.clear()
        self.ranked = ranked[:SHOWN_MOVES]
        self.list.addItems([f"{move}\t{prospect}" for move, prospect in self.ranked])
        self.list.setCurrentRow(0)

    def _preview(self, index: int) -> None:
        if index >= 0 and not self._board.picker.origin:
            self._board.suggest(self.ranked[index][0])

    def _play_listed(self) -> None:
        if self.list.currentRow() >= 0:
            self.play(self.ranked[self.list.currentRow()][0])
