"""Asking for a profile's name and picture."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from pasang.gui.components.picture_grid import PictureGrid
from pasang.gui.components.portraits import PLAYERS_PICTURES
from pasang.gui.widgets.buttons import Button, Command, action
from pasang.gui.widgets.inputs import captioned, text_field
from pasang.gui.widgets.labels import Label
from pasang.gui.widgets.layouts import column, row
from pasang.gui.widgets.style import Space
from pasang.school.roster import folded
from pasang.storage.settings import LONGEST_NAME
from pasang.system.i18n import tr
from pasang.system.text import one_line


class ProfileForm(QFrame):
    """It refuses a name that is empty, or is someone else's."""

    Then = Callable[[str, str], object]

    def __init__(self, close: Command) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._close = close
        self._title = Label(role="heading")
        self._problem = Label(role="alarm")
        self.name = text_field(tr("Name"), longest=LONGEST_NAME)
        names = {key: tr(name) for key, name in PLAYERS_PICTURES.items()}
        self.pictures = PictureGrid(tr("Picture"), names, across=4)
        buttons = row(Button(tr("Cancel"), close), Button(tr("Save"), self._accept, "primary"))
        picture = captioned(tr("Picture"), self.pictures)
        self.setLayout(
            column(
                self._title, self.name, self._problem, picture, None, buttons, margin=Space.ROOMY
            )
        )
        escape = action(self, tr("Cancel"), close, "Esc")
        escape.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self.name.returnPressed.connect(self._accept)

    def begin(self, title: str, name: str, picture: str, taken: list[str], then: Then) -> None:
        """Open the form. `taken` has the names that it refuses, and `then` gets the answer."""
        self._taken = {folded(each) for each in taken}
        self._then = then
        self._title.say(title)
        self._problem.hide()
        self.name.setText(name)
        self.pictures.set_value(picture)
        self.show()
        self.name.setFocus()
        self.name.selectAll()

    def _accept(self) -> None:
        name = one_line(self.name.text())
        if name and folded(name) not in self._taken:
            self._close()
            self._then(name, self.pictures.value)
            return
        self._problem.say(tr("Another player has that name.") if name else tr("Type a name first."))
        self._problem.show()
        self.name.setFocus()
