"""Many games at once on one server, over loopback."""

import asyncio
import random
import statistics
import subprocess
import time

from pasang import Game, Pattern
from tools.benchmarks import PASANG, peak_megabytes

GAMES = 200
THINKING_SECONDS = 0.4  # At most; far quicker than people.


def script(number: int) -> list[str]:
    game, rng = Game.new(Pattern.traditional(1).position()), random.Random(number)
    while not game.outcome:
        game = game.play(rng.choice(game.position.legal_moves))
    return list(map(str, game.moves))


async def play(port: int, number: int, moves: list[str], everyone: asyncio.Barrier) -> list[float]:
    """How long each move took to reach the opponent."""
    ends = [await asyncio.open_connection("127.0.0.1", port) for _ in range(2)]

    async def relay(side: int, line: str, hearer: int, awaited: str) -> None:
        ends[side][1].write(f"{line}\n".encode())
        while not (heard := (await ends[hearer][0].readuntil()).decode()).startswith(awaited):
            assert not heard.startswith(("ERROR", "BYE")), heard

    for side in range(2):
        await relay(side, f"HELLO 1 {side}-{number}", side, "WELCOME")
    await relay(0, f"INVITE 1 standard 1-{number}", 1, "INVITED")
    await relay(1, f"ACCEPT 0-{number}", 0, "GAME")
    await asyncio.sleep(1)
    for side in range(2):
        await relay(side, "PING", side, "PONG")
    await everyone.wait()
    delays = []
    for ply, move in enumerate(moves):
        await asyncio.sleep(random.uniform(0, THINKING_SECONDS))
        began = time.perf_counter()
        await relay(ply % 2, f"MOVE {move}", 1 - ply % 2, f"MOVED {ply + 1} {move}\n")
        delays.append(1000 * (time.perf_counter() - began))
    for _, writer in ends:
        writer.close()
    return delays


async def play_all(port: int, scripts: list[list[str]]) -> list[float]:
    everyone = asyncio.Barrier(len(scripts))
    games = (play(port, number, moves, everyone) for number, moves in enumerate(scripts))
    return [delay for delays in await asyncio.gather(*games) for delay in delays]


def main() -> None:
    scripts = list(map(script, range(GAMES)))
    with subprocess.Popen([*PASANG, "serve", "--port", "0"], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            delays = asyncio.run(play_all(int(server.stdout.readline().split(b":")[1]), scripts))
            print(
                f"{GAMES} games: {len(delays)} of {sum(map(len, scripts))} moves arrived, "
                f"median {statistics.median(delays):.1f} ms, "
                f"99th percentile {statistics.quantiles(delays, n=100)[-1]:.1f} ms, "
                f"{peak_megabytes(server.pid)} MB"
            )
        finally:
            server.terminate()
