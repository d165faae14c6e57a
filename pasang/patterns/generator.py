"""New patterns in either style: one from a seed, a batch of them, or more like a given one."""

import itertools
import random
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import cache

from pasang.patterns import composing, symmetry, tiled, woven
from pasang.patterns.composing import Board, lozenge, square
from pasang.patterns.pattern import WHITE_TOKENS, Pattern
from pasang.patterns.symmetry import CLASSES, Symmetry
from pasang.system.i18n import tr

SHEET = 24  # The patterns that the window shows at a time.

_NEAR_TWINS = 16  # Two patterns that differ in no more tokens than this look the same.
_TWINS_IN_A_ROW = 200  # After so many, a style has nothing fresh left for a batch.
_LARGEST_BATCH = 500  # Each pattern is compared with all before it, so there must be an end.
_INLAYS_TO_TRY = 600
_VARIATIONS_TO_RANK = 200


class PatternStyle(StrEnum):
    """A way to compose patterns. Each has a module of its name."""

    WOVEN = "woven"
    TILED = "tiled"

    @property
    def label(self) -> str:
        """Its name in the player's language."""
        return tr("Woven") if self is PatternStyle.WOVEN else tr("Tiled")


def generate(kind: Symmetry, seed: int, style: PatternStyle = PatternStyle.TILED) -> Pattern:
    """One playable pattern of exactly this class. It repeats from its seed, and is named by it."""
    best_board = woven.best_board if style is PatternStyle.WOVEN else tiled.best_board
    return Pattern(composing.cells_of(best_board(kind, seed)), f"{kind.label} {seed}")


def batch(
    kind: Symmetry | None, first_seed: int, style: PatternStyle, count: int = SHEET
) -> Iterator[Pattern]:
    """Patterns of one class, or of each in turn, from one seed after another.

    A near twin of an earlier one is passed over, for as long as the style has any others.
    """
    seeds = itertools.count(first_seed)
    kinds = itertools.cycle([kind] if kind else CLASSES)
    given: list[Board] = []
    is_choosy = True
    for next_kind in itertools.islice(kinds, count):
        for _ in range(_TWINS_IN_A_ROW):
            pattern = generate(next_kind, next(seeds), style)
            board = composing.board_of(pattern.cells)
            if not (is_choosy and _has_near_twin(board, given)):
                break
        else:
            is_choosy = False
        given.append(board)
        if len(given) == _LARGEST_BATCH:
            is_choosy = False
        yield pattern


def more_like(cells: str, seed: int, style: PatternStyle, count: int) -> list[Pattern]:
    """Up to `count` playable patterns that keep most of this one, with a new centre or border.

    None is a near twin of the original or of another.
    """
    original = composing.board_of(cells)
    variations = _variations(original, symmetry.classify(cells), seed, style)
    ranked = sorted(
        itertools.islice(variations, _VARIATIONS_TO_RANK),
        key=lambda board: woven.disorder(board) + (board ^ original).bit_count() / 2,
    )
    chosen: list[Board] = []
    for board in ranked:
        if not _has_near_twin(board, [original, *chosen]):
            chosen.append(board)
    return [Pattern(composing.cells_of(board)) for board in chosen[:count]]


def _variations(original: Board, kind: Symmetry, seed: int, style: PatternStyle) -> Iterator[Board]:
    """Different boards of the original's class, each with one part composed anew."""
    rng = random.Random(f"like {original} {seed}")
    compose = woven.compose if style is PatternStyle.WOVEN else tiled.compose
    seen = set()
    for _ in range(_INLAYS_TO_TRY):
        inlay = compose(Symmetry.SQUARE if kind is Symmetry.NONE else kind, rng)
        for part in _variable_parts():
            board = composing.inlaid(inlay, original, part)
            if board in seen or _has_near_twin(board, [original]):
                continue
            seen.add(board)
            if composing.is_fit_to_offer(board, kind):
                yield board


@cache
def _variable_parts() -> list[Board]:
    axes = composing.where(lambda x, y: x * y == 0)
    centres = [square(2), square(3), lozenge(3), lozenge(4)]
    borders = [square(5) ^ inside for inside in (square(4), square(3), lozenge(6), lozenge(7))]
    both = [square(1) | (square(5) ^ square(4)), lozenge(2) | (square(5) ^ lozenge(7))]
    return [axes, *centres, *borders, *both]


def _has_near_twin(board: Board, others: Iterable[Board]) -> bool:
    """Whether any of the others is nearly the same, or nearly the same with the colours swapped."""
    changes = ((board ^ other).bit_count() for other in others)
    return any(min(changed, 2 * WHITE_TOKENS - changed) <= _NEAR_TWINS for changed in changes)
