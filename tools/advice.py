"""Check the advice of the course on winning against games of level 6, from the first move.

For each piece of advice it looks at the positions where some moves follow it and some do not. It
prints how often the engine followed it, beside how often a move picked at random would have.
"""

import argparse
import statistics
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from pasang import Ending, Game, Move, Pattern, Position, Stage
from pasang.ai.levels import LEVELS
from pasang.coach.reasons import best_points, replies, sure_points
from pasang.lab.confidence import share_interval
from tools import games

Merit = Callable[[Position, Move], float]


class Choice(NamedTuple):
    """A position, and the move that the engine chose in it."""

    position: Position
    move: Move


FAR = 10  # Points ahead or behind.


def lead(position: Position) -> int:
    return position.score(position.turn) - position.score(position.turn.opponent)


def points(_: Position, move: Move) -> float:
    return move.points


def balance(position: Position, move: Move) -> float:
    return move.points - best_points(position.play(move))


def captures_in_hand(position: Position, move: Move) -> float:
    """After the reply that leaves the fewest."""
    return min((len(each.legal_moves) for each in replies(position.play(move))), default=99)


def fewest_replies(position: Position, move: Move) -> float:
    return -len(position.play(move).legal_moves)


def opens_little(position: Position, move: Move) -> float:
    return best_points(position.play(move)) < 5


def prepares(position: Position, move: Move) -> float:
    return move.points + sure_points(position.play(move))


def first_capture(position: Position, passage: Move) -> float:
    """That a kas could make from the passage, whatever the opponent does first."""
    return sure_points(position.play(passage))


def followed(choices: Iterable[Choice], merit: Merit) -> str:
    by_engine = []
    by_chance = []
    for position, played in choices:
        merits = [merit(position, move) for move in position.legal_moves]
        if len(set(merits)) > 1:
            by_engine.append(merit(position, played) == max(merits))
            by_chance.append(merits.count(max(merits)) / len(merits))
    share = statistics.fmean(by_engine)
    low, high = share_interval(share, len(by_engine))
    chance = statistics.fmean(by_chance)
    return f"{share:.0%} ({low:.0%} to {high:.0%}) of {len(by_engine)}; by chance {chance:.0%}"


def suntuk_soon(played: list[Game], captures: range) -> str:
    """How often a side with so many captures is suntuk within five more moves."""
    fates = [
        game.outcome.ending is Ending.SUNTUK and len(game.moves) - ply in range(2, 11, 2)
        for game in played
        for ply, position in enumerate(game.positions)
        if game.outcome and ply >= 4 and len(position.legal_moves) in captures
    ]
    return f"{statistics.fmean(fates):.0%} of {len(fates)}"


def report(played: list[Game]) -> Iterator[str]:
    every = [choice for game in played for choice in map(Choice, game.positions, game.moves)]
    passages, kas, captures = ([c for c in every if c.position.stage is stage] for stage in Stage)
    some = captures[::3]
    ahead = [choice for choice in captures if lead(choice.position) >= FAR]
    behind = [choice for choice in captures if lead(choice.position) <= -FAR]
    for name, choices, merit in (
        ("Take the most points", some, points),
        ("Count the reply too", some, balance),
        ("Open no line of five points or more", some, opens_little),
        ("Prepare the next capture", some, prepares),
        ("Keep captures in hand", some, captures_in_hand),
        ("Leave the fewest captures", some, fewest_replies),
        ("Passage: the most points", passages, points),
        ("Passage: the biggest first capture", passages, first_capture),
        ("Kas: the most points", kas, points),
        ("Ahead: the most points", ahead, points),
        ("Ahead: captures in hand", ahead[::2], captures_in_hand),
        ("Behind: the most points", behind, points),
        ("Behind: leave the fewest captures", behind, fewest_replies),
    ):
        yield f"{name}: {followed(choices, merit)}"
    for few in (range(1, 3), range(3, 6), range(6, 99)):
        yield f"Suntuk within five moves, from {few.start} captures: {suntuk_soon(played, few)}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=210)
    count = parser.parse_args().games
    starts = [Pattern.traditional(n % 35 + 1).position() for n in range(count)]
    played = games.play(starts, [(LEVELS[5], LEVELS[5])] * count, np.random.default_rng(1))
    print(*report(played), sep="\n")
