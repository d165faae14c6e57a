"""Reading a pattern from whatever holds one: its own format, a chart, a workbook or a picture."""

from pathlib import Path
from typing import NamedTuple

from pasang.imaging.kinds import PICTURE_SUFFIXES
from pasang.patterns import charts, patternfile
from pasang.patterns.patternfile import NoGridError, PatternContents
from pasang.system import files
from pasang.system.errors import FileError
from pasang.system.files import fault
from pasang.system.i18n import tr
from pasang.system.text import one_line

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
SUFFIXES = (".txt", ".csv", ".tsv", *WORKBOOK_SUFFIXES)
OTHER_WORKBOOKS = (".xls", ".ods", ".numbers")


class Read(NamedTuple):
    """A pattern's contents. If it was unclear which mark is black, `guess` says what was chosen."""

    contents: PatternContents
    guess: str = ""


def from_text(text: str, source: str, *, drafts: bool = False) -> Read:
    """Where the format's own reader and the charts' both fail, the first knows the line."""
    try:
        return Read(patternfile.read(text, source, drafts=drafts))
    except FileError as error:
        if len(text) > patternfile.LIMIT:
            raise
        tables = charts.tables_of(text)
        found = charts.find(tables)
        if found and not (found.is_usual and _is_draft(found.cells) and not drafts):
            return _checked(found, source, drafts=drafts)
        if isinstance(error, NoGridError) and not found:
            raise _no_grid(source, tables[:1]) from None
        raise


def from_file(path: Path, shown_as: str | None = None, *, drafts: bool = False) -> Read:
    """Read a file of any kind that can hold a pattern. Errors call it `shown_as`."""
    source = shown_as or str(path)
    suffix = path.suffix.lower()
    if suffix in OTHER_WORKBOOKS:
        raise fault(
            source, tr("Pasang cannot read this kind of workbook. Save it as .xlsx or .csv")
        )
    if suffix in WORKBOOK_SUFFIXES:
        sheets = _sheets(path, source).values()
        if not (found := next(filter(None, map(charts.find, sheets)), None)):
            raise _no_grid(source, [tables[0] for tables in sheets])
    elif suffix in PICTURE_SUFFIXES:
        found = _chart_in_picture(path, source)
    else:
        return from_text(files.read_text(path, patternfile.LIMIT), source, drafts=drafts)
    return _checked(found, source, drafts=drafts)


def drafts_in(path: Path, source: str) -> dict[str, Read | FileError]:
    """By where each lies: a workbook may have a pupil's chart, or a fault, on every sheet."""
    sheets = _sheets(path, source) if path.suffix.lower() in WORKBOOK_SUFFIXES else {}
    if len(sheets) < 2:
        return {source: from_file(path, source, drafts=True)}
    found: dict[str, Read | FileError] = {}
    for title, tables in sheets.items():
        place = f"{source}, {one_line(title)}"
        chart = charts.find(tables)
        if chart:
            named = chart._replace(name=chart.name or one_line(title))
            found[place] = _checked(named, place, drafts=True)
        else:
            found[place] = _no_grid(place, tables[:1])
    return found


def _sheets(path: Path, source: str) -> dict[str, list[charts.Table]]:
    from pasang.patterns import workbooks

    return workbooks.sheets_of(files.read_bytes(path, workbooks.LIMIT), source)


def _chart_in_picture(path: Path, source: str) -> charts.Chart:
    from pasang.imaging import pictures
    from pasang.patterns import chart_pictures, tracing

    picture = tracing.opened(files.read_bytes(path, pictures.FILE_LIMIT), source)
    if not (levels := chart_pictures.read(picture)):
        cause = tr("it is a picture, but not of an 11 × 11 chart. Start a pattern from it instead")
        raise fault(source, cause)
    return charts.Chart(tracing.cells_of(levels))


def _is_draft(cells: str) -> bool:
    return cells.count("o") != cells.count("x")


def _checked(chart: charts.Chart, source: str, *, drafts: bool) -> Read:
    if _is_draft(chart.cells) and not drafts:
        raise fault(source, patternfile.wrong_count(chart.cells))
    return Read(PatternContents(chart.cells, chart.name, chart.author, ()), chart.guess)


def _no_grid(source: str, tables: list[charts.Table]) -> FileError:
    found = charts.describe(max(tables, key=len, default=[]))
    return fault(
        source, tr("it holds no grid of 11 × 11 in two marks. It has {found}", found=found)
    )
