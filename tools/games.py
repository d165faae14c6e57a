"""Whole games between the computer's players, a batch at a time."""

from collections.abc import Sequence

import numpy as np

from pasang import Game, Position
from pasang.ai.kernel import Batch, as_move
from pasang.ai.levels import Level
from pasang.ai.player import choose_moves


def play(
    starts: Sequence[Position], players: Sequence[tuple[Level, Level]], rng: np.random.Generator
) -> list[Game]:
    """Each game has its own pair of players: the side to move at its start, and the other."""
    games = [Game.new(start) for start in starts]
    while going := [n for n, game in enumerate(games) if not game.outcome]:
        movers = {n: players[n][len(games[n].moves) % 2] for n in going}
        for level in dict.fromkeys(movers.values()):
            theirs = [n for n in going if movers[n] == level]
            moves = choose_moves(Batch.of([games[n].position for n in theirs]), level, rng)
            for n, column in zip(theirs, moves.T, strict=True):
                games[n] = games[n].play(as_move(games[n].position, column))
    return games
