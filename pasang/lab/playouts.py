"""Playing a whole batch of games to their ends."""

from typing import NamedTuple

import numpy as np

from pasang.ai.kernel import TAKEN_FILES, TAKEN_RANKS, Array, Batch, Moves, popcount
from pasang.ai.levels import LEVELS
from pasang.ai.player import choose_moves
from pasang.ai.tree import MOST_MOVES
from pasang.rules import Stage

RANDOM = 0  # In place of a level's number.


class Playouts(NamedTuple):
    """Arrays with an item for each game, then totals."""

    winner: Array  # 1 for Blue, -1 for Red, 0 for a draw.
    suntuk: Array
    plies: Array
    blue_lead: Array
    log_choices: Array  # The sum over a game's plies of log10 of the number of moves.
    branching: Array  # How many positions, by [stage, number of moves].
    captured: int  # Tokens, in the capture stage.


def endings(batch: Batch) -> tuple[Array, Array, Array]:
    """The winner, whether by suntuk, and Blue's lead, for positions that have no moves."""
    mover = 1 - 2 * batch.turn.astype(np.int16)
    suntuk = ~batch.cleared
    return np.where(suntuk, -1, np.sign(batch.lead)) * mover, suntuk, batch.lead * mover


def play_out(batch: Batch, levels: Array, rng: np.random.Generator) -> Playouts:
    """`levels` gives the players by [side, game]."""
    winner, suntuk, plies, lead = np.zeros((4, len(batch)), np.int16)
    log_choices = np.zeros(len(batch))
    games = np.arange(len(batch))
    branching = np.zeros((len(Stage), MOST_MOVES + 1), np.int64)
    captured = 0
    while True:
        moves = batch.moves()
        counts = np.bincount(moves.parent, minlength=len(batch))
        over = np.flatnonzero(counts == 0)
        going = np.flatnonzero(counts)
        ended = games[over]
        winner[ended], suntuk[ended], lead[ended] = endings(batch.take(over))
        if not len(going):
            return Playouts(winner, suntuk, plies, lead, log_choices, branching, captured)
        games = games[going]
        counts = counts[going]
        stage = batch.stage[going]
        plies[games] += 1
        log_choices[games] += np.log10(counts)
        np.add.at(branching, (stage, counts), 1)

        chosen = moves.rows[:, counts.cumsum() - counts + rng.integers(counts)]
        players = levels[batch.turn[going], games]
        for number in set(np.unique(players).tolist()) - {RANDOM}:
            theirs = np.flatnonzero(players == number)
            chosen[:, theirs] = choose_moves(batch.take(going[theirs]), LEVELS[number - 1], rng)
        taken = popcount(chosen[TAKEN_FILES]) * popcount(chosen[TAKEN_RANKS])
        captured += int(taken[stage == 2].sum())
        batch = batch.play(Moves(going, np.ascontiguousarray(chosen)))
