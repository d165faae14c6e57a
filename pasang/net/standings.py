"""The order of a tournament's players, which the server and every client work out alike."""

from collections.abc import Iterable
from typing import NamedTuple

from pasang import files
from pasang.i18n import tr
from pasang.net.messages import Standing


class Placed(NamedTuple):
    """A standing, and its place from 1. Equal standings share a place."""

    place: int
    standing: Standing


def ranked(standings: Iterable[Standing]) -> list[Placed]:
    """By points, then by wins, and then by the points captured on the board."""
    first_with: dict[tuple[int, ...], int] = {}
    ordered = sorted(standings, key=lambda each: (_demerit(each), each.name))
    return [
        Placed(first_with.setdefault(_demerit(each), place), each)
        for place, each in enumerate(ordered, 1)
    ]


def as_csv(standings: Iterable[Standing]) -> bytes:
    rows: list[list[object]] = [
        [
            *(tr("Place"), tr("Name"), tr("Points"), tr("Games")),
            *(tr("Won"), tr("Drawn"), tr("Lost"), tr("Points captured")),
        ]
    ]
    for place, each in ranked(standings):
        results = each.won, each.drawn, each.lost, each.captured
        rows.append([place, files.as_cell(each.name), each.points, each.games, *results])
    return files.as_csv(rows)


def _demerit(standing: Standing) -> tuple[int, ...]:
    return -standing.points, -standing.won, -standing.captured
