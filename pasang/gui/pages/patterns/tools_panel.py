"""The Design tab: ways to start, the tools, and the pattern's name."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from pasang.gui.pages.patterns.canvas import Canvas, Tool
from pasang.gui.pages.patterns.editing import Editing
from pasang.gui.widgets.buttons import Button
from pasang.gui.widgets.inputs import Choice, Segments, captioned, text_field
from pasang.gui.widgets.layouts import column, frame, halves, row, scrolling
from pasang.gui.widgets.style import Space
from pasang.patterns import brushes, symmetry
from pasang.patterns.brushes import ARRANGEMENTS, MIRRORS, TILE_SYMMETRIES, Brush, Tiling
from pasang.patterns.symmetry import CLASSES, Symmetry
from pasang.system.i18n import mark, tr

_TOOLS = {Tool.PEN: mark("Pen"), Tool.LINE: mark("Line"), Tool.FILL: mark("Fill")}
# Each has its name, its icon, and what it does to the cells.
_CHANGES = (
    (mark("Shift left"), "previous", partial(brushes.shifted, across=-1, up=0)),
    (mark("Shift right"), "next", partial(brushes.shifted, across=1, up=0)),
    (mark("Shift up"), "up", partial(brushes.shifted, across=0, up=1)),
    (mark("Shift down"), "down", partial(brushes.shifted, across=0, up=-1)),
    (mark("Turn"), "turn", partial(symmetry.transformed, transform=symmetry.quarter_turn)),
    (mark("Mirror"), "mirror", partial(symmetry.transformed, transform=symmetry.left_right)),
    (mark("Invert"), "invert", symmetry.swapped),
)


class ToolsPanel(QWidget):
    """Sets the canvas's tool and brush, and changes the open pattern."""

    def __init__(
        self, editing: Editing, canvas: Canvas, starts: list[Button], undo: QAction, redo: QAction
    ) -> None:
        super().__init__()
        self._editing = editing
        self._editor = editing.editor
        self._canvas = canvas
        self.name = text_field(tr("Name"), longest=32767)
        self.author = text_field(tr("Author"), longest=32767)
        self.tool = Segments(tr("Tool"), {tool: tr(title) for tool, title in _TOOLS.items()})
        kinds: dict[Brush, str] = {Symmetry.NONE: Symmetry.NONE.label}
        kinds |= {mirror: tr(title) for mirror, title in MIRRORS.items()}
        kinds |= {kind: kind.label for kind in CLASSES}
        self.brush = Choice(tr("Symmetry"), {**kinds, Tiling(): tr("Four tiles")})
        self.arrangement = Choice(
            tr("The four are"), {k: tr(t) for k, (t, _) in ARRANGEMENTS.items()}
        )
        self.tile = Choice(tr("In each tile"), {k: tr(t) for k, (t, _) in TILE_SYMMETRIES.items()})
        self._tiling = frame(
            halves(
                captioned(tr("The four are"), self.arrangement),
                captioned(tr("In each tile"), self.tile),
            )
        )
        changes = [
            Button(tr(name), partial(editing.apply, change), "flat", icon)
            for name, icon, change in _CHANGES
        ]
        history = Button.of(undo, "undo", "flat"), Button.of(redo, "redo", "flat")
        contents = column(
            captioned(tr("Start from"), row(*starts, gap=Space.TIGHT)),
            halves(captioned(tr("Tool"), self.tool), captioned(tr("Symmetry"), self.brush)),
            self._tiling,
            row(*history, None, *changes, gap=Space.NONE),
            self.name,
            self.author,
            None,
            gap=Space.SNUG - 2,
        )
        self.setLayout(column(scrolling(contents)))
        self.tool.chosen.connect(lambda tool: canvas.take_up(Tool(tool)))
        for choice in (self.brush, self.arrangement, self.tile):
            choice.chosen.connect(self._take_brush)
        self.name.textEdited.connect(self._take_names)
        self.author.textEdited.connect(self._take_names)
        editing.opened.connect(self.choose_brush)
        editing.changed.connect(self._show_names)

    def choose_brush(self) -> None:
        """Take the brush that keeps the open pattern's symmetry."""
        self.brush.set_value(brushes.suiting(self._editor.cells))
        self._take_brush()

    def _take_brush(self) -> None:
        """Tiles are laid out at once, so that each arrangement can be seen."""
        brush = self.brush.value
        self._tiling.setVisible(isinstance(brush, Tiling))
        if isinstance(brush, Tiling):
            brush = Tiling(self.arrangement.value, self.tile.value)
            self._editing.lay_tiles(brush)
        self._canvas.brush = brush
        self._canvas.update()

    def _show_names(self) -> None:
        for field, text in ((self.name, self._editor.name), (self.author, self._editor.author)):
            if field.text() != text:
                field.setText(text)

    def _take_names(self) -> None:
        self._editing.set_names(self.name.text(), self.author.text())
