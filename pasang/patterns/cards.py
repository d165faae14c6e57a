"""Reference cards for laying out a wooden board: six to an A4 page of vector PDF."""

import io
from collections.abc import Sequence
from pathlib import Path
from xml.sax.saxutils import escape

from pasang import files
from pasang.errors import PasangError
from pasang.i18n import tr
from pasang.patterns import library
from pasang.patterns.pattern import Pattern
from pasang.rules import POINTS, SIZE, Cell
from pasang.rules.geometry import FILES

# In millimetres.
_PAGE, _CARD, _STEP = (210, 297), (94, 92), 6.4
_ACROSS, _DOWN = 2, 3
_LONGEST_CAPTION = 70


def save(patterns: Sequence[Pattern], path: Path) -> None:
    try:
        from cairosvg.parser import Tree
        from cairosvg.surface import PDFSurface, cairo
    except (OSError, ImportError) as error:
        raise PasangError(
            tr(
                "Printing cards needs the Cairo library, which is not installed. "
                "On Debian it is libcairo2; on macOS, brew install cairo; on Windows, "
                "it comes with the GTK runtime."
            )
        ) from error
    pdf = io.BytesIO()
    document = cairo.PDFSurface(pdf, *(side * 72 / 25.4 for side in _PAGE))

    class Page(PDFSurface):  # type: ignore[misc]
        """cairosvg draws one page to a document of its own, unless it is given one."""

        def _create_surface(self, width: float, height: float) -> tuple[object, float, float]:
            return document, width, height

    for first in range(0, len(patterns), _ACROSS * _DOWN):
        Page(Tree(bytestring=_page(patterns[first : first + _ACROSS * _DOWN]).encode()), None, 96)
        document.show_page()
    document.finish()
    files.write(path, pdf.getvalue())


def _page(patterns: Sequence[Pattern]) -> str:
    (width, height), (across, down) = _PAGE, _CARD
    left, top = (width - _ACROSS * across) / 2, (height - _DOWN * down) / 2
    cards = "".join(
        f'<g transform="translate({left + n % _ACROSS * across} {top + n // _ACROSS * down})">'
        f"{_card(pattern)}</g>"
        for n, pattern in enumerate(patterns)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif">{cards}</svg>'
    )


def _card(pattern: Pattern) -> str:
    (width, height), span = _CARD, _STEP * (SIZE - 1)
    left, bottom = (width - span) / 2, height - 11.5
    caption = " · ".join(filter(None, (library.title(pattern.name), pattern.author)))
    caption = "".join(filter(str.isprintable, caption))
    if len(caption) > _LONGEST_CAPTION:
        caption = f"{caption[: _LONGEST_CAPTION - 1]}…"
    parts = [
        f'<rect width="{width}" height="{height}" fill="none" stroke="#aaa" stroke-width=".15" '
        'stroke-dasharray="1.5 1.5"/>',
        _text(width / 2, 9.5, min(4.6, 130 / max(1, len(caption))), caption),
    ]
    for n in range(SIZE):
        x, y = left + n * _STEP, bottom - n * _STEP
        lines = f"M{x} {bottom}v{-span}M{left} {y}h{span}"
        parts.append(f'<path d="{lines}" stroke="#999" stroke-width=".15"/>')
        parts += [_text(x, bottom + 7, 2.8, FILES[n]), _text(left - 6, y + 1, 2.8, str(n + 1))]
    for point, cell in zip(POINTS, pattern.cells, strict=True):
        x, y = left + point.file * _STEP, bottom - point.rank * _STEP
        fill = "#111" if cell == Cell.BLACK else "#fff"
        shape = f'circle cx="{x}" cy="{y}" r="2.65"'
        if cell == Cell.GADONG:
            shape, fill = f'path d="M{x - 2.8} {y}l2.8-2.8 2.8 2.8-2.8 2.8z"', "#d9a441"
        parts.append(f'<{shape} fill="{fill}" stroke="#111" stroke-width=".25"/>')
    return "".join(parts)


def _text(x: float, y: float, size: float, text: str) -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}" text-anchor="middle">{escape(text)}</text>'
