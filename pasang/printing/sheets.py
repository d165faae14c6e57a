"""Cards of patterns, and the sheets for a class that has no wooden set."""

from collections.abc import Sequence
from functools import partial

from pasang.patterns import library
from pasang.patterns.pattern import WHITE_TOKENS, Pattern
from pasang.printing.boards import PrintedBoard, piece
from pasang.printing.page import HEIGHT, MARGIN, WIDTH, PrintedPage, Sheet
from pasang.rules import GADONG, POINTS, SIZE, Side
from pasang.rules.terms import side_name
from pasang.system.i18n import tr
from pasang.training.help import RULES, Section

_CARD = (94, 92)
_CARDS_ACROSS = 2
_CARDS_DOWN = 3
_BOARD_STEP = 16.6
_TOKEN_SQUARE = 15  # A cut-out token fits between its neighbours on the full-size board.
_RULES_COLUMN = 89
_RULES_DIAGRAM = 42


def cards(patterns: Sequence[Pattern]) -> list[Sheet]:
    """Reference cards, six to a sheet."""
    each = _CARDS_ACROSS * _CARDS_DOWN
    return [partial(_cards, patterns[n : n + each]) for n in range(0, len(patterns), each)]


def boards(patterns: Sequence[Pattern]) -> list[Sheet]:
    """A full-size board for each pattern, to lay tokens on."""
    return [partial(_board, pattern) for pattern in patterns]


def class_set(patterns: Sequence[Pattern]) -> list[Sheet]:
    """All that a class needs: boards, tokens, a grid to design on, and the rules."""
    return [*boards(patterns), tokens, design_grid, rules]


def tokens(page: PrintedPage) -> None:
    """Squares, since a child cuts those in a few long lines."""
    top = heading(page, tr("Tokens to cut out"))
    advice = tr(
        "Glue this sheet to card, and cut along the dashes. There are 60 black tokens, 60 white, "
        "the two kas and some spares."
    )
    top = page.paragraph(MARGIN, top, 3.8, advice) + 6
    across = 12
    side = _TOKEN_SQUARE
    cells = "x" * WHITE_TOKENS + "o" * WHITE_TOKENS + "BRBRxxxxoooo"
    left = (WIDTH - across * side) / 2
    down = len(cells) // across
    for n, cell in enumerate(cells):
        row, column = divmod(n, across)
        radius = 5.6 if cell in "BR" else 6.3
        piece(page, left + (column + 0.5) * side, top + (row + 0.5) * side, radius, cell)
    cuts = [f"M{left + n * side} {top}v{down * side}" for n in range(across + 1)]
    cuts += [f"M{left} {top + n * side}h{across * side}" for n in range(down + 1)]
    page.path("".join(cuts), 0.15, "#666", dashed=True)


def design_grid(page: PrintedPage) -> None:
    """Ruled in squares, so that a photograph of it can be read back."""
    top = heading(page, tr("Design a pattern"))
    advice = tr(
        "Shade exactly 60 squares black, and leave the gadong in the middle. Count each row as you "
        "go. Then photograph the grid squarely, and start a pattern from the picture."
    )
    top = page.paragraph(MARGIN, top, 3.8, advice) + 10
    step = 14.5
    left = (WIDTH - SIZE * step) / 2 - 4
    span = SIZE * step
    lines = (
        f"M{left + n * step} {top}v{span}M{left} {top + n * step}h{span}" for n in range(SIZE + 1)
    )
    page.path("".join(lines), 0.35, "#444")
    diagram = PrintedBoard(page, left + step / 2, top + step / 2, step)
    diagram.coordinates(3.6, 0.58)
    page.circle(*diagram.place(*GADONG), 0.3 * step, "#ddd")
    for rank in range(SIZE):
        x, y = diagram.place(SIZE - 0.2, rank - 0.3)
        page.path(f"M{x} {y}h10", 0.15, "#888")
    for n, label in enumerate((tr("Name"), tr("Author"))):
        y = top + span + 26 + 14 * n
        page.text(left, y, 4.2, label, room=28)
        page.path(f"M{left + 30} {y + 1}H{left + span}", 0.2)


