"""The studio's usual panel: its tabs, and what the open pattern has come to."""

from functools import partial

from PySide6.QtWidgets import QWidget

from pasang.gui.components.gallery import Gallery, GeneratorPanel
from pasang.gui.pages.patterns.editing import Editing
from pasang.gui.pages.patterns.library_panel import PatternLibraryPanel
from pasang.gui.pages.patterns.tools_panel import ToolsPanel
from pasang.gui.widgets.buttons import Button, Command
from pasang.gui.widgets.inputs import tabs
from pasang.gui.widgets.labels import ElidedLabel, IconLabel
from pasang.gui.widgets.layouts import column, frame, row, set_role
from pasang.gui.widgets.panels import header
from pasang.gui.widgets.style import Space
from pasang.patterns import library, symmetry
from pasang.system.i18n import tr


class MainPanel(QWidget):
    """The count of white tokens is always on show, with Balance, or else Is it fair?"""

    def __init__(
        self,
        editing: Editing,
        tools: ToolsPanel,
        mine: PatternLibraryPanel,
        commands: list[Button],
        *,
        balance: Command,
        weigh: Command,
        play: Command,
    ) -> None:
        super().__init__()
        self._editing = editing
        self.traditional = Gallery(tr("Traditional"), 80)
        self.traditional.show_items(library.traditional())
        self.generator = GeneratorPanel(80)
        self.tabs = tabs(
            {
                tr("Design"): tools,
                tr("Traditional"): self.traditional,
                tr("Generate"): self.generator,
                tr("Mine"): mine,
            }
        )
        self.first_focus: QWidget = self.tabs
        self._icon = IconLabel("good")
        self._count = ElidedLabel(role="strong")
        self._detail = ElidedLabel(role="small")
        self._balance = Button(tr("Balance"), balance, "primary")
        self._weigh = Button(tr("Is it fair?"), weigh)
        self._play = Button(tr("Play"), play, "primary", "resume")
        words = column(self._count, self._detail, gap=Space.NONE)
        self._state = frame(
            row(self._icon, words, self._balance, self._weigh, margin=Space.SNUG - 2, grow=words)
        )
        foot = row(Button(tr("Save"), editing.save, icon="tick"), self._play, gap=Space.TIGHT)
        top = header(tr("Patterns"), row(*commands, gap=Space.NONE))
        self.setLayout(
            column(top, self.tabs, self._state, foot, gap=Space.SNUG - 3, grow=self.tabs)
        )
        for gallery in (self.traditional, self.generator.gallery):
            gallery.picked.connect(partial(self._start_from, gallery))
        editing.changed.connect(self._show_state)

    def _start_from(self, gallery: Gallery) -> None:
        if gallery.current:
            self._editing.open(gallery.current)

    def _show_state(self) -> None:
        pattern = self._editing.editor.pattern
        has_one_mirror = symmetry.describe(pattern.cells) == "one-mirror"
        kind = tr("One mirror") if has_one_mirror else symmetry.classify(pattern.cells).label
        tone = "notice" if pattern.is_draft else "good"
        set_role(self._state, tone)
        self._icon.show_icon(tone, tone)
        self._count.say(tr("{n} of 60 white", n=pattern.cells.count("o")))
        self._detail.say(
            tr("A draft cannot be played.")
            if pattern.is_draft
            else tr("Symmetry: {kind}", kind=kind)
        )
        self._balance.setVisible(pattern.is_draft)
        self._weigh.setVisible(not pattern.is_draft)
        self._play.setEnabled(not pattern.is_draft)
