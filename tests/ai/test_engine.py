import json
import re
import shlex
import subprocess
import sys

import pytest
from support import (
    COMMAND,
    EXAMPLE,
    EXAMPLE_MOVES,
    START,
    SUNTUK_IN_ONE,
    endgames,
    need,
    posix_only,
    running,
)

from pasang import Game
from pasang.ai.protocol import EngineSession
from pasang.lab.match import elo, standing
from tools import strength


@pytest.fixture
def ask():
    engine = EngineSession(START, lambda: False)
    return lambda line: list(engine.answer(line))


def test_the_commands(ask):
    assert ask("isready") == ["readyok"]
    assert ask(f"position {START} moves {' '.join(EXAMPLE_MOVES)}") == []
    assert ask("show") == [f"position {EXAMPLE.position}"]
    assert ask("moves")[0].split()[1:] == list(map(str, EXAMPLE.position.legal_moves))
    for limit in ("depth 3", "movetime 30", "level 4", "nodes 500 seed 2"):
        *info, best = ask(f"go {limit}")
        assert info and all(
            line.split()[1:9:2] == ["depth", "score", "nodes", "time"] for line in info
        )
        assert EXAMPLE.position.parse_move(best.removeprefix("bestmove "))
    assert ask("go depth 3")[-2].startswith("info depth 3 ")


def test_rules_apply_to_later_positions(ask):
    assert ask("rules sliding") == []
    assert ask("perft 2") == ["nodes 110"]
    ask(f"position {START}")
    assert ask("perft 2") + ask("perft 0") == ["nodes 60", "nodes 1"]


def test_a_result_is_announced(ask):
    ask(f"position {SUNTUK_IN_ONE}")
    assert "result win plies 1" in ask("go level 8")[-2]
    ask(f"position {SUNTUK_IN_ONE} moves k11-k2")
    assert ask("go depth 2") + ask("moves") == ["bestmove none", "moves"]


@pytest.mark.parametrize(
    "line",
    [
        *("dance", "rules chess", "position", "position xo", f"position {START} moves c c"),
        *("perft -1", "perft many", "go depth", "go depth 0", "go level 9", "go movetime 1e9"),
        *("threads", "threads 0", "threads -2", "threads 1.5", "threads two", "threads 1 2"),
    ],
    ids=lambda line: line[:20],
)
def test_an_error_changes_nothing(ask, line):
    ask(f"position {EXAMPLE.position}")
    (reply,) = ask(line)
    assert reply.startswith("error ")
    assert ask("show") == [f"position {EXAMPLE.position}"]


def test_a_piped_script_gets_its_answers():
    with running("engine") as engine:
        script = f"\ufeffisready\r\n{'x' * 100_000}\nperft 4\ngo depth 2"
        lines = engine.communicate(script)[0].splitlines()
    assert lines[:3] == ["readyok", "error a line may have 65536 bytes at most", "nodes 79942"]
    assert lines[-2].startswith("info depth 2 ") and engine.returncode == 0


def test_stop_ends_a_search():
    with running("engine") as engine:
        print("go movetime 3600000", file=engine.stdin, flush=True)
        assert engine.stdout.readline().startswith("info")
        print("stop", file=engine.stdin, flush=True)
        best = next(line for line in engine.stdout if line.startswith("bestmove"))
        assert START.parse_move(best.split()[1])


def test_isready_is_answered_during_a_search_and_only_once():
    with running("engine") as engine:
        print("go movetime 3600000", file=engine.stdin, flush=True)
        assert engine.stdout.readline().startswith("info")
        replies = (line.split()[0] for line in engine.stdout if not line.startswith("info"))
        print("show\nisready", file=engine.stdin, flush=True)
        assert next(replies) == "readyok"
        print("stop\nquit", file=engine.stdin, flush=True)
        assert list(replies) == ["bestmove", "position"]


def test_isready_waits_its_turn_behind_other_commands():
    with running("engine") as engine:
        replies = engine.communicate("perft 4\nisready\ndance\nisready\n")[0].splitlines()
    assert [reply.split()[0] for reply in replies] == ["nodes", "readyok", "error", "readyok"]


@pytest.mark.parametrize("position", [START, EXAMPLE.position], ids=["opening", "capture"])
def test_pv_is_a_whole_legal_line(ask, position):
    ask(f"position {position}")
    *infos, best = ask("go nodes 20000")
    lines = [Game.new(position, info.split(" pv ")[1].split()).moves for info in infos]
    assert len(lines[-1]) > 4 and best == f"bestmove {lines[-1][0]}"


def test_the_pv_of_a_proved_endgame_ends_the_game_as_it_says(ask):
    for position in endgames(10, 12):
        ask(f"position {position}")
        said, pv = ask("go movetime 3600000")[-2].split(" result ")[1].split(" pv ")
        game = Game.new(position, pv.split())
        result = {position.turn: "win", position.turn.opponent: "loss"}.get(game.outcome.winner)
        assert said == (f"{result} plies {len(game.moves)}" if result else "draw")


@posix_only
def test_the_baseline_builds_and_plays_by_the_rules(pasang, tmp_path):
    need("cc")
    baseline = strength.build_baseline(tmp_path)
    status, output, _ = pasang("match", baseline, 1, "--games", 4, "--movetime", 5, "--json")
    assert status == 0 and json.loads(output)["score"] > 0.5


def test_a_match_repeats_on_any_number_of_cores(pasang):
    one, two = (pasang("match", 3, "random", "--games", 8, "--json", "--jobs", n) for n in (1, 2))
    assert one == two
    result = json.loads(one[1])
    assert result["wins"] + result["draws"] + result["losses"] == 8
    assert result["low"] < result["score"] <= result["high"] and result["score"] > 0.5


@pytest.mark.parametrize("join", [shlex.join, subprocess.list2cmdline])
def test_a_match_against_an_outside_engine(pasang, join):
    engine = join([*COMMAND, "engine"])
    status, output, _ = pasang("match", engine, "random", "--games", 2, "--movetime", 5)
    assert (
        status == 0
        and sum(map(int, re.search(r"won (.), drew (.), lost (.)", output).groups())) == 2
    )


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        ("pass", "stopped answering"),
        ("print('readyok'); print('bestmove z'); input()", "broke the rules"),
    ],
)
def test_a_faulty_outside_engine_is_named(pasang, program, cause):
    engine = shlex.join([sys.executable, "-uc", program])
    status, _, errors = pasang("match", engine, 1, "--games", 2)
    assert status == 1 and cause in errors


def test_the_standing():
    result = standing([(1, 1)] * 25 + [(1, 0)] * 25)
    assert result[:4] == (75, 0, 25, 0.75) and 0.65 < result.low < 0.7 < 0.8 < result.high < 0.85
    assert round(elo(0.75)) == 191 and elo(0.5) == 0
