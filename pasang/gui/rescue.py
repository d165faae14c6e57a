"""The last chance for games that could not be saved, as the program closes."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from pasang.gui.dialogs.choosers import choose_folder
from pasang.gui.dialogs.questions import ask
from pasang.gui.services.library import GameLibrary
from pasang.gui.services.notices import Notices
from pasang.gui.widgets.buttons import Command
from pasang.records.identity import brought_in
from pasang.storage.listing import Listing
from pasang.storage.transfer import SUFFIX, file_stem
from pasang.system import files
from pasang.system.i18n import tr, trn


class Rescue:
    """Tries once more, and then asks: no game is dropped unless the player says so."""

    def __init__(self, window: QWidget, library: GameLibrary, notices: Notices) -> None:
        self._window = window
        self._library = library
        self._notices = notices
        self._is_settled = False

    def can_close(self, close: Command) -> bool:
        """Whether all is saved. If not, the player is asked, and `close` may be called later."""
        if self._is_settled or not (cause := self._library.save_now()):
            return True

        def close_anyway() -> None:
            self._is_settled = True
            close()
            self._is_settled = False

        def save_in(folder: Path) -> None:
            with self._notices.catching():
                for game in self._library.unsaved:
                    files.create(folder, file_stem(Listing.of(brought_in(game))), SUFFIX, str(game))
                close_anyway()

        if not self._library.unsaved:
            question = tr("Your latest puzzles or lessons are not saved. {cause}", cause=cause)
            answers: dict[str, Command] = {tr("Try again"): close}
            ask(self._window, question, answers | {tr("Quit without saving"): close_anyway})
            return False
        question = trn(
            "{n} game is not saved. {cause}",
            "{n} games are not saved. {cause}",
            n=len(self._library.unsaved),
            cause=cause,
        )
        elsewhere = tr("Save in another folder…")
        answers = {
            tr("Try again"): close,
            elsewhere: lambda: choose_folder(self._window, elsewhere, save_in),
            tr("Quit without saving"): close_anyway,
        }
        ask(self._window, question, answers)
        return False
