"""Choosing a pattern, the rules and the players."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QCheckBox, QLineEdit

from pasang.ai.levels import LEVELS
from pasang.gui.dialogs import SideWindow
from pasang.gui.gallery import Gallery, Generator
from pasang.gui.widgets import button, choice, clipped, column, frame, label, row, tabs
from pasang.i18n import tr
from pasang.patterns import library
from pasang.patterns.pattern import Pattern
from pasang.play import players
from pasang.play.storage.settings import SURPRISE
from pasang.rules import RuleSet, Side
from pasang.rules.terms import rules_name

if TYPE_CHECKING:
    from pasang.gui.window import MainWindow


class NewGame(SideWindow):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window, tr("New Game"), 980, 570)
        self._window, self._settings = window, window.shell.settings
        settings = self._settings
        self.gallery, self.generator = Gallery(tr("Patterns")), Generator(3, 10, 104)
        self.tabs = tabs({tr("Patterns"): self.gallery, tr("Generate"): self.generator})
        self.surprise = QCheckBox(tr("Surprise me"))
        self._chosen = label(role="heading")
        self.rules = choice({r.value: rules_name(r) for r in RuleSet}, settings.rules, tr("Rules"))
        self._rules_note = label(role="quiet")
        self._rules_note.setMinimumHeight(52)
        kinds = {0: tr("A person")} | {
            n: tr("Computer {n}: {name}", n=n, name=level.title)
            for n, level in enumerate(LEVELS, 1)
        }
        headings = {Side.BLUE: tr("Blue, who starts"), Side.RED: tr("Red")}
        self.levels = {
            side: choice(kinds, getattr(settings, f"{side}_level"), headings[side]) for side in Side
        }
        self.names = {side: QLineEdit(getattr(settings, f"{side}_name")) for side in Side}
        choices = column(gap=6)
        for side in Side:
            self.names[side].setPlaceholderText(tr("Name"))
            self.names[side].setAccessibleName(f"{headings[side]}: {tr('Name')}")
            self.names[side].setMaxLength(200)
            seat = column(label(headings[side], "heading"), self.levels[side], self.names[side])
            choices.addLayout(seat)
            choices.addSpacing(8)
        play = button(tr("Play"), self._play, "primary")
        play.setDefault(True)
        panel = column(
            choices,
            label(tr("Rules"), "heading"),
            self.rules,
            self._rules_note,
            None,
            self._chosen,
            self.surprise,
            row(button(tr("Cancel"), self.close), play),
        )
        self.setLayout(row(self.tabs, frame(panel, width=270), margin=14, gap=16))

        self._list_patterns()
        self.surprise.setChecked(settings.pattern == SURPRISE)
        for gallery in (self.gallery, self.generator.candidates):
            gallery.currentRowChanged.connect(self._take_pick)
            gallery.itemDoubleClicked.connect(self._play)
        for box in (self.rules, *self.levels.values()):
            box.currentIndexChanged.connect(self._show_choices)
        self.surprise.toggled.connect(self._show_choices)
        window.shell.patterns_changed.connect(self._list_patterns)
        self.gallery.setFocus()

    def _list_patterns(self) -> None:
        own = {pattern: str(path) for path, pattern in library.own()[0] if not pattern.is_draft}
        self._keys = own | {pattern: str(n) for n, pattern in enumerate(library.traditional(), 1)}
        self._pattern: Pattern = players.usual_pattern(self._settings)
        self.gallery.show_patterns({**self._keys, self._pattern: ""})
        self.gallery.setCurrentRow(self.gallery.patterns.index(self._pattern))
        self._show_choices()

    def _take_pick(self) -> None:
        generated = self.tabs.currentWidget() is self.generator
        if pattern := (self.generator.candidates if generated else self.gallery).pattern:
            self._pattern = pattern
            self.surprise.setChecked(False)
            self._show_choices()

    def _show_choices(self) -> None:
        for side in Side:
            self.names[side].setEnabled(self.levels[side].currentData() == 0)
        name = clipped(library.title(self._pattern.name), 50)
        self._chosen.setText(tr("Any pattern") if self.surprise.isChecked() else name)
        notes = {
            RuleSet.STANDARD: tr("As in Brunei's schools: the kas slides or jumps."),
            RuleSet.SLIDING: tr("Traditional: the passages are opposite, and the kas slides."),
            RuleSet.JUMPING: tr("Traditional: the passages are opposite, and the kas jumps."),
        }
        self._rules_note.setText(notes[self.rules.currentData()])

    def _play(self) -> None:
        settings, surprise = self._settings, self.surprise.isChecked()
        settings.rules = self.rules.currentData()
        settings.pattern = (
            SURPRISE if surprise else self._keys.get(self._pattern, str(self._pattern))
        )
        for side in Side:
            setattr(settings, f"{side}_level", self.levels[side].currentData())
            setattr(settings, f"{side}_name", self.names[side].text())
        self.close()
        self._window.start(players.usual_game(settings, None if surprise else self._pattern))
