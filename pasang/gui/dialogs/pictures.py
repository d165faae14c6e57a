"""Getting a picture from the player: chosen, dropped or pasted."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from pasang.gui.dialogs import choosers
from pasang.imaging.kinds import PICTURE_SUFFIXES
from pasang.system.i18n import tr

Picture = Path | bytes | QImage

_FILE_TYPES = ("image/svg+xml", "image/gif", "image/png")  # These lose nothing on the way.


def choose_pictures(parent: QWidget, then: Callable[[list[Path]], object]) -> None:
    """Kinds that cannot be read are listed too, so that their owner is told what to do."""
    patterns = " ".join(f"*{suffix}" for suffix in PICTURE_SUFFIXES)
    choosers.choose_files(parent, tr("Choose a picture"), f"{tr('Pictures')} ({patterns})", then)


def pictures_in(data: QMimeData | None) -> list[Picture]:
    """The pictures in a drop or on the clipboard, in the form that loses least."""
    if data is None:
        return []
    if paths := choosers.dropped_paths(data):
        return list(paths)
    for kind in _FILE_TYPES:
        if contents := bytes(data.data(kind).data()):
            return [contents]
    if isinstance(image := data.imageData(), QImage) and not image.isNull():
        return [image]
    text = data.text().strip()
    return [text.encode(errors="replace")] if text.startswith("<") and "<svg" in text else []


def may_hold_pictures(data: QMimeData) -> bool:
    """Quick enough to ask while a drag passes over."""
    is_file = any(map(data.hasFormat, _FILE_TYPES)) or choosers.dropped_paths(data)
    return bool(is_file or data.hasImage())
