"""Choosing files and folders, and taking them from a drop."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QStandardPaths, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget

from pasang.gui.dialogs.questions import ask
from pasang.gui.widgets import icons
from pasang.system.errors import PasangError
from pasang.system.i18n import tr

# Where the desktop has no chooser, Qt shows its own, whose arrows are black in any palette.
_OWN_ICONS = {
    "backButton": "previous",
    "forwardButton": "next",
    "toParentButton": "up",
    "newFolderButton": "add",
    "listModeButton": "grid",
    "detailModeButton": "list",
}

_last_folder = ""


def choose_file(parent: QWidget, title: str, kind: str, then: Callable[[Path], object]) -> None:
    """Ask for one file to open. `kind` is a name filter, such as "Games (*.pasang)"."""
    dialog = _chooser(parent, title, lambda paths: then(paths[0]))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters([kind, f"{tr('All files')} (*)"])
    _open(dialog)


def choose_files(
    parent: QWidget, title: str, kind: str, then: Callable[[list[Path]], object]
) -> None:
    """Ask for any number of files to open."""
    dialog = _chooser(parent, title, then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.setNameFilters([kind, f"{tr('All files')} (*)"])
    _open(dialog)


def choose_folder(parent: QWidget, title: str, then: Callable[[Path], object]) -> None:
    """Ask for a folder."""
    dialog = _chooser(parent, title, lambda paths: then(paths[0]))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    _open(dialog)


def choose_to_save(parent: QWidget, title: str, name: str, then: Callable[[Path], object]) -> None:
    """The file always gets the suffix of the name that is offered."""
    suffix = Path(name).suffix

    def chosen(paths: list[Path]) -> None:
        path = paths[0]
        if path.suffix.lower() == suffix:
            then(path)
        elif (path := path.with_name(path.name + suffix)).exists():  # Qt took ".5" for a suffix.
            question = tr("{file} already exists.", file=path.name)
            ask(parent, question, {tr("Replace it"): lambda: then(path)})
        else:
            then(path)

    dialog = _chooser(parent, title, chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"*{suffix}")
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    _open(dialog)


def reveal(folder: Path) -> None:
    """Open a folder in the desktop's file manager."""
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
        raise PasangError(tr("The folder could not be opened. It is {file}.", file=folder))


def dropped_paths(data: QMimeData) -> list[Path]:
    """The files and folders of this computer that a drop holds."""
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def _chooser(parent: QWidget, title: str, then: Callable[[list[Path]], object]) -> QFileDialog:
    def chosen(names: list[str]) -> None:
        global _last_folder
        _last_folder = str(Path(names[0]).parent)
        then(list(map(Path, names)))

    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = next((f for f in (_last_folder, documents) if f and Path(f).is_dir()), Path.home())
    dialog = QFileDialog(parent.window(), title.rstrip("…"), str(folder))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.filesSelected.connect(chosen)
    return dialog


def _open(dialog: QFileDialog) -> None:
    dialog.open()
    for button in dialog.findChildren(QToolButton):
        if name := _OWN_ICONS.get(button.objectName()):
            button.setIcon(icons.icon(name))
