"""The order of a tournament's players, which the server and every client work out alike."""

from collections.abc import Iterable
from typing import NamedTuple

from pasang.net.messages import TournamentStanding
from pasang.system.i18n import tr
from pasang.system.text import as_cell, as_csv


class Placed(NamedTuple):
    """A standing, and its place from 1. Equal standings share a place."""

    place: int
    standing: TournamentStanding


def ranked(standings: Iterable[TournamentStanding]) -> list[Placed]:
    """By points, then by wins, and then by the points captured on the board."""
    first_with: dict[tuple[int, ...], int] = {}
    ordered = sorted(standings, key=lambda each: (_demerit(each), each.name))
    return [
        Placed(first_with.setdefault(_demerit(each), place), each)
        for place, each in enumerate(ordered, 1)
    ]


def spreadsheet(standings: Iterable[TournamentStanding]) -> bytes:
    """The standings in order, for a spreadsheet."""
    headings = [tr("Place"), tr("Name"), tr("Points"), tr("Games")]
    headings += [tr("Won"), tr("Drawn"), tr("Lost"), tr("Points captured")]
    rows: list[Iterable[object]] = [headings]
    for place, each in ranked(standings):
        totals = [place, as_cell(each.name), each.points, each.games]
        rows.append([*totals, each.won, each.drawn, each.lost, each.captured])
    return as_csv(rows)


def _demerit(standing: TournamentStanding) -> tuple[int, ...]:
    return -standing.points, -standing.won, -standing.captured
