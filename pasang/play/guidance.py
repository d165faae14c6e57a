"""What a player might do next, from the first lesson to a win against the next opponent."""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from pasang.i18n import tr
from pasang.learn.lessons import RULE_LESSONS
from pasang.learn.winning import WINNING_LESSONS
from pasang.play.history import History

FIRST_PUZZLES = 5
MORE_PUZZLES = 20


class Activity(Enum):
    """Somewhere to send the player."""

    LESSONS = auto()
    PUZZLES = auto()
    GAME = auto()


class NextStep(NamedTuple):
    """A sentence, and the button that goes with it."""

    activity: Activity
    words: str
    button: str


def next_step(history: History, lessons_done: Collection[str]) -> NextStep:
    """Only a suggestion: someone who has played rated games is not sent back to the rules."""
    rules_left, winning_left = (
        [lesson for lesson in course if lesson.key not in lessons_done]
        for course in (RULE_LESSONS, WINNING_LESSONS)
    )
    puzzles, name = len(history.done_puzzles), history.even_opponent.title
    game = NextStep(
        Activity.GAME,
        tr("Play without help to earn a rating. {name} is an even match.", name=name),
        tr("Play {name}", name=name),
    )
    if rules_left and not history.rated:
        if not lessons_done:
            return NextStep(Activity.LESSONS, tr("New to pasang? Start here."), tr("Learn to play"))
        return NextStep(Activity.LESSONS, tr("Finish learning the rules."), tr("Next lesson"))
    if puzzles < FIRST_PUZZLES:
        words = tr("Warm up with {n} puzzles.", n=FIRST_PUZZLES)
        return NextStep(Activity.PUZZLES, words, tr("Solve puzzles"))
    if not history.results:
        return game
    if winning_left:
        return NextStep(Activity.LESSONS, tr("Find out how to win more games."), tr("Learn to win"))
    if puzzles < MORE_PUZZLES:
        words = tr(
            "You have done {n} puzzles. Can you reach {total}?", n=puzzles, total=MORE_PUZZLES
        )
        return NextStep(Activity.PUZZLES, words, tr("Solve puzzles"))
    return game
