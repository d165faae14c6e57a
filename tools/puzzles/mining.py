"""Finding puzzles in games between the lower levels, and estimating how hard each is."""

import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from pasang import Game, Pattern, Position, Side
from pasang.ai import ladder
from pasang.ai.evaluation import PROVED, WIN, shipped_network, win_chance
from pasang.ai.kernel import Batch, as_move
from pasang.ai.levels import LEVELS
from pasang.ai.player import choose_moves
from pasang.ai.search import Search
from pasang.coach.reasons import best_points
from pasang.lab import parallel
from pasang.patterns import symmetry
from pasang.system import files
from pasang.training.puzzles import finding
from pasang.training.puzzles.puzzle import MOST_MOVES, Puzzle, PuzzleKind
from tools import games

LOTS = 16
GAMES_A_LOT = 100
# By kind, for goals of one move, two moves and so on.
QUOTAS = {
    PuzzleKind.SUNTUK: (420, 260, 220, 130, 60),
    PuzzleKind.ESCAPE: (260, 160, 60),
    PuzzleKind.POINTS: (30, 170, 170, 100, 40),
    PuzzleKind.GREED: (100, 340),
}

_SCREENING_NODES = 400
_FULL_BOARD = 40  # Tokens. Boards with so many have first claim on part of each quota.
_FORK_TOKENS = 22
_CLOSE = 7
_FORKS = 24
_TRIES = 6
_JUDGING_LEVELS = LEVELS[:5]


def mine(folder: Path, seed: int, lots: int, jobs: int) -> list[Puzzle]:
    """Each lot is saved as it is done, and is not mined again."""
    found = parallel.in_order(partial(_saved_lot, folder, seed), range(lots), jobs)
    chosen = _choose(list(itertools.chain(*found)))
    return sorted(_rated(chosen, np.random.default_rng(seed)), key=lambda p: (p.rating, p.id))


def likeness(position: Position) -> str:
    """The same for positions that differ by a symmetry of the board, or only in their scores."""
    cells = _for_blue(position).cells
    views = []
    for _ in range(4):
        cells = symmetry.transformed(cells, symmetry.quarter_turn)
        views += [cells, symmetry.transformed(cells, symmetry.left_right)]
    return min(views)


def _saved_lot(folder: Path, seed: int, number: int) -> list[Puzzle]:
    path = files.make_folder(folder) / f"{seed}-{number}.tsv"
    if not path.exists():
        rng = np.random.default_rng([seed, number])
        starts = [
            Pattern.traditional(n).position() for n in rng.integers(1, 36, GAMES_A_LOT).tolist()
        ]
        # Even games last until the endgame, and uneven ones have early traps.
        pairs = rng.choice([(3, 3), (3, 3), (2, 2), (1, 3), (0, 2)], GAMES_A_LOT)
        played = games.play(
            starts, [(LEVELS[a], LEVELS[b]) for a, b in map(rng.permutation, pairs)], rng
        )
        found = [puzzle for game in played for puzzle in _puzzles_in(game, rng)]
        found += _endgame_puzzles(played, rng)
        files.write(path, "".join(f"{puzzle}\n" for puzzle in found))
    return [Puzzle.parse(line) for line in path.read_text().splitlines()]


def _for_blue(position: Position) -> Position:
    """Turned round if need be, so that the solver always has the same colour."""
    if position.turn is Side.BLUE:
        return position
    cells = position.cells[::-1].translate(str.maketrans("BR", "RB"))
    return Position(cells, Side.BLUE, position.red_score, position.blue_score, position.rules)


