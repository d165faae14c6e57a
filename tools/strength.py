"""Play the top level against a fixed opponent, with nothing else running.

baseline: tools/baseline.c, one core each, 200 ms a move. It needs a C compiler, `cc`.
release: the first release on one core against this program on two, 400 ms a move. It needs git.
"""

import argparse
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from pasang.lab.match import Match, Pair, elo, standing
from pasang.system.workers import cores
from tools.benchmarks.launching import first_release

GAMES = {"baseline": 400, "release": 200}

_PROJECT = Path(__file__).parents[1]


def build_baseline(folder: Path) -> str:
    """Compile it, and give the command that starts it."""
    program = folder / "baseline"
    subprocess.run(["cc", "-O2", "-o", program, _PROJECT / "tools" / "baseline.c"], check=True)
    return str(program)


def unpack_release(folder: Path) -> str:
    """Take it from the history, and give the command that starts its engine."""
    first_release(folder)
    return shlex.join(["env", f"PYTHONPATH={folder}", sys.executable, "-Pm", "pasang", "engine"])


def main(opponent: str, games: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        if opponent == "baseline":
            match = Match("8", build_baseline(Path(folder)), 200)
            jobs = cores()
        else:
            match = Match("8", unpack_release(Path(folder)), 400, cores=2)
            jobs = 1
        pairs: list[Pair] = []
        for pair in match.play(games // 2, jobs):
            pairs.append(pair)
            wins, draws, losses, score, low, high = standing(pairs)
            print(
                f"{2 * len(pairs)} games: won {wins}, drew {draws}, lost {losses}; "
                f"{score:.1%} ({low:.1%} to {high:.1%}), {elo(score):+.0f} Elo",
                flush=True,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("opponent", choices=GAMES)
    parser.add_argument("--games", type=int)
    arguments = parser.parse_args()
    main(arguments.opponent, arguments.games or GAMES[arguments.opponent])
