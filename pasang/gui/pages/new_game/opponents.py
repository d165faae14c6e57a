"""The choices that go with each kind of opponent."""

from enum import Enum, auto

from PySide6.QtWidgets import QWidget

from pasang.ai.ladder import LADDER, at_level
from pasang.ai.levels import LEVELS
from pasang.gui.pages.new_game.ladder_picker import LadderPicker
from pasang.gui.widgets.inputs import Choice, Segments, Switch, captioned, text_field
from pasang.gui.widgets.layouts import column, frame
from pasang.gui.widgets.style import Space
from pasang.i18n import tr
from pasang.play import players
from pasang.play.storage.settings import Settings
from pasang.rules import Side


class OpponentKind(Enum):
    """Whom the person at the keyboard plays."""

    COMPUTER = auto()
    FRIEND = auto()
    NOBODY = auto()  # They watch two computers.


class OpponentOptions(QWidget):
    """An animal and a side, two names, or two levels: whichever the kind of game needs."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        levels = {Side.BLUE: settings.blue_level, Side.RED: settings.red_level}
        names = {Side.BLUE: settings.blue_name, Side.RED: settings.red_name}
        headings = {Side.BLUE: tr("Blue, who starts"), Side.RED: tr("Red")}
        own_side = Side.RED if levels[Side.BLUE] and not levels[Side.RED] else Side.BLUE
        last = players.usual_player(settings, own_side.opponent).opponent

        self.ladder = LadderPicker(last or LADDER[0])
        self.side = Segments(tr("You play"), headings, own_side)
        self.coach = Switch(tr("Coach me after a blunder"), settings.coach)
        self.own_name = text_field(
            tr("Your name"), names[own_side], settings.profile_name or tr("Optional")
        )
        self.names = {side: text_field(headings[side], names[side], tr("Name")) for side in Side}
        titles = {
            each.number: tr("Computer {n}: {name}", n=each.number, name=at_level(each.number).title)
            for each in LEVELS
        }
        self.levels = {side: Choice(headings[side], titles, levels[side] or 4) for side in Side}
        parts = {
            OpponentKind.COMPUTER: [
                self.ladder,
                self.coach,
                captioned(tr("You play"), self.side),
                captioned(tr("Your name"), self.own_name),
            ],
            OpponentKind.FRIEND: [captioned(headings[side], self.names[side]) for side in Side],
            OpponentKind.NOBODY: [captioned(headings[side], self.levels[side]) for side in Side],
        }
        self._forms = {
            kind: frame(column(*parts[kind], gap=Space.SNUG - 2)) for kind in OpponentKind
        }
        self.setLayout(column(*self._forms.values(), gap=Space.NONE))
        computers = sum(map(bool, levels.values()))
        self.show_opponent(
            (OpponentKind.FRIEND, OpponentKind.COMPUTER, OpponentKind.NOBODY)[computers]
        )

    def show_opponent(self, opponent: OpponentKind) -> None:
        self.opponent = opponent
        for form in self._forms.values():
            form.hide()
        self._forms[opponent].show()

    def save(self) -> None:
        self._settings.coach = self.coach.isChecked()
        for side in Side:
            level, name = 0, None
            if self.opponent is OpponentKind.NOBODY:
                level = self.levels[side].value
            elif self.opponent is OpponentKind.FRIEND:
                name = self.names[side].text()
            elif side is self.side.value:
                name = self.own_name.text()
            else:
                level = self.ladder.value.level.number
                self._settings.opponent = self.ladder.value.key
            setattr(self._settings, f"{side}_level", level)
            if name is not None:
                setattr(self._settings, f"{side}_name", name)
