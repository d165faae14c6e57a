"""What the coach has to say on the Play page: a hint, the threats, or the offer of a move back."""

from typing import NamedTuple

from PySide6.QtWidgets import QFrame

from pasang.analysis import explanations
from pasang.analysis.grades import Grade
from pasang.analysis.hints import HINT_STEPS, Threats
from pasang.gui.board import arrows
from pasang.gui.board.scene import Shapes
from pasang.gui.widgets.buttons import Button, Command
from pasang.gui.widgets.labels import ElidedLabel, IconLabel, Label
from pasang.gui.widgets.layouts import column, row
from pasang.gui.widgets.style import Space
from pasang.i18n import tr
from pasang.play.coaching import Coaching
from pasang.rules import Move, Position


class Advice(NamedTuple):
    """Words for the status card, and what goes with them on the board."""

    heading: str
    words: str
    shapes: Shapes
    move: Move | None = None


def advice_for(coaching: Coaching, position: Position) -> Advice | None:
    if coaching.shows_threats:
        threats = Threats.of(position)
        return Advice(*threats.words(), arrows.of_threats(threats))
    if not (step := coaching.hint_step):
        return None
    heading, hint = tr("Hint {n} of {total}", n=step, total=HINT_STEPS), coaching.hint
    if not hint:
        return Advice(heading, tr("Thinking…"), Shapes())
    if step == HINT_STEPS:
        return Advice(heading, hint.words(step), Shapes(), hint.move)
    words = f"{hint.words(step)} {tr('Ask again for more.')}"
    return Advice(heading, words, Shapes(strip=hint.place if step > 1 else ()))


class OfferCard(QFrame):
    """Says why the last move was a blunder, and offers it back."""

    def __init__(self, take_back: Command, play_on: Command) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self.words = Label()
        self.take_back = Button(tr("Take it back"), take_back, "primary", "undo")
        heading = ElidedLabel(tr("That move could cost you the game"), "strong")
        top = row(IconLabel("notice", "notice"), heading, grow=heading)
        buttons = row(self.take_back, Button(tr("Play on"), play_on))
        self.setLayout(column(top, self.words, buttons, margin=10, gap=Space.TIGHT))
        self.hide()

    def show_grade(self, before: Position, grade: Grade) -> None:
        self.words.say(explanations.sentence(before, grade, grade.side))
