"""A tournament of scripted players over loopback, with links that drop, and a hosting window."""

import asyncio
import contextlib
import itertools
import multiprocessing
import os
import random
import statistics
import subprocess
import time
from collections import Counter
from pathlib import Path

from pasang import Game, Side
from pasang.net import announcements, commands, messages, results
from pasang.net.client import Client
from tools.benchmarks import PASANG, peak_megabytes

PLAYERS = 200
PLAYERS_OF_A_WINDOW = 40
MINUTES = 1
THINKING_SECONDS = 0.8  # At most; far quicker than people.

# Every script hears these, and they share one process, so only the first reads them.
_LISTINGS = (b"PLAYER", b"STANDING", b"LEADING", b"TABLE", b"UNLIST")


class Log:
    """What all the scripts saw. A move is known by its game's number and its ply."""

    def __init__(self) -> None:
        self.sent: dict[tuple[str, int], float] = {}
        self.arrived: set[tuple[str, int]] = set()
        self.delays: list[float] = []  # In milliseconds, where the link stayed up.
        self.finished: dict[str, Game] = {}
        self.rejoins = 0


class Script:
    """Joins the tournament, and moves at random. One in ten loses its link in every game."""

    def __init__(self, number: int, log: Log) -> None:
        self.client = Client(f"Murid {number}", "")
        self._number = number
        self._log = log
        self._rng = random.Random(number)

    async def play(self, port: int) -> None:
        await asyncio.sleep(self._number / 100)
        while not await self._play_until_dropped(port):
            self._log.rejoins += 1
            await asyncio.sleep(self._rng.uniform(0, 2))

    async def _play_until_dropped(self, port: int) -> bool:
        reader, self._writer = await asyncio.open_connection("127.0.0.1", port)
        self._send(*self.client.introduction())
        while line := await reader.readline():
            if self._number and line.startswith(_LISTINGS):
                continue
            match message := self.client.hear(line.decode()):
                case messages.TournamentState(messages.Phase.OVER):
                    self._send(commands.Ping())  # The last standings come before its answer.
                case messages.Pong():
                    self._writer.close()
                    return True
                case messages.Welcome():
                    self._send(commands.Join())
                case messages.WholeGame() | messages.Moved() | messages.Over():
                    self._follow_game(is_live=isinstance(message, messages.Moved))
                    if (
                        self._number % 10 == 9
                        and isinstance(message, messages.Moved)
                        and message.ply == 9
                    ):
                        self._writer.transport.abort()
                        return False
        raise ConnectionError(self.client.name)

    def _follow_game(self, *, is_live: bool) -> None:
        game = self.client.game
        log = self._log
        assert game
        number = self.client.game_number.split()[1]
        plies = len(game.moves)
        for ply in range(plies if is_live else 1, plies + 1):
            if game.positions[ply - 1].turn is not self.client.side:
                log.arrived.add((number, ply))
                log.delays += [1000 * (time.perf_counter() - log.sent[number, ply])] * is_live
        if game.outcome:
            log.finished[number] = game
        elif game.position.turn is self.client.side:
            pause = self._rng.uniform(0, THINKING_SECONDS)
            asyncio.get_running_loop().call_later(pause, self._move, game, self._writer)

    def _move(self, game: Game, link: asyncio.StreamWriter) -> None:
        if link is self._writer and not link.is_closing():
            ply = len(game.moves) + 1
            self._log.sent[self.client.game_number.split()[1], ply] = time.perf_counter()
            self._send(commands.Move(str(self._rng.choice(game.position.legal_moves)), str(ply)))

    def _send(self, *sent: commands.Command) -> None:
        self._writer.write("".join(f"{each}\n" for each in sent).encode())


async def pester(port: int) -> None:
    """Sends floods of the costliest command and of rubbish, and comes back when dropped."""
    for number in itertools.count():
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        flood = (b"WHO\n" * 300, random.randbytes(100_000))[number % 2]
        writer.write(f"HELLO 2 Pest {number}\n".encode() + flood)
        with contextlib.closing(writer), contextlib.suppress(ConnectionError):
            while await reader.read(2**16):
                pass
        await asyncio.sleep(2)


def play_all(port: int, players: int) -> tuple[Log, Client]:
    log = Log()
    scripts = [Script(number, log) for number in range(players)]

    async def together() -> None:
        pest = asyncio.create_task(pester(port))
        await asyncio.gather(*(script.play(port) for script in scripts))
        pest.cancel()

    asyncio.run(together())
    return log, scripts[0].client


def points_in(games: list[Game]) -> Counter[str]:
    points: Counter[str] = Counter()
    for game, side in itertools.product(games, Side):
        assert game.outcome
        points[game.tags[side.capitalize()]] += {side: 2, None: 1}.get(game.outcome.winner, 0)
    return points


def measure_server(folder: Path) -> None:
    command = [
        *PASANG,
        "serve",
        "--port",
        "0",
        "--tournament",
        str(MINUTES),
        "--results",
        str(folder),
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            log, witness = play_all(int(server.stdout.readline().split(b":")[1]), PLAYERS)
            megabytes = peak_megabytes(server.pid)
        finally:
            server.terminate()
    written = [Game.load(path) for path in folder.glob("*/games/*.pasang")]
    shown: Counter[str] = Counter({each.name: each.points for _, each in witness.standings})
    same_games = Counter(map(str, written)) == Counter(
        str(game.with_tags(Date=written[0].tags["Date"])) for game in log.finished.values()
    )
    print(
        f"{PLAYERS} players, {log.rejoins} rejoins: {len(log.arrived)} of {len(log.sent)} moves "
        f"arrived, median {statistics.median(log.delays):.1f} ms, "
        f"99% {statistics.quantiles(log.delays, n=100)[-1]:.1f} ms; {megabytes} MB\n"
        f"{len(written)} games written, the same as the players saw: {same_games}; "
        f"the standings agree with them: {shown == points_in(written)}"
    )


def measure_window() -> None:
    from pasang.gui import app
    from pasang.gui.navigator import PageName
    from pasang.gui.pages.online import hosting
    from pasang.gui.pages.online.page import OnlinePage
    from tools.stage import Stalls, open_window, wait, wait_until

    hosting.HOST_ON = "127.0.0.1"
    os.environ["PASANG_ANNOUNCE_TO"] = announcements.LOOPBACK
    _application = app.application()
    window = open_window(None, 1280, 720)
    window.warm_up()
    window.show_page(PageName.ONLINE)
    page = window.stack.page(PageName.ONLINE)
    assert isinstance(page, OnlinePage)
    page.room.host("Cikgu", hosted := hosting.Hosting("Cikgu", "", window.context.settings))
    wait_until(lambda: page.room.is_in)
    page.inside.form.length.set_value(60 * MINUTES)
    page.inside.form.start.click()
    wait_until(page.inside.tournament.isVisible)
    page.inside.tournament.project()
    pupils = multiprocessing.get_context("spawn").Process(
        target=play_all, args=(hosted.server.port, PLAYERS_OF_A_WINDOW)
    )
    pupils.start()
    wait(12)
    with Stalls() as stalls:
        wait_until(lambda: not pupils.is_alive())
    print(f"Hosting {PLAYERS_OF_A_WINDOW} and the projector: worst stall {stalls.worst_ms:.0f} ms")
    window.shut_down()


def main() -> None:
    measure_server(results.usual_folder())
    if os.environ.get("DISPLAY"):
        measure_window()
