"""The Patterns page: patterns to start from, a canvas, and the tools."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeySequence

from pasang.gui.board.stage import Stage
from pasang.gui.context import AppContext
from pasang.gui.navigator import Navigator, PageName
from pasang.gui.page import Page
from pasang.gui.pages.patterns.canvas import Canvas
from pasang.gui.pages.patterns.editing import Editing
from pasang.gui.pages.patterns.library_panel import PatternLibraryPanel
from pasang.gui.pages.patterns.sharing import Sharing
from pasang.gui.pages.patterns.tools_panel import ToolsPanel
from pasang.gui.widgets.buttons import Button, Command, action
from pasang.gui.widgets.gallery import Gallery, GeneratorPanel
from pasang.gui.widgets.inputs import tabs
from pasang.gui.widgets.layouts import column, row
from pasang.gui.widgets.style import Space
from pasang.i18n import tr
from pasang.patterns import library
from pasang.patterns.editor import BLANK
from pasang.play import players

_Standard = QKeySequence.StandardKey


class PatternsPage(Page):
    """Lays out the panels, which all work on one `Editing`."""

    def __init__(self, context: AppContext, navigator: Navigator) -> None:
        super().__init__(context, navigator)
        self.editing = editing = Editing(self, context)
        self.editor = editing.editor
        self.main_board = self.canvas = Canvas(context.themes)
        self.mine = PatternLibraryPanel(context, editing)
        self.traditional = Gallery(tr("Traditional"), 84)
        self.traditional.show_items(library.traditional())
        self.generator = GeneratorPanel(84)
        self.sharing = sharing = Sharing(context, editing, self.mine)
        self.sources = tabs(
            {
                tr("Mine"): self.mine,
                tr("Traditional"): self.traditional,
                tr("Generate"): self.generator,
            }
        )
        self._undo = action(self, tr("&Undo"), editing.undo, _Standard.Undo)
        self._redo = action(self, tr("&Redo"), editing.redo, _Standard.Redo, "Ctrl+Y")
        self.edit_actions = [
            self._undo,
            self._redo,
            action(self, tr("&Copy as Text"), sharing.copy, _Standard.Copy),
            action(self, tr("&Paste"), sharing.paste, _Standard.Paste),
        ]
        new = action(self, tr("&New"), partial(editing.open, BLANK), _Standard.New)
        save = action(self, tr("&Save"), editing.save, _Standard.Save)
        bring_in = action(self, tr("&Import…"), sharing.choose_import, _Standard.Open)
        export = action(self, tr("&Export…"), sharing.export, "Ctrl+Shift+S")
        print_one = action(self, tr("&Print a Card…"), self._print_one, "Ctrl+P")
        print_all = action(self, tr("Print &All Cards…"), self._print_all, "Ctrl+Shift+P")
        self.menu_title = tr("&Pattern")
        self.menu_actions = [new, save, bring_in, export, print_one, print_all]
        self.tools = ToolsPanel(context, editing, self._undo, self._redo)
        self._play = Button(tr("Play"), self._start_game, "primary", "resume")
        commands = row(
            Button.of(new, "add"),
            None,
            Button.of(bring_in, "import", "flat"),
            Button.of(export, "export", "flat"),
            Button(tr("Print cards"), None, "flat", "print").with_menu(print_one, print_all),
            gap=Space.NONE,
        )
        left = column(commands, self.sources, gap=Space.TIGHT)
        right = column(self.tools, row(Button.of(save, "tick"), self._play, gap=Space.TIGHT))
        self.setLayout(column(Stage(context.themes, self.canvas, right, left, narrowest=250)))
        self.first_focus = self.canvas

        self.canvas.painted.connect(editing.change)
        self.tools.brush.currentIndexChanged.connect(self._take_brush)
        editing.changed.connect(self._show_pattern)
        for gallery in (self.traditional, self.generator.gallery):
            gallery.picked.connect(partial(self._start_from, gallery))
        context.patterns.refresh()
        has_own = context.patterns.entries or context.patterns.is_reading
        self.sources.setCurrentWidget(self.mine if has_own else self.traditional)
        self.tools.choose_brush()
        editing.changed.emit()

    def enter(self) -> None:
        self.context.patterns.refresh()

    def refresh(self) -> None:
        self.tools.refresh()

    def open_files(self, paths: list[Path]) -> None:
        self.sources.setCurrentWidget(self.mine)
        self.sharing.import_files(paths)

    def can_close(self, close: Command) -> bool:
        if self.editor.is_edited:
            self.navigator.show_page(PageName.PATTERNS)
            self.editing.once_kept(close)
        return not self.editor.is_edited

    def _take_brush(self) -> None:
        self.canvas.brush = self.tools.brush.value

    def _start_from(self, gallery: Gallery) -> None:
        if gallery.current:
            self.editing.open(gallery.current)

    def _show_pattern(self) -> None:
        self.canvas.cells = self.editor.cells
        self.canvas.refresh()
        self._undo.setEnabled(self.editor.can_undo)
        self._redo.setEnabled(self.editor.can_redo)
        self._play.setEnabled(not self.editor.pattern.is_draft)

    def _print_one(self) -> None:
        self.sharing.print_cards([self.editor.pattern])

    def _print_all(self) -> None:
        self.sharing.print_cards([*self.mine.gallery.items, *library.traditional()])

    def _start_game(self) -> None:
        if not self.editor.is_edited or self.editing.save():
            self.navigator.play(players.usual_game(self.context.settings, self.editor.pattern))
