"""Starting Qt, and making sure that no failure goes unseen."""

import contextlib
import datetime
import os
import signal
import sys
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from pasang import files, folders
from pasang.errors import FileError
from pasang.gui import system
from pasang.gui.window import MainWindow
from pasang.i18n import tr
from pasang.play.storage.settings import Settings
from pasang.rules import Game


def application() -> QApplication:
    qInstallMessageHandler(_report)
    app = QApplication(["pasang"])
    qInstallMessageHandler(None)
    dress(app)
    return app


def dress(app: QApplication) -> None:
    app.setStyle("Fusion")
    app.setDesktopFileName("pasang")
    app.setWindowIcon(QIcon(str(folders.ICON)))
    font = app.font()
    font.setPointSizeF(max(font.pointSizeF(), 10))
    app.setFont(font)


def run(settings: Settings, game: Game | None, path: Path | None) -> int:
    app = application()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # The game is always saved already.
    window = MainWindow(settings, game)
    sys.excepthook = lambda *failure: show_failure(window, *failure)
    if path:
        window.documents.remember(path)
    window.show()
    return app.exec()


def show_failure(
    window: MainWindow, kind: type[BaseException], error: BaseException, at: TracebackType | None
) -> None:
    story, log = "".join(traceback.format_exception(kind, error, at)), folders.personal("data")
    print(story, file=sys.stderr)
    with contextlib.suppress(OSError, FileError):
        log = files.make_folder(log) / "errors.log"
        mode = "w" if log.exists() and log.stat().st_size > files.MB else "a"
        with log.open(mode, encoding="utf-8", errors="replace") as file:
            file.write(f"{datetime.datetime.now():%Y-%m-%d %H:%M:%S}\n{story}\n")
    cause = story.strip().splitlines()[-1][:150]
    text = tr("Something went wrong: {cause}. The details are in {file}.", cause=cause, file=log)
    window.shell.noticed.emit(text)


def _report(kind: QtMsgType, _: object, message: str) -> None:
    """Qt would abort after a fatal message, and blame a library for a display that is not there."""
    if kind is QtMsgType.QtFatalMsg:
        print(f"pasang: {system.NO_DISPLAY}", file=sys.stderr, flush=True)
        os._exit(1)
