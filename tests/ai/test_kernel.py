import numpy as np
import pytest
from hypothesis import given, settings
from support import games, perft_cases, random_game

from pasang.ai import kernel
from pasang.ai.evaluation import HIGHEST_ENTRY, TABLE_WIDTH, WEIGHTS, WIN, shipped_network
from pasang.ai.features import describe
from pasang.ai.kernel import Batch


@pytest.mark.parametrize(("position", "counts"), list(perft_cases()))
def test_perft(position, counts):
    batch = Batch.of([position])
    assert [sum(kernel.count_sequences(batch, n + 1)) for n in range(len(counts))] == counts


@given(games())
def test_the_kernel_generates_and_plays_the_moves_of_the_rules(game):
    batch = Batch.of(game.positions)
    found = batch.moves()
    pairs = [
        (game.positions[parent], kernel.as_move(game.positions[parent], found.rows[:, column]))
        for column, parent in enumerate(found.parent)
    ]
    for position in game.positions:
        listed = [str(move) for parent, move in pairs if parent is position]
        assert sorted(listed) == sorted(map(str, position.legal_moves))
    expected = Batch.of([position.play(move) for position, move in pairs])
    assert np.array_equal(batch.play(found).rows, expected.rows)


@settings(max_examples=30)
@given(games())
def test_the_evaluation_knows_every_ending_and_is_the_same_in_any_batch(game):
    values, _, finished = shipped_network()(Batch.of(game.positions))
    assert finished.tolist() == [False] * len(game.moves) + [True]
    turn = game.position.turn
    assert values[-1] == {turn: WIN, None: 0, turn.opponent: -WIN}[game.outcome.winner]
    alone = [shipped_network()(Batch.of([position])).values[0] for position in game.positions]
    assert values.tolist() == alone


def test_the_weights_are_small_and_their_sums_stay_exact():
    assert WEIGHTS.stat().st_size < 2_000_000
    positions = [position for seed in range(40) for position in random_game(seed).positions]
    network, totals = shipped_network(), describe(Batch.of(positions)).totals
    assert all(table.max() <= HIGHEST_ENTRY for table in network.tables)
    sums = np.full(4 * TABLE_WIDTH, len(network.tables) * 11 * HIGHEST_ENTRY)
    largest = np.hstack([sums, 2 * np.abs(totals.astype(int)).max(1)])
    for weights, scale in zip(network.layers, (16, 256, 256), strict=True):
        assert (weights * scale % 1 == 0).all()
        assert (np.abs(weights * scale) @ largest).max() < 2**24
        largest = np.full(len(weights), 1024)
