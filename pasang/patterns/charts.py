"""Finding an 11 × 11 chart in a table, in any two marks, among titles, numbers and totals."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pasang.patterns import patternfile
from pasang.rules import SIZE
from pasang.rules.geometry import cells_of
from pasang.system.i18n import tr, trn
from pasang.system.text import one_line, quoted

Table = list[list[str]]

# That are searched.
MOST_ROWS = 100
MOST_COLUMNS = 60
SHADE = "\0"  # Begins the mark of a cell that has a colour, as rrggbb, and no text.

_BLACK = {"x", "b", "h", "black", "hitam", "●", "⚫", "⬛", "■", "█", "×"}
_WHITE = {"o", "w", "p", "white", "putih", "○", "◯", "⚪", "⬜", "□"}
_LIKELY_BLACK = {"1", "#", "*", "✓", "true"}
_LIKELY_WHITE = {"0", ".", "-", "_", "·", "false"}
_MIDDLE = SIZE // 2
_FEWEST_MARKS = 6
_LONGEST_MARK = 12


class Chart(NamedTuple):
    """A chart's cells, the words around it, and what was guessed about its marks."""

    cells: str
    name: str = ""
    author: str = ""
    guess: str = ""
    is_usual: bool = False  # Whether its marks are x and o.


class _Window(NamedTuple):
    """Eleven rows of eleven marks, and where they begin in their table."""

    top: int
    left: int
    rows: Table
    marks: frozenset[str]


def tables_of(text: str) -> list[Table]:
    """The ways in which a text could be cut into cells, the likeliest first."""
    lines = re.split(r"\r\n?|\n", re.sub("[\ufeff\u200b\ufe0f\x1a]", "", text).rstrip("\r\n"))
    lines = [line for line in lines[:MOST_ROWS] if not line.startswith("```")]
    separator = max(",;\t|", key=text.count)
    tables = [[line.split() for line in lines if line.strip()]]
    if text.count(separator) >= min(2 * SIZE, max(1, len(lines))):
        cut = [next(csv.reader([line.strip(" ")], delimiter=separator), []) for line in lines]
        # Some programs leave an empty line after every row.
        return [[row for row in cut if row], cut, *tables]
    widest = max(SIZE, *map(len, lines))
    letters = [[*line[: 2 * MOST_COLUMNS].ljust(min(widest, 2 * MOST_COLUMNS))] for line in lines]
    spaced = [[_every_other(row, start) for row in letters] for start in (0, 1)]
    # Marks with a space after each would look like a narrower chart with no spaces.
    return [*tables, *(spaced if widest > 1.5 * SIZE else []), letters]


def _every_other(letters: list[str], start: int) -> list[str]:
    """A line of words is kept whole, as one cell."""
    if "".join(letters[1 - start :: 2]).strip():
        return ["".join(letters)]
    return [*letters[start::2], ""]


def find(tables: list[Table]) -> Chart | None:
    """Empty rows may be passed over, unless blanks are one of the marks."""
    for may_be_blank in (True, False):
        for whole in tables:
            written = whole if may_be_blank else [row for row in whole if any(map(_mark, row))]
            width = min(MOST_COLUMNS, max(map(len, written), default=0))
            table = [[_mark(cell) for cell in (row + [""] * width)[:width]] for row in written]
            if windows := [w for w in _windows(table) if may_be_blank or "" not in w.marks]:
                return _chart(max(windows, key=partial(_likelihood, table)), written)
    return None


def describe(table: Table) -> str:
    """What a table holds, for someone who expected it to be a chart."""
    rows = [row for row in table if any(map(_mark, row))]
    if not rows:
        return tr("nothing in it")
    commonest = Counter(filter(None, (_mark(cell) for row in rows for cell in row))).most_common(4)
    return trn(
        "{n} row, {width} wide, with {marks}",
        "{n} rows, {width} wide, with {marks}",
        n=len(rows),
        width=max(n for row in rows for n, cell in enumerate(row, 1) if cell.strip()),
        marks=", ".join(_shown(mark) for mark, _ in commonest),
    )


def _mark(cell: str) -> str:
    mark = unicodedata.normalize("NFKC", cell).strip().casefold()
    return re.sub(r"^(\d)[.,]0+(e[-+]?0+)?$", r"\1", mark)  # As a spreadsheet may write a digit.


