"""Questions, file choosers and the frame of a side window. None of them blocks the event loop."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QMimeData, QStandardPaths, Qt, QUrl
from PySide6.QtGui import QCloseEvent, QDesktopServices, QKeySequence
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QWidget

from pasang.gui.widgets import Command, action
from pasang.gui.worker import stop_workers
from pasang.i18n import tr


class SideWindow(QDialog):
    """A window beside the game's. Closing it ends its background work."""

    def __init__(self, parent: QWidget, title: str, width: int = 0, height: int = 0) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        action(self, "", self.close, QKeySequence.StandardKey.Close)
        room = self.screen().availableSize()
        self.resize(min(width, room.width()), min(height, room.height() - 30))

    def reject(self) -> None:
        self.close()  # So that Escape, too, goes through closeEvent.

    def closeEvent(self, event: QCloseEvent) -> None:
        stop_workers(self)


def ask(parent: QWidget, question: str, answers: Mapping[str, Command]) -> None:
    """Offer some answers, and Cancel."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Pasang", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    commands = {box.addButton(text, QMessageBox.ButtonRole.AcceptRole): text for text in answers}
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))

    def obey() -> None:
        for pressed, text in commands.items():
            if box.clickedButton() is pressed:
                answers[text]()

    box.finished.connect(obey)
    box.open()


def choose_to_open(parent: QWidget, title: str, kind: str, then: Callable[[Path], object]) -> None:
    """With no kind of file, choose a folder."""
    dialog = _chooser(parent, title, then)
    dialog.setFileMode(dialog.FileMode.ExistingFile if kind else dialog.FileMode.Directory)
    if kind:
        dialog.setNameFilters([kind, f"{tr('All files')} (*)"])
    dialog.open()


def choose_to_save(parent: QWidget, title: str, name: str, then: Callable[[Path], object]) -> None:
    dialog, suffix = _chooser(parent, title, then), Path(name).suffix
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"*{suffix}")
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    dialog.open()


_last_folder = ""


def _chooser(parent: QWidget, title: str, then: Callable[[Path], object]) -> QFileDialog:
    def chosen(name: str) -> None:
        global _last_folder
        _last_folder = str(Path(name).parent)
        then(Path(name))

    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = next((f for f in (_last_folder, documents) if f and Path(f).is_dir()), Path.home())
    dialog = QFileDialog(parent, title, str(folder))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(chosen)
    return dialog


def reveal(folder: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(folder))


def dropped_paths(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
