"""Setting up a class's experiment: a question, what is to be played, and a guess."""

from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from pasang.gui.widgets.inputs import Choice, Slider, captioned
from pasang.gui.widgets.labels import Label
from pasang.gui.widgets.layouts import column, halves, scrolling
from pasang.gui.widgets.style import Space
from pasang.rules import RuleSet, Side
from pasang.rules.terms import rules_name, side_name
from pasang.system.i18n import mark, tr

RANDOM = 0

_STRONGEST = 5  # A stronger level would take a lesson to play a few games.
_SOURCES = {
    "open": mark("The open pattern"),
    "traditional": mark("The traditional 35"),
    "mine": mark("My patterns"),
    "position": mark("The position on Play"),
}


class _Question(NamedTuple):
    """A question for a class, what to try, and the settings that it starts from."""

    title: str
    advice: str
    source: str = "traditional"
    rules: RuleSet | None = RuleSet.STANDARD
    red: int = RANDOM
    games: int = 100


_QUESTIONS = (
    _Question(
        mark("Does it help to go first?"),
        mark("Blue goes first. Guess, and play 100 games, then 10,000. Watch the gold bar."),
    ),
    _Question(
        mark("Do the rules change the game?"),
        mark("Compare the three sets of rules. Do their gold bars overlap?"),
        source="open",
        rules=None,
        games=1000,
    ),
    _Question(
        mark("Is it luck or skill?"),
        mark("Let a random mover play level 1, and then level 2. Then swap the colours."),
        red=1,
    ),
    _Question(
        mark("How soon will it end?"),
        mark("Both sides move at random. With about 14 tokens left or fewer, the answer is exact."),
        source="position",
    ),
)


class ExperimentForm(QWidget):
    """With no rules chosen, all three sets are compared."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.question = Choice(tr("Question"), {q: tr(q.title) for q in _QUESTIONS})
        self.source = Choice(tr("Patterns"), {key: tr(title) for key, title in _SOURCES.items()})
        self.rules = Choice(
            tr("Rules"), {**{r: rules_name(r) for r in RuleSet}, None: tr("Compare all three")}
        )
        players = {n: tr("Level {n}", n=n) if n else tr("Random") for n in range(_STRONGEST + 1)}
        self.blue = Choice(side_name(Side.BLUE), players)
        self.red = Choice(side_name(Side.RED), players)
        self.games = Choice(tr("Games"), {n: f"{n:,}" for n in (10, 100, 1000, 10_000)})
        self.guess = Slider(tr("Guess how often Blue wins"), 0, 100, 50)
        self._advice = Label(role="small")
        contents = column(
            self.question,
            self._advice,
            captioned(tr("Patterns"), self.source),
            halves(captioned(tr("Rules"), self.rules), captioned(tr("Games"), self.games)),
            halves(
                captioned(side_name(Side.BLUE), self.blue), captioned(side_name(Side.RED), self.red)
            ),
            captioned(tr("Guess how often Blue wins"), self.guess),
            None,
            gap=Space.SNUG - 2,
        )
        self.setLayout(column(scrolling(contents)))
        self.question.chosen.connect(self._pose)
        self.source.chosen.connect(self._enable)
        self._pose()

    @property
    def rule_sets(self) -> list[RuleSet]:
        """The rules under which the games are to be played."""
        return [self.rules.value] if self.rules.value else list(RuleSet)

    def _pose(self) -> None:
        question = self.question.value
        self._advice.say(tr(question.advice))
        self.source.set_value(question.source)
        self.rules.set_value(question.rules)
        self.blue.set_value(RANDOM)
        self.red.set_value(question.red)
        self.games.set_value(question.games)
        self._enable()
        self.changed.emit()

    def _enable(self) -> None:
        """A position has its own rules, and is played at random."""
        for choice in (self.rules, self.blue, self.red, self.games):
            choice.setEnabled(self.source.value != "position")
