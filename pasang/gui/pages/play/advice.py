"""What the coach has to say on the Play page: a hint, the threats, or the offer of a move back."""

from typing import NamedTuple

from pasang.coach import explanations
from pasang.coach.grades import Grade
from pasang.coach.hints import HINT_STEPS, Threats
from pasang.gui.board import arrows
from pasang.gui.board.scene import Shapes
from pasang.gui.services.notices import Tone
from pasang.gui.widgets.buttons import Button, Command
from pasang.gui.widgets.layouts import row
from pasang.gui.widgets.panels import MessageCard
from pasang.play.coaching import Coaching
from pasang.rules import Move, Position
from pasang.system.i18n import tr


class Advice(NamedTuple):
    """Words for the status card, and what goes with them on the board."""

    heading: str
    words: str
    shapes: Shapes
    move: Move | None = None


def advice_for(coaching: Coaching, position: Position) -> Advice | None:
    """The hint or the threats that the player has asked for, if any."""
    if coaching.shows_threats:
        threats = Threats.of(position)
        return Advice(*threats.words(), arrows.of_threats(threats))
    if not (step := coaching.hint_step):
        return None
    heading = tr("Hint {n} of {total}", n=step, total=HINT_STEPS)
    hint = coaching.hint
    if not hint:
        return Advice(heading, tr("Thinking…"), Shapes())
    if step == HINT_STEPS:
        return Advice(heading, hint.words(step), Shapes(), hint.move)
    words = f"{hint.words(step)} {tr('Ask again for more.')}"
    return Advice(heading, words, Shapes(strip=hint.place if step > 1 else ()))


class OfferCard(MessageCard):
    """Says why the last move was a blunder, and offers it back."""

    def __init__(self, take_back: Command, play_on: Command) -> None:
        button = Button(tr("Take it back"), take_back, "primary", "undo")
        super().__init__(row(button, Button(tr("Play on"), play_on)), compact=True)
        self.take_back = button
        self.hide()

    def show_grade(self, before: Position, grade: Grade) -> None:
        """Explain the move that was made in the position `before`."""
        why = explanations.sentence(before, grade, grade.side)
        self.say(why, Tone.NOTICE, tr("That move could cost you the game"))
