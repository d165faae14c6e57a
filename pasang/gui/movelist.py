"""The moves of a game in two columns, and the buttons that step through them."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from pasang.gui.widgets import action, button, row
from pasang.i18n import tr
from pasang.rules import Game, Side


class MoveList(QTableWidget):
    def __init__(self, look_at: Callable[[int], None]) -> None:
        super().__init__(0, 2)
        self.ply = 0
        self._look_at = look_at
        self._texts: list[str] = []  # With a blank first when Red starts.
        self._skipped = self._length = 0
        self.setAccessibleName(tr("Moves"))
        self.setShowGrid(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setMinimumHeight(56)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        numbers = self.verticalHeader()
        numbers.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        numbers.setDefaultSectionSize(24)
        numbers.setSectionsClickable(False)
        numbers.setDefaultAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.cellClicked.connect(self._go)

    def show_game(self, game: Game, ply: int, signs: Sequence[str] = ()) -> None:
        self.ply, self._length = ply, len(game.moves)
        self._skipped = int(game.start.turn is Side.RED)
        texts = [""] * self._skipped + [
            f"{move} {signs[n]}".strip() if signs else str(move)
            for n, move in enumerate(game.moves)
        ]
        self.setRowCount((len(texts) + 1) // 2)
        for place, text in enumerate([*texts, ""][: 2 * self.rowCount()]):
            if self._texts[place : place + 1] != [text]:
                self.setItem(*divmod(place, 2), QTableWidgetItem(text))
        self._texts = texts
        self.setCurrentCell(*(divmod(ply - 1 + self._skipped, 2) if ply else (-1, -1)))

    def steppers(self, owner: QWidget) -> QHBoxLayout:
        """The buttons; their keys work throughout the owner's window."""
        buttons = []
        for sign, name, key, step in (
            ("«", tr("First move"), "Home", -1000),
            ("‹", tr("Previous move"), "PgUp", -1),
            ("›", tr("Next move"), "PgDown", 1),
            ("»", tr("Last move"), "End", 1000),
        ):

            def go(step: int = step) -> None:
                self.step(step)

            action(owner, name, go, key)
            buttons.append(button(sign, go, "sign", name=name))
        return row(*buttons, gap=4)

    def step(self, plies: int) -> None:
        self._look_at(min(max(self.ply + plies, 0), self._length))

    def step_by_key(self, key: int) -> bool:
        plies = {int(Qt.Key.Key_Left): -1, int(Qt.Key.Key_Right): 1}.get(key, 0)
        if plies:
            self.step(plies)
        return bool(plies)

    def _go(self, line: int, side: int) -> None:
        self._look_at(min(2 * line + side + 1 - self._skipped, self._length))