def _windows(table: Table) -> Iterator[_Window]:
    for top in range(len(table) - SIZE + 1):
        for left in range(len(table[0]) - SIZE + 1):
            if len(set(table[top][left : left + SIZE])) > 2:
                continue
            rows = [row[left : left + SIZE] for row in table[top : top + SIZE]]
            counts = Counter(mark for row in rows for mark in row)
            counts -= Counter([rows[_MIDDLE][_MIDDLE]])
            if len(counts) != 2 or max(map(len, counts)) > _LONGEST_MARK:
                continue
            window = _Window(top, left, rows, frozenset(counts))
            goes_on = any(any(side) and set(side) <= window.marks for side in _sides(table, window))
            is_scant = "" in counts and counts.total() - counts[""] < _FEWEST_MARKS
            if not (goes_on or is_scant or _leaves_marks_out(table, window)):
                yield window


def _sides(table: Table, window: _Window) -> list[list[str]]:
    """The lines of cells just outside it."""
    top = window.top
    left = window.left
    rows = [table[n][left : left + SIZE] for n in (top - 1, top + SIZE) if 0 <= n < len(table)]
    columns = [n for n in (left - 1, left + SIZE) if 0 <= n < len(table[0])]
    return rows + [[row[n] for row in table[top : top + SIZE]] for n in columns]


def _leaves_marks_out(table: Table, window: _Window) -> bool:
    """With blanks for one colour, any part of a larger or a faulty chart would pass for one."""
    if "" not in window.marks:
        return False
    (mark,) = window.marks - {""}
    outside = sum(row.count(mark) for row in table) - sum(row.count(mark) for row in window.rows)
    return outside > (SIZE if mark.isdigit() else 2)  # Labels and totals may be the same mark.


def _likelihood(table: Table, window: _Window) -> tuple[object, ...]:
    """Where a chart's outer cells are blank, several windows hold all its marks."""
    rows = window.rows
    has_centre = rows[_MIDDLE][_MIDDLE] not in (*window.marks, "")
    labelled = sum(sum(map(bool, side)) > _MIDDLE for side in _sides(table, window))
    is_symmetrical = rows == [row[::-1] for row in rows[::-1]]
    at_corner = [window.top, window.left].count(0)
    off_centre = 0
    for lines in (rows, list(zip(*rows, strict=True))):
        used = [n for n, line in enumerate(lines) if any(line)]
        off_centre += abs(used[0] + used[-1] - 2 * _MIDDLE)
    return has_centre, labelled, is_symmetrical, at_corner, -off_centre


def _blackness(mark: str) -> float:
    if mark.startswith(SHADE):
        return 1 - sum(bytes.fromhex(mark[1:])) / 400
    for marks, level in ((_BLACK, 2), (_WHITE, -2), (_LIKELY_BLACK, 1), (_LIKELY_WHITE, -1)):
        if mark in marks:
            return level
    return 0 if mark else -0.95


def _chart(window: _Window, written: Table) -> Chart:
    corner = window.rows[0][0]
    white, black = sorted(window.marks, key=lambda mark: (_blackness(mark), mark == corner))
    ranks = [["x" if mark == black else "o" for mark in row] for row in window.rows]
    ranks[_MIDDLE][_MIDDLE] = "+"
    guess = ""
    if black not in _BLACK or white not in _WHITE:
        guess = tr(
            "{black} was taken as black, and {white} as white.",
            black=_shown(black),
            white=_shown(white),
        )
    if black.startswith(SHADE) and white.startswith(SHADE):
        guess = tr("The darker colour was taken as black.")
    words = _words(written[: window.top], written[window.top + SIZE :])
    cells = cells_of(["".join(rank) for rank in ranks])
    return Chart(cells, *words, guess, is_usual=window.marks == {"x", "o"})


def _words(above: Table, below: Table) -> tuple[str, str]:
    """The name and the author. Without a key, the name is the first line of words above."""
    keys: dict[str, str] = {}
    titles = []
    for number, row in enumerate(above + below):
        cells = [cell for cell in row if cell and not cell.startswith(SHADE)]
        is_letters = all(len(cell) == 1 for cell in cells) and " " in cells
        line = one_line("".join(cells) if is_letters else " ".join(cells))
        keyed = f"{cells[0]}: {' '.join(cells[1:])}" if cells else ""
        if found := patternfile.key_and_value(line) or patternfile.key_and_value(keyed):
            key, value = found
            keys[key] = one_line(value)
        elif number < len(above) and _may_be_title(line):
            titles.append(line)
    return keys.get("name", next(iter(titles), "")), keys.get("author", "")


def _may_be_title(line: str) -> bool:
    """A comment, a spreadsheet's own first line and the columns' letters are not titles."""
    is_words = len(line.split()) < SIZE and any(map(str.isalpha, line))
    return is_words and not re.match("#|sep=|abcdefghijk", line, re.IGNORECASE)


def _shown(mark: str) -> str:
    if mark.startswith(SHADE):
        return tr("a colour")
    return quoted(mark) if mark else tr("a blank")
