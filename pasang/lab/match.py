"""Paired games between two players: each opening is played twice, with the sides swapped."""

import contextlib
import math
import random
import statistics
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pasang.ai.levels import find_level
from pasang.ai.player import ComputerPlayer, SearchLimits
from pasang.lab import parallel
from pasang.lab.confidence import share_interval
from pasang.lab.external_engine import ExternalEngine
from pasang.patterns.pattern import Pattern
from pasang.patterns.patternfile import TRADITIONAL_COUNT
from pasang.rules import Move, Position, RuleSet, Side
from pasang.system.errors import PasangError

OPENING_PLIES = 4
EXTERNAL_MILLISECONDS = 200

Chooser = Callable[[Position], Move]
Pair = tuple[float, float]


class MatchResult(NamedTuple):
    """The first player's results. The interval is for the score, at 95%."""

    wins: int
    draws: int
    losses: int
    score: float
    low: float
    high: float


@dataclass(frozen=True)
class Match:
    """Two players, each named by a level, "random" or an outside engine's command."""

    first: str
    second: str
    milliseconds: int | None = None  # For the top level and outside engines.
    rules: RuleSet = RuleSet.STANDARD
    seed: int = 1
    cores: int = 1  # For each level. More than one needs a single job.

    def play(self, pairs: int, jobs: int) -> Iterator[Pair]:
        """The first player's shares of each pair of games, in order."""
        return parallel.in_order(self._play_pair, range(pairs), min(jobs, pairs))

    def opening(self, number: int) -> Position:
        """The position from which the pair with this number starts."""
        return random_opening(self.rules, self._dice(number))

    def _dice(self, number: int) -> random.Random:
        return random.Random(f"match {self.seed} {number}")

    def _play_pair(self, number: int) -> Pair:
        rng = self._dice(number)
        start = random_opening(self.rules, rng)
        with self._seat(self.first, rng) as first, self._seat(self.second, rng) as second:
            return _blue_share(start, first, second), 1 - _blue_share(start, second, first)

    @contextlib.contextmanager
    def _seat(self, name: str, rng: random.Random) -> Iterator[Chooser]:
        if name.lower() == "random":
            yield lambda position: rng.choice(position.legal_moves)
        elif limits := self._limits(name):
            with contextlib.closing(ComputerPlayer(self.cores)) as player:
                think = player.think
                yield lambda position: list(think(position, limits, rng.getrandbits(32)))[-1].move
        else:
            engine = ExternalEngine(name, self.milliseconds or EXTERNAL_MILLISECONDS, self.rules)
            with contextlib.closing(engine):
                yield engine

    def _limits(self, name: str) -> SearchLimits | None:
        try:
            limits = SearchLimits.of(find_level(name))
        except PasangError:
            if name.isdigit():
                raise
            return None
        if limits.seconds and self.milliseconds:
            return limits._replace(seconds=self.milliseconds / 1000)
        return limits


def random_opening(rules: RuleSet, rng: random.Random) -> Position:
    """An unfinished position, a few random moves into a traditional pattern."""
    while True:
        position = Pattern.traditional(rng.randint(1, TRADITIONAL_COUNT)).position(rules)
        for _ in range(OPENING_PLIES):
            if position.legal_moves:
                position = position.play(rng.choice(position.legal_moves))
        if position.legal_moves:
            return position


def _blue_share(position: Position, blue: Chooser, red: Chooser) -> float:
    while (outcome := position.outcome) is None:
        position = position.play((blue if position.turn is Side.BLUE else red)(position))
    return {Side.BLUE: 1, None: 0.5, Side.RED: 0}[outcome.winner]


def standing(pairs: list[Pair]) -> MatchResult:
    """The two games of a pair share an opening, so the pairs' spread sets the sample size."""
    games = [share for pair in pairs for share in pair]
    score = statistics.fmean(games)
    spread = statistics.pvariance([sum(pair) / 2 for pair in pairs])
    independent = len(pairs) * (min(2, score * (1 - score) / spread) if spread else 1)
    low, high = share_interval(score, independent)
    return MatchResult(games.count(1), games.count(0.5), games.count(0), score, low, high)


def elo(score: float) -> float:
    """The difference in rating that a score from 0 to 1 stands for."""
    if not 0 < score < 1:
        return math.copysign(math.inf, score - 0.5)
    return 400 * math.log10(score / (1 - score))