def _puzzles_in(game: Game, rng: np.random.Generator) -> Iterator[Puzzle]:
    """One of each kind at most, since a game's puzzles are much alike."""
    positions = [_for_blue(p) for p in game.positions[4:-1] if len(p.legal_moves) > 1]
    if not positions:
        return
    search = Search(Batch.of(positions), shipped_network(), _SCREENING_NODES).run()
    used = set()
    for kind in (PuzzleKind.SUNTUK, PuzzleKind.ESCAPE, PuzzleKind.GREED):
        roots = rng.permutation(len(positions)).tolist()
        if kind is PuzzleKind.GREED:  # The easy ones are rare, so they go first.
            roots.sort(key=lambda root: not _is_greed_punished_at_once(positions[root]))
        for root in roots:
            position = positions[root]
            if root not in used and _is_promising(kind, position, search, root):
                puzzle = finding.find(position, kind)
                best = as_move(position, search.best_moves[:, root])
                # A goal that is only a few moves deep must not teach a move that is bad beyond it.
                if puzzle and puzzle.solution[0] == best:
                    used.add(root)
                    yield puzzle
                    break


def _is_greed_punished_at_once(position: Position) -> bool:
    moves = position.legal_moves
    balances = {move: move.points - best_points(position.play(move)) for move in moves}
    largest = max(moves, key=lambda move: move.points)
    return max(balances.values()) >= max(1, balances[largest] + 2)


def _endgame_puzzles(played: list[Game], rng: np.random.Generator) -> Iterator[Puzzle]:
    """Few games are close at the end, so each of those is played out again several times."""
    late = ([p for p in game.positions[:-1] if p.tokens_left <= _FORK_TOKENS] for game in played)
    close = [p for p, *_ in filter(None, late) if abs(p.blue_score - p.red_score) <= _CLOSE]
    starts = close * _FORKS
    for game in games.play(starts, [(LEVELS[1], LEVELS[1])] * len(starts), rng):
        for position in reversed(game.positions[:-1]):
            if puzzle := finding.find(_for_blue(position), PuzzleKind.POINTS):
                yield puzzle
                break


def _is_promising(kind: PuzzleKind, position: Position, search: Search, root: int) -> bool:
    values = -search.tree.value[search.tree.children(root)]
    second, best = np.sort(values)[-2:].tolist()
    chances = win_chance(values)
    if kind is PuzzleKind.SUNTUK:
        return bool(best > WIN - 2 * MOST_MOVES[kind])
    if kind is PuzzleKind.ESCAPE:
        return bool(second <= -PROVED and chances.max() > 0.2)
    moves = map(partial(as_move, position), search.tree.move[search.tree.children(root)])
    points = np.array([move.points for move in moves])
    return bool(best < PROVED and chances.max() - chances[points == points.max()].max() > 0.06)


def _choose(found: list[Puzzle]) -> list[Puzzle]:
    """Within each quota, full boards first, and a choice of only two moves last."""
    seen = set[str]()
    counts = Counter[tuple[PuzzleKind, int]]()
    chosen = []
    full = [p for p in found if p.position.tokens_left >= _FULL_BOARD]
    wide = [p for p in found if len(p.position.legal_moves) > 2]
    wide_and_sparse = [p for p in wide if p.position.tokens_left < _FULL_BOARD]
    for candidates, share in ((full, 0.4), (wide_and_sparse, 1), (found, 1)):
        for puzzle in candidates:
            kind, moves, _ = puzzle.goal
            look = likeness(puzzle.position)
            if counts[kind, moves] < share * QUOTAS[kind][moves - 1] and look not in seen:
                seen.add(look)
                counts[kind, moves] += 1
                chosen.append(puzzle)
    return chosen


def _rated(puzzles: list[Puzzle], rng: np.random.Generator) -> Iterator[Puzzle]:
    """Each level that misses the first move adds half of the step from it to the next level."""
    extra = np.zeros(len(puzzles))
    batch = Batch.of([puzzle.position for puzzle in puzzles])
    for level in _JUDGING_LEVELS:
        step = ladder.at_level(level.number + 1).rating - ladder.at_level(level.number).rating
        for _ in range(_TRIES):
            columns = np.hstack([choose_moves(part, level, rng) for part in batch.chunks(500)]).T
            tries = zip(puzzles, columns, strict=True)
            misses = [as_move(p.position, column) != p.solution[0] for p, column in tries]
            extra += np.array(misses) * step / 2 / _TRIES
    for puzzle, more in zip(puzzles, extra.tolist(), strict=True):
        yield replace(puzzle, rating=10 * round((puzzle.rating + more) / 10))
