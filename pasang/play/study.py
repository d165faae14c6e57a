"""A game under review: its grades, the place being looked at, and the mistakes to try again."""

from dataclasses import dataclass
from typing import NamedTuple

from pasang.analysis.grades import Grade, Prospect, Review, Verdict, move_number, proof
from pasang.i18n import tr
from pasang.play import narration
from pasang.play.exercise import Exercise
from pasang.rules import Game, Side
from pasang.rules.terms import side_name


class Mistake(NamedTuple):
    """A marked move, and the ply of the position in which it was made."""

    ply: int
    grade: Grade

    def is_mended_by(self, prospect: Prospect) -> bool:
        return not Verdict.of(self.grade.after_best.chance - prospect.chance).sign


@dataclass
class Study:
    """The review works on a copy, so the game itself never changes."""

    game: Game
    own_sides: list[Side]
    ply: int = 0
    review: Review | None = None

    @property
    def grade(self) -> Grade | None:
        """Of the move that led to the place being looked at."""
        return self.review.grades[self.ply - 1] if self.review and self.ply else None

    @property
    def signs(self) -> list[str]:
        return [grade.verdict.sign for grade in self.review.grades] if self.review else []

    @property
    def mistakes(self) -> list[Mistake]:
        """The people's own or, between two computers, both sides'."""
        sides = self.own_sides or list(Side)
        graded = enumerate(self.review.grades if self.review else [])
        return [
            Mistake(n, grade) for n, grade in graded if grade.verdict.sign and grade.side in sides
        ]

    def exercise(self, mistake: Mistake) -> Exercise:
        grade = mistake.grade
        return Exercise(self.game.positions[mistake.ply], (grade.best,), wrong=(grade.move,))

    def comment(self) -> tuple[str, str]:
        """A heading and some sentences about the place being looked at."""
        assert self.review
        if not (grade := self.grade):
            advice = tr("Step through the game, or pick a point of the graph.")
            return "", "\n".join([advice, *self.review.summary()])
        blue = self.review.blue[self.ply]
        sentences = [] if blue.proved else [chance(grade.side, grade.after_move)]
        if grade.best != grade.move:
            best = narration.move_name(grade.best)
            sentences.append(tr("Better was {move}: {chance}.", move=best, chance=grade.after_best))
        if self.game.outcome and self.ply == len(self.game.moves):
            sentences.append(narration.result(self.game)[1])
        elif blue.proved:
            sentences.append(proof(blue))
        move = f"{move_number(self.game, self.ply)}. {narration.move_name(grade.move)}"
        return f"{move}{grade.verdict.sign} – {grade.verdict.label}", " ".join(sentences)


def chance(side: Side, prospect: Prospect) -> str:
    return tr("{side}'s chance: {chance}.", side=side_name(side), chance=prospect)
