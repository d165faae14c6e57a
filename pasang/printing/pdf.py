"""Writing sheets as one vector PDF."""

import io
from collections.abc import Callable, Sequence
from pathlib import Path

from pasang.printing.page import HEIGHT, WIDTH, Sheet, Typesetter, svg_of
from pasang.system import files
from pasang.system.errors import PasangError
from pasang.system.i18n import tr


def save(
    sheets: Sequence[Sheet], typesetter: Typesetter, path: Path, advance: Callable[[float], object]
) -> None:
    """Write a page for each sheet. `advance` hears the share that is done."""
    try:
        from cairosvg.parser import Tree
        from cairosvg.surface import PDFSurface, cairo
    except (OSError, ImportError) as error:
        raise PasangError(
            tr(
                "Saving a PDF needs the Cairo library, which is not installed. "
                "On Debian it is libcairo2; on macOS, brew install cairo; on Windows, "
                "it comes with the GTK runtime."
            )
        ) from error
    pdf = io.BytesIO()
    document = cairo.PDFSurface(pdf, *(side * 72 / 25.4 for side in (WIDTH, HEIGHT)))

    class SharedSurface(PDFSurface):  # type: ignore[misc]
        """cairosvg draws one page to a document of its own, unless it is given one."""

        def _create_surface(self, width: float, height: float) -> tuple[object, float, float]:
            return document, width, height

    for count, sheet in enumerate(sheets, 1):
        SharedSurface(Tree(bytestring=svg_of(sheet, typesetter).encode()), None, 96)
        document.show_page()
        advance(count / len(sheets))
    document.finish()
    files.write(path, pdf.getvalue())
