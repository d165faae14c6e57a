"""A sheet of six puzzles, and a sheet of their answers."""

from collections.abc import Sequence
from functools import partial

from pasang.printing.boards import PrintedBoard
from pasang.printing.page import MARGIN, WIDTH, PrintedPage, Sheet
from pasang.printing.sheets import heading
from pasang.system.i18n import tr
from pasang.training.puzzles.puzzle import Puzzle, PuzzleKind

PUZZLES_A_SHEET = 6

_CELL_WIDTH = 95
_CELL_HEIGHT = 83
_STEP = 5.5
_TYPE = 3.3


def worksheet(puzzles: Sequence[Puzzle]) -> list[Sheet]:
    """A sheet of questions, and one of answers."""
    return [partial(_questions, puzzles), partial(_answers, puzzles)]


def _questions(puzzles: Sequence[Puzzle], page: PrintedPage) -> None:
    top = heading(page, tr("Pasang puzzles"))
    page.text(WIDTH - MARGIN - 78, MARGIN + 7, 3.8, f"{tr('Name')} {'_' * 28}", room=78)
    advice = tr("You are Blue, the diamond. Black scores 1, and white 2. Draw your first move.")
    top = page.paragraph(MARGIN, top - 2, 3.6, advice) + 3
    for number, puzzle in enumerate(puzzles):
        position = puzzle.position
        words = puzzle.goal.words(puzzle.position.turn)
        if puzzle.goal.kind is PuzzleKind.POINTS:
            scores = tr("Blue {blue}, Red {red}", blue=position.blue_score, red=position.red_score)
            words = f"{words} {scores}."
        _diagram(page, top, number, words).pieces(position.cells)


def _answers(puzzles: Sequence[Puzzle], page: PrintedPage) -> None:
    top = heading(page, tr("Answers"))
    key = tr(
        "Blue moves first, and Red's replies are in brackets. After x comes a token that is taken."
    )
    top = page.paragraph(MARGIN, top - 2, 3.6, key) + 3
    for number, puzzle in enumerate(puzzles):
        moves = (f"({move})" if ply % 2 else str(move) for ply, move in enumerate(puzzle.solution))
        diagram = _diagram(page, top, number, " ".join(moves))
        diagram.pieces(puzzle.position.cells, puzzle.solution[0])
        diagram.move(puzzle.solution[0])


def _diagram(page: PrintedPage, top: float, number: int, words: str) -> PrintedBoard:
    """An empty board in its place on the sheet, under its number and some words."""
    left = MARGIN + number % 2 * _CELL_WIDTH
    top = top + number // 2 * _CELL_HEIGHT
    page.text(left, top + 4.2, 5, str(number + 1), bold=True)
    page.paragraph(left + 6, top, _TYPE, words, _CELL_WIDTH - 11)
    diagram = PrintedBoard(page, left + 13, top + 17, _STEP)
    diagram.grid()
    diagram.coordinates(2.6, 0.55)
    return diagram
