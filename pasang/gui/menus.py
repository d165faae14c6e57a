"""The main window's menus and shortcuts."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from pasang.gui import dialogs
from pasang.gui.widgets import Command, Keys, action
from pasang.i18n import tr

if TYPE_CHECKING:
    from pasang.gui.window import MainWindow

_Standard = QKeySequence.StandardKey


class Menus:
    """The actions belong to the view, so their keys work in full screen, and end with it."""

    def __init__(self, window: "MainWindow") -> None:
        self._window, self._sitting = window, window.table.sitting
        for old in window.menuBar().findChildren(QMenu):
            old.deleteLater()
        window.menuBar().clear()
        self._add_game_menu()
        self._add_edit_menu()
        self._add_view_menu()
        self._add_help_menu()
        self.show_sitting()

    def show_sitting(self) -> None:
        sitting = self._sitting
        self._undo.setEnabled(sitting.can_undo)
        self._redo.setEnabled(sitting.can_redo)
        self._hint.setEnabled(sitting.awaits_person and sitting.is_local)
        self._resign.setEnabled(bool(sitting.people) and not sitting.game.outcome)
        self._rematch.setEnabled(bool(sitting.game.outcome and (sitting.people or sitting.is_demo)))
        self._review.setEnabled(bool(sitting.game.moves) and not sitting.is_bound)

    def _add_game_menu(self) -> None:
        window, documents = self._window, self._window.documents
        self._menu = window.menuBar().addMenu(tr("&Game"))
        self._add_window(tr("&New Game…"), "new game", _Standard.New)
        self._rematch = self._add(tr("Re&match"), window.table.rematch, "Ctrl+M")
        self._add_window(tr("Play On&line…"), "online", "Ctrl+L")
        self._add_window(tr("&Custom Patterns…"), "patterns", "Ctrl+E")
        self._menu.addSeparator()
        self._add(tr("&Open…"), documents.choose_and_open, _Standard.Open)
        self._recent = self._menu.addMenu(tr("Open &Recent"))
        self._menu.aboutToShow.connect(self._list_recent)
        self._add_window(tr("&History…"), "history", "Ctrl+Shift+H")
        self._add(tr("&Save"), documents.save, _Standard.Save)
        self._add(tr("Save &As…"), documents.save_as, "Ctrl+Shift+S")
        self._add(tr("&Export Picture…"), documents.export_picture)
        self._menu.addSeparator()
        self._hint = self._add(tr("H&int"), window.table.hint, "H")
        self._review = self._add(tr("Re&view…"), window.review, "Ctrl+R")
        self._resign = self._add(tr("Resi&gn"), self._confirm_resignation)
        self._menu.addSeparator()
        self._add(tr("&Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _add_edit_menu(self) -> None:
        documents = self._window.documents
        self._menu = self._window.menuBar().addMenu(tr("&Edit"))
        self._undo = self._add(tr("&Undo"), self._sitting.undo, _Standard.Undo)
        self._redo = self._add(tr("&Redo"), self._sitting.redo, _Standard.Redo, "Ctrl+Y")
        self._menu.addSeparator()
        self._add(tr("&Copy Position"), documents.copy_position, _Standard.Copy)
        self._add(tr("Copy &Game"), documents.copy_game, "Ctrl+Shift+C")
        self._add(tr("&Paste Game or Position"), documents.paste, _Standard.Paste)
        self._menu.addSeparator()
        preferences = self._add_window(tr("Pre&ferences…"), "preferences", "Ctrl+,")
        preferences.setMenuRole(QAction.MenuRole.PreferencesRole)

    def _add_view_menu(self) -> None:
        window, view = self._window, self._window.view
        self._menu = window.menuBar().addMenu(tr("&View"))
        self._add_window(tr("&Themes…"), "themes", "Ctrl+T")
        self._add(tr("&Flip Board"), lambda: view.face(flipped=not view.board.flipped), "F")
        self._add(tr("Full &Screen"), window.toggle_full_screen, "F11", _Standard.FullScreen)

    def _add_help_menu(self) -> None:
        self._menu = self._window.menuBar().addMenu(tr("&Help"))
        self._add_window(tr("&Learn to Play…"), "lessons", "F2")
        self._add_window(tr("&Rules and Keys…"), "help", "F1")
        self._add_window(tr("&About Pasang"), "about").setMenuRole(QAction.MenuRole.AboutRole)

    def _add(self, text: str, command: Command, *keys: Keys) -> QAction:
        made = action(self._window.view, text, command, *keys)
        self._menu.addAction(made)
        return made

    def _add_window(self, text: str, name: str, *keys: Keys) -> QAction:
        return self._add(text, partial(self._window.side_window, name), *keys)

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in map(Path, self._window.shell.settings.recent_files):
            entry = self._recent.addAction(" ".join(path.name.split()).replace("&", "&&"))
            entry.triggered.connect(lambda _=False, path=path: self._window.documents.open(path))
        self._recent.setEnabled(not self._recent.isEmpty())

    def _confirm_resignation(self) -> None:
        dialogs.ask(self._window, tr("Resign this game?"), {tr("Resign"): self._sitting.resign})
