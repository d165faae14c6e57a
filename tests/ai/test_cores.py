"""Thinking on several cores, with helpers that are real processes."""

import psutil
import pytest
from support import EXAMPLE, children, is_alive, random_game, running, wait_for

from pasang.ai import team as teamwork
from pasang.ai.evaluation import shipped_network
from pasang.ai.kernel import Batch
from pasang.ai.player import ComputerPlayer, SearchLimits, think

LIMITS = SearchLimits(nodes=20_000)


@pytest.fixture
def player():
    player = ComputerPlayer(3)
    wait_for(lambda: all(helper.is_free() for helper in player.team.helpers))
    yield player
    player.close()


def processes_of(player):
    return [psutil.Process(helper.worker.process.pid) for helper in player.team.helpers]


def test_helpers_take_their_shares_and_agree(player, monkeypatch):
    batch = Batch.of([p for seed in range(25) for p in random_game(seed).positions])
    here, judge_here = [], teamwork._judge_here
    monkeypatch.setattr(teamwork, "_PATIENCE", 10_000)
    monkeypatch.setattr(teamwork, "_judge_here", lambda b: here.append(len(b)) or judge_here(b))
    shared, alone = player.team(batch), shipped_network()(batch)
    assert [part.tolist() for part in shared] == [part.tolist() for part in alone]
    assert here == [-(-len(batch) // 3)]


@pytest.mark.parametrize("mishap", ["is_running", "kill", "suspend"])
def test_the_search_is_the_same_whatever_befalls_a_helper(player, mishap):
    thoughts = player.think(EXAMPLE.position, LIMITS, 1)
    first = next(thoughts)
    getattr(processes_of(player)[0], mishap)()
    assert [first, *thoughts] == list(think(EXAMPLE.position, LIMITS, 1))


def test_a_dead_helper_is_replaced_and_spare_ones_end(player):
    dead, spare = processes_of(player)
    dead.kill()
    wait_for(lambda: not is_alive(dead.pid))
    list(player.think(EXAMPLE.position, SearchLimits(nodes=10), 1))
    assert len(processes_of(player)) == 2 and dead not in processes_of(player)
    player.team.use(1)
    assert not is_alive(spare.pid) and not player.team.helpers


@pytest.mark.parametrize("ending", ["quit", "kill"])
def test_helpers_end_with_the_engine(ending):
    with running("engine") as engine:
        print("threads 2\ngo nodes 20000", file=engine.stdin, flush=True)
        next(line for line in engine.stdout if line.startswith("bestmove"))
        helpers = children(engine.pid)
        assert helpers
        if ending == "quit":
            assert engine.communicate("quit\n")[1] == "" and engine.returncode == 0
    wait_for(lambda: not any(map(is_alive, helpers)))
