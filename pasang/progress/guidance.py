"""What a player might do next, from the first lesson to a win against the next opponent."""

from enum import Enum, auto
from typing import NamedTuple

from pasang.progress.history import History
from pasang.system.i18n import tr
from pasang.training.lessons import RULE_LESSONS
from pasang.training.winning import WINNING_LESSONS

FIRST_PUZZLES = 5
MORE_PUZZLES = 20


class Activity(Enum):
    """Somewhere to send the player."""

    LESSONS = auto()
    PUZZLES = auto()
    PRACTICE = auto()
    RATED_GAME = auto()


class NextStep(NamedTuple):
    """A sentence, and the button that goes with it."""

    activity: Activity
    words: str
    button: str


def next_step(history: History) -> NextStep:
    """Only a suggestion: someone who has played rated games is not sent back to the rules."""
    rules_left, winning_left = (
        [lesson for lesson in course if lesson.key not in history.lessons]
        for course in (RULE_LESSONS, WINNING_LESSONS)
    )
    puzzles = len(history.done_puzzles)
    name = history.even_opponent.title
    if rules_left and not history.has_rating:
        if not history.lessons:
            return NextStep(Activity.LESSONS, tr("New to pasang? Start here."), tr("Learn to play"))
        return NextStep(Activity.LESSONS, tr("Finish learning the rules."), tr("Next lesson"))
    if puzzles < FIRST_PUZZLES:
        words = tr("Warm up with {n} puzzles.", n=FIRST_PUZZLES)
        return NextStep(Activity.PUZZLES, words, tr("Solve puzzles"))
    if not history.results:
        words = tr("Try a whole game. It is only practice, so you can have hints and undo.")
        return NextStep(Activity.PRACTICE, words, tr("Play {name}", name=name))
    if winning_left:
        return NextStep(Activity.LESSONS, tr("Find out how to win more games."), tr("Learn to win"))
    if puzzles < MORE_PUZZLES:
        words = tr(
            "You have done {n} puzzles. Can you reach {total}?", n=puzzles, total=MORE_PUZZLES
        )
        return NextStep(Activity.PUZZLES, words, tr("Solve puzzles"))
    words = tr("Play a rated game, with no help. {name} is an even match.", name=name)
    return NextStep(Activity.RATED_GAME, words, tr("Challenge {name}", name=name))
