"""A yardstick for matches: plain alpha-beta on the rules module, counting points only."""

import contextlib
import math
import sys
import time

from pasang import Move, Position, RuleSet

WIN = 1000


def value(position: Position, depth: int, alpha: float, beta: float, deadline: float) -> float:
    turn = position.turn
    if outcome := position.outcome:
        return {turn: WIN + depth, None: 0, turn.opponent: -WIN - depth}[outcome.winner]
    if depth == 0:
        return position.score(turn) - position.score(turn.opponent)
    if time.perf_counter() > deadline:
        raise TimeoutError
    for move in sorted(position.legal_moves, key=lambda move: -move.points):
        alpha = max(alpha, -value(position.play(move), depth - 1, -beta, -alpha, deadline))
        if alpha >= beta:
            break
    return alpha


def choose(position: Position, seconds: float) -> Move:
    deadline = time.perf_counter() + seconds
    moves = list(position.legal_moves)
    with contextlib.suppress(TimeoutError):
        for depth in range(position.tokens_left):
            alpha = -math.inf
            for move in list(moves):
                found = -value(position.play(move), depth, -math.inf, -alpha, deadline)
                if found > alpha:
                    alpha = found
                    moves.insert(0, moves.pop(moves.index(move)))
            if abs(alpha) >= WIN or len(moves) == 1:
                break
    return moves[0]


def main() -> None:
    rules = RuleSet.STANDARD
    for line in sys.stdin:
        match line.split():
            case ["isready"]:
                print("readyok", flush=True)
            case ["rules", name]:
                rules = RuleSet(name)
            case ["position", *words]:
                position = Position.parse(" ".join(words), rules)
            case ["go", "movetime", milliseconds]:
                print("bestmove", choose(position, int(milliseconds) / 1000), flush=True)


if __name__ == "__main__":
    main()
