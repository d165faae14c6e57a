"""The engine protocol: one command a line, in the manner of UCI."""

import re
import time
from collections.abc import Callable, Iterator

from pasang.ai import kernel
from pasang.ai.evaluation import PROVED, WIN, shipped_network
from pasang.ai.levels import find_level
from pasang.ai.player import ComputerPlayer, SearchLimits
from pasang.ai.walk import LONGEST_GAME
from pasang.rules import Game, Position, RuleSet
from pasang.system.errors import PasangError
from pasang.system.text import quoted

_GO_LIMITS = {"depth": LONGEST_GAME, "movetime": 86_400_000, "nodes": 10**10, "seed": 2**64}
_MOST_THREADS = 1024
_GO_USAGE = "go takes depth N, movetime MS, nodes N or level L, and optionally seed K"


class EngineSession:
    """The engine's side of the protocol: it holds a position, and answers commands about it."""

    def __init__(self, position: Position, stopped: Callable[[], bool]) -> None:
        self._position = position
        self._rules = position.rules
        self._stopped = stopped
        self.player = ComputerPlayer()
        shipped_network()(kernel.Batch.of([position]))  # So that the first search is on time.

    def answer(self, line: str) -> Iterator[str]:
        """The replies to one command. A wrong command changes nothing."""
        try:
            yield from self._obey(line.split())
        except PasangError as error:
            yield f"error {error}"

    def _obey(self, words: list[str]) -> Iterator[str]:
        lowered = [word.lower() for word in words]
        match lowered:
            case [] | ["stop"]:
                pass
            case ["isready"]:
                yield "readyok"
            case ["rules", name]:
                self._rules = RuleSet(name)
            case ["threads", count]:
                self.player.team.use(_number("threads", count, 1, _MOST_THREADS))
            case ["position", _, *_]:
                end = lowered.index("moves") if "moves" in lowered else len(words)
                start = Position.parse(" ".join(words[1:end]), self._rules)
                self._position = Game.new(start, words[end + 1 :]).position
            case ["show"]:
                yield f"position {self._position}"
            case ["moves"]:
                yield " ".join(["moves", *map(str, self._position.legal_moves)])
            case ["perft", depth]:
                yield f"nodes {self._perft(_number('perft', depth, 0, LONGEST_GAME))}"
            case ["go", *options]:
                yield from self._go(options)
            case _:
                raise PasangError(
                    f"{quoted(' '.join(words))} is not a command; the commands are isready, "
                    "rules NAME, threads N, position POSITION, show, moves, perft N, go, stop "
                    "and quit"
                )

    def _perft(self, depth: int) -> int:
        total = 0
        for count in kernel.count_sequences(kernel.Batch.of([self._position]), depth):
            if self._stopped():
                raise PasangError("perft was stopped")
            total += count
        return total

    def _go(self, words: list[str]) -> Iterator[str]:
        began = time.perf_counter()
        options = dict(zip(words[::2], words[1::2], strict=False))
        if 2 * len(options) != len(words) or not options.keys() <= {*_GO_LIMITS, "level"}:
            raise PasangError(_GO_USAGE)
        numbers = {
            name: _number(name, options[name], 0 if name == "seed" else 1, most)
            for name, most in _GO_LIMITS.items()
            if name in options
        }
        seed = numbers.pop("seed", None)
        if "level" in options or not numbers:
            limits = SearchLimits.of(find_level(options.get("level", 8)))
        else:
            limits = SearchLimits()
        limits = limits._replace(
            depth=numbers.get("depth"), nodes=numbers.get("nodes", limits.nodes)
        )
        if "movetime" in numbers:
            limits = limits._replace(seconds=numbers["movetime"] / 1000)
        best = "none"
        thoughts = self.player.think(self._position, limits, seed, self._stopped)
        for line, value, depth, nodes, solved in thoughts:
            best = str(line[0])
            elapsed = round(1000 * (time.perf_counter() - began))
            result = f" result {_result(value)}" if solved else ""
            pv = " ".join(map(str, line))
            yield f"info depth {depth} score {value} nodes {nodes} time {elapsed}{result} pv {pv}"
        yield f"bestmove {best}"


def _result(value: int) -> str:
    if abs(value) < PROVED:
        return "draw"
    return f"{'win' if value > 0 else 'loss'} plies {WIN - abs(value)}"


def _number(name: str, text: str, least: int, most: int) -> int:
    if not re.fullmatch(r"[0-9]{1,20}", text) or not least <= int(text) <= most:
        raise PasangError(f"{name} needs a whole number from {least} to {most}, not {quoted(text)}")
    return int(text)