def rules(page: PrintedPage) -> None:
    """The rules, in two columns on one page."""
    top = heading(page, tr("The rules of pasang"))
    # The largest type in which this language fits.
    for size in (3.8, 3.6, 3.4, 3.2, 3.0, 2.8, 2.6):
        heights = [_height(page, section, size) for section in RULES]
        split = min(range(len(RULES)), key=lambda n: max(sum(heights[:n]), sum(heights[n:])))
        if top + max(sum(heights[:split]), sum(heights[split:])) <= HEIGHT - MARGIN:
            break
    for x, first, last in ((MARGIN, 0, split), (WIDTH - MARGIN - _RULES_COLUMN, split, len(RULES))):
        for n in range(first, last):
            _section(page, RULES[n], x, top + sum(heights[first:n]), size)


def heading(page: PrintedPage, title: str) -> float:
    """Gives the top of what follows."""
    page.text(MARGIN, MARGIN + 7, 7.5, title, bold=True)
    page.path(f"M{MARGIN} {MARGIN + 10.5}H{WIDTH - MARGIN}", 0.4)
    return MARGIN + 14


def _title(pattern: Pattern) -> str:
    title = library.title(pattern.name)
    return tr("Draft: {name}", name=title) if pattern.is_draft else title


def _cards(patterns: Sequence[Pattern], page: PrintedPage) -> None:
    width, height = _CARD
    step = 6.3
    for n, pattern in enumerate(patterns):
        left = (WIDTH - _CARDS_ACROSS * width) / 2 + n % _CARDS_ACROSS * width
        top = (HEIGHT - _CARDS_DOWN * height) / 2 + n // _CARDS_ACROSS * height
        page.path(f"M{left} {top}h{width}v{height}h{-width}z", 0.15, "#999", dashed=True)
        middle = left + width / 2
        room = width - 8
        page.text(
            middle,
            top + (7.4 if pattern.author else 10),
            4.8,
            _title(pattern),
            room=room,
            centred=True,
            bold=True,
        )
        page.text(middle, top + 13, 3.5, pattern.author, room=room, centred=True)
        diagram = PrintedBoard(page, middle - 5 * step, top + 19.5, step)
        diagram.grid()
        diagram.coordinates(2.8, 0.55)
        diagram.pieces(pattern.cells)


def _board(pattern: Pattern, page: PrintedPage) -> None:
    """The pattern is printed small, so that a point looks empty once its token has gone."""
    page.text(WIDTH / 2, MARGIN + 8, 7.5, _title(pattern), centred=True, bold=True)
    page.text(WIDTH / 2, MARGIN + 16, 4.5, pattern.author, centred=True)
    diagram = PrintedBoard(page, WIDTH / 2 - 5 * _BOARD_STEP + 3, 68, _BOARD_STEP)
    diagram.grid("#000", 0.3)
    diagram.coordinates(4, 0.5)
    for point, cell in zip(POINTS, pattern.cells, strict=True):
        if cell != "+":
            page.circle(*diagram.place(*point), 2.1, "#333" if cell == "x" else "#fff")
    for side, rank in ((Side.RED, SIZE + 0.1), (Side.BLUE, -1.6)):
        home = tr("Home of {side}", side=side_name(side))
        page.text(*diagram.place(GADONG.file, rank), 5, home, centred=True, bold=True)
    advice = tr("Put a black token on each dark dot, and a white token on each hollow one.")
    page.text(WIDTH / 2, HEIGHT - MARGIN - 6, 3.8, advice, centred=True)


def _room(section: Section) -> float:
    return _RULES_COLUMN - (_RULES_DIAGRAM + 2) if section.diagram else _RULES_COLUMN


def _height(page: PrintedPage, section: Section, size: float) -> float:
    counts = (len(page.lines(tr(text), size, _room(section))) for text in section.paragraphs)
    words = sum(1.32 * size * count + 1 for count in counts)
    return 2 * size + max(words, _RULES_DIAGRAM if section.diagram else 0) + 2.5


def _section(page: PrintedPage, section: Section, x: float, top: float, size: float) -> None:
    page.text(x, top + 1.3 * size, 1.25 * size, tr(section.heading), room=_RULES_COLUMN, bold=True)
    top += 2 * size
    y = top
    for text in section.paragraphs:
        y = page.paragraph(x, y, size, tr(text), _room(section)) + 1
    if section.diagram:
        step = _RULES_DIAGRAM / 12
        diagram = PrintedBoard(page, x + _RULES_COLUMN - 10.5 * step, top + step / 2, step)
        diagram.grid("#aaa", 0.12)
        diagram.coordinates(2, 0.5)
        move = section.diagram.position.parse_move(section.diagram.move)
        diagram.pieces(section.diagram.position.cells, move)
        diagram.move(move)
