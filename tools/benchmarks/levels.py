"""The lower levels against each other: the games of `pasang match`, but played all at once."""

import random

import numpy as np

from pasang import RuleSet
from pasang.ai.kernel import Batch
from pasang.lab import parallel
from pasang.lab.match import MatchResult, random_opening, standing
from pasang.lab.playouts import RANDOM, play_out
from pasang.system.workers import cores


def match(first: int, second: int, pairs: int) -> MatchResult:
    openings = [
        random_opening(RuleSet.STANDARD, random.Random(f"levels {n}")) for n in range(pairs)
    ]
    levels = np.repeat([[first, second], [second, first]], pairs, axis=1)
    winners = play_out(Batch.of(openings * 2), levels, np.random.default_rng(1)).winner
    shares = (1 + winners.reshape(2, pairs) * [[1], [-1]]) / 2
    return standing(list(zip(*shares.tolist(), strict=True)))


def _report(pairing: tuple[int, int, int]) -> str:
    first, second, pairs = pairing
    result = match(*pairing)
    score = f"{result.score:.1%} ({result.low:.1%} to {result.high:.1%})"
    return f"{first or 'random'} against {second}, {2 * pairs} games: {score}"


def main() -> None:
    pairings = [(6, 5, 100), (5, 4, 300), (4, 3, 500), (3, 2, 500), (2, 1, 500), (RANDOM, 1, 500)]
    print(*parallel.in_order(_report, pairings, cores()), sep="\n")
