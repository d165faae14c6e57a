"""Choosing who plays whom in a tournament.

Each fault of a pair has a cost, which is the seconds that are worth waiting for a better one.
"""

import itertools
from collections import Counter
from dataclasses import dataclass, field

from pasang.rules import Side

_JUST_MET = 25
_EACH_MEETING = 8.0
_MOST_MEETINGS = 3  # More count as no worse, or a small class would wait ever longer.
_FIRST_AGAINST_LAST = 8
_SAME_COLOUR_DUE = 2


@dataclass(eq=False)
class Candidate:
    """What pairing needs to know of a player."""

    met: Counter["Candidate"] = field(default_factory=Counter)
    last_opponent: "Candidate | None" = None
    blue_surplus: float = 0  # Games as Blue, less those as Red. The last counts half again.
    height: float = 0  # In the standings: 0 at the top, and toward 1 at the foot.
    waiting_since: float | None = None
    _last_colour: int = 0

    def note_game(self, side: Side, opponent: "Candidate") -> None:
        """Remember a game that was played, and with which colour."""
        colour = 1 if side is Side.BLUE else -1
        self.blue_surplus += colour + (colour - self._last_colour) / 2
        self._last_colour = colour
        self.met[opponent] += 1
        self.last_opponent = opponent


Pair = tuple[Candidate, Candidate]


def pair_up(waiting: list[Candidate], now: float, *, more_are_coming: bool) -> list[Pair]:
    """Blue and Red of each game to start. Whoever has waited longest is served first."""
    unpaired = sorted(waiting, key=lambda each: (-_waited(each, now), each.height))
    pairs: list[Pair] = []
    while len(unpaired) > 1:
        first = unpaired.pop(0)
        second = min(unpaired, key=lambda other: _cost(first, other))
        if not more_are_coming or _cost(first, second) <= _waited(first, now):
            unpaired.remove(second)
            pairs.append((first, second))
    # The last two to be served have no choice, so they may trade partners with another pair.
    for place, (one, other) in enumerate(pairs):
        if other in one.met:
            _trade_partners(pairs, place)
    return [_blue_first(one, other) for one, other in pairs]


def _waited(candidate: Candidate, now: float) -> float:
    return 0 if candidate.waiting_since is None else now - candidate.waiting_since


def _cost(one: Candidate, other: Candidate) -> float:
    cost = _EACH_MEETING * min(one.met.get(other, 0), _MOST_MEETINGS)
    cost += _FIRST_AGAINST_LAST * abs(one.height - other.height)
    if one.last_opponent is other or other.last_opponent is one:
        cost += _JUST_MET
    if one.blue_surplus * other.blue_surplus > 0:
        cost += _SAME_COLOUR_DUE
    return cost


def _trade_partners(pairs: list[Pair], place: int) -> None:
    """Make the trade between this pair and another that saves the most, if any saves at all."""
    one, other = pairs[place]
    best_saving = 0.0
    best_trade: dict[int, Pair] = {}
    for there, pair in enumerate(pairs):
        if there == place:
            continue
        before = _cost(one, other) + _cost(*pair)
        for for_one, for_other in itertools.permutations(pair):
            saving = before - _cost(one, for_one) - _cost(other, for_other)
            if saving > best_saving:
                best_saving = saving
                best_trade = {place: (one, for_one), there: (other, for_other)}
    for there, pair in best_trade.items():
        pairs[there] = pair


def _blue_first(one: Candidate, other: Candidate) -> Pair:
    return (one, other) if one.blue_surplus <= other.blue_surplus else (other, one)
