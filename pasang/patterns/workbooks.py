"""An Excel workbook's sheets as tables of marks. A cell with no text is known by its colour."""

import io
import warnings
import zipfile
from typing import Any

from pasang.patterns.charts import MOST_COLUMNS, MOST_ROWS, SHADE, Table
from pasang.system import files
from pasang.system.files import MB, fault
from pasang.system.i18n import tr

LIMIT = 2 * MB
UNPACKED_LIMIT = 8 * MB
MOST_SHEETS = 50

# Office's usual theme, by index. Only which of two colours is the darker matters.
_THEME = [
    "ffffff",
    "000000",
    "e7e6e6",
    "44546a",
    "4472c4",
    "ed7d31",
    "a5a5a5",
    "ffc000",
    "5b9bd5",
    "70ad47",
]


def sheets_of(data: bytes, source: str) -> dict[str, list[Table]]:
    """Those that hold anything, by title: as text and colours, as text alone, and as colours."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        sheets = _sheets(data) if unpacked <= UNPACKED_LIMIT else None
    except Exception as error:  # openpyxl lets through whatever a damaged part makes it do.
        raise fault(
            source, tr("it is not a workbook, or it is damaged or has a password")
        ) from error
    if sheets is None:
        raise files.too_large(source, UNPACKED_LIMIT)
    return {
        title: [
            [[text or shade for text, shade in row] for row in sheet],
            [[text for text, _ in row] for row in sheet],
            [[shade for _, shade in row] for row in sheet],
        ]
        for title, sheet in sheets.items()
        if any(any(cell) for row in sheet for cell in row)
    }


def _sheets(data: bytes) -> dict[str, list[list[tuple[str, str]]]]:
    import openpyxl

    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheets = {}
        for sheet in book.worksheets[:MOST_SHEETS]:
            rows = sheet.iter_rows(1, MOST_ROWS, 1, MOST_COLUMNS)
            cells = [[(_text(cell.value), _shade(cell)) for cell in row] for row in rows]
            # A chart's last rows may be blank, and a workbook stores no blank row.
            sheets[sheet.title] = cells + [[("", "")]] * 10
    return sheets


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).strip()


def _shade(cell: Any) -> str:
    from openpyxl.styles.colors import COLOR_INDEX

    if getattr(cell.fill, "patternType", None) != "solid":
        return ""
    colour = cell.fill.fgColor
    known = {"theme": _THEME, "indexed": COLOR_INDEX}.get(colour.type)
    code = known[colour.value] if known and colour.value < len(known) else colour.value
    if not isinstance(code, str):
        return ""
    towards = 255 if colour.tint > 0 else 0
    shade = bytes(round(c + (towards - c) * abs(colour.tint)) for c in bytes.fromhex(code[-6:]))
    return "" if shade == b"\xff\xff\xff" else SHADE + shade.hex()
