"""A hint in three steps, and what the other side threatens. Each is a fact of the position."""

import statistics
from dataclasses import replace
from typing import NamedTuple

from pasang.coach import explanations
from pasang.coach.reasons import best_points, replies, sure_points
from pasang.rules import SIZE, Move, Point, Position, Side, Stage
from pasang.rules.geometry import FILES
from pasang.rules.terms import side_name
from pasang.system.i18n import tr

HINT_STEPS = 3


class Hint(NamedTuple):
    """The computer's move and, if it forces suntuk, in how many moves at most."""

    position: Position
    move: Move
    suntuk_in: int | None = None

    def words(self, step: int) -> str:
        """Steps count from 1: the idea, the place, and the move."""
        if step == 1:
            return self._idea()
        if step == 2:
            return self._place_name()
        return tr("Try {move}.", move=explanations.doing(self.position, self.move))

    @property
    def place(self) -> tuple[Point, ...]:
        """The ends of a strip of the board that has the tokens to take."""
        first = self.move.captured[0]
        if self.move.target is None:
            return tuple(Point(file, first.rank + 2) for file in self._files_around)
        if first.file == self.move.target.file:
            return Point(first.file, 0), Point(first.file, SIZE - 1)
        return Point(0, first.rank), Point(SIZE - 1, first.rank)

    @property
    def _files_around(self) -> tuple[int, int]:
        left = self.move.captured[0].file // 4 * 4
        return left, min(left + 3, SIZE - 1)

    def _place_name(self) -> str:
        start, end = self.place
        if self.move.target is None:
            first = FILES[start.file]
            last = FILES[end.file]
            return tr("Look at columns {first} to {last}.", first=first, last=last)
        if start.file == end.file:
            return tr("Look for tokens to take in column {file}.", file=FILES[start.file])
        return tr("Look for tokens to take in row {rank}.", rank=start.rank + 1)

    def _idea(self) -> str:
        position = self.position
        move = self.move
        rival = side_name(position.turn.opponent)
        if len(position.legal_moves) == 1:
            return tr("You have only one move. Can you find it?")
        if self.suntuk_in == 1:
            return tr("You can make {side} suntuk now: leave that kas no capture.", side=rival)
        if self.suntuk_in:
            return tr("You can make {side} suntuk within {n} moves.", side=rival, n=self.suntuk_in)
        if position.stage is Stage.PASSAGE:
            return tr(
                "Look for a passage that scores {n}, and has good lines beside it.", n=move.points
            )
        after = position.play(move)
        every = replies(position)
        kept = [_fewest_captures(each) for each in every]
        if _fewest_captures(after) and 3 * kept.count(0) >= len(every):
            return tr(
                "Careful: some moves let {side} make you suntuk. Find one that does not.",
                side=rival,
            )
        left = len(after.legal_moves)
        if 0 < left <= 3 and left < statistics.median(len(each.legal_moves) for each in every):
            few = explanations.captures(left)
            return tr("You can leave {side} only {few}.", side=rival, few=few)
        if move.points >= 3:
            return tr("You can take {n} points with one move.", n=move.points)
        if best_points(after) + 2 <= statistics.median_high(map(best_points, every)):
            return tr("Most moves give {side} a bigger capture than you need to.", side=rival)
        if (sure := sure_points(after)) >= max(3, move.points + 2):
            return tr("A small capture now makes sure of {n} points on your next turn.", n=sure)
        if _fewest_captures(after) > statistics.median(kept):
            few = explanations.captures(_fewest_captures(after))
            return tr("Keep your kas free: one move leaves it at least {few}.", few=few)
        if move.points < best_points(position):
            return tr("The biggest capture is not the one to take here.")
        return tr("Take as many points as you can.")


class Threats(NamedTuple):
    """What the side that has just moved could do, if it could move again."""

    side: Side
    moves: tuple[Move, ...]  # Those that make suntuk or, failing them, score most.
    is_suntuk: bool
    captures: dict[Side, int]

    @classmethod
    def of(cls, position: Position) -> "Threats":
        """There are none, and no captures are counted, until both sides have a kas."""
        if position.stage is not Stage.CAPTURE:
            return cls(position.turn.opponent, (), is_suntuk=False, captures={})
        passed = replace(position, turn=position.turn.opponent)
        winning = tuple(move for move in passed.legal_moves if _is_suntuk(passed.play(move)))
        richest = tuple(move for move in passed.legal_moves if move.points == best_points(passed))
        counts = {each.turn: len(each.legal_moves) for each in (position, passed)}
        return cls(passed.turn, winning or richest, bool(winning), counts)

    def words(self) -> tuple[str, str]:
        """A heading that names the threat, and a sentence that counts each side's captures."""
        if not self.captures:
            return tr("No threats yet"), tr("They begin once both sides have a kas.")
        name = side_name(self.side)
        if self.is_suntuk:
            threat = tr("{side} threatens suntuk!", side=name)
        elif self.moves:
            tokens = explanations.tokens(self.moves[0])
            threat = tr("{side} threatens to take {tokens}", side=name, tokens=tokens)
        else:
            threat = tr("{side} threatens nothing yet", side=name)
        blue, red = (explanations.captures(self.captures[side]) for side in Side)
        return threat, tr("Blue's kas has {blue}, and Red's has {red}.", blue=blue, red=red)


def _is_suntuk(position: Position) -> bool:
    return not position.legal_moves and position.tokens_left > 0


def _fewest_captures(after_move: Position) -> int:
    """That the mover could be left with by a reply. An ending on points is no danger."""
    ongoing = (each for each in replies(after_move) if each.tokens_left)
    return min((len(each.legal_moves) for each in ongoing), default=1)
