import pytest
from pasang.gui.window import MainWindow
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QWidget

from pasang.gui import app, language
from pasang.play.storage.settings import Settings


@pytest.fixture(scope="session")
def dressed(qapp):
    app.dress(qapp)
    return qapp


@pytest.fixture
def launch(dressed, qtbot):
    """Opens a main window, without animation unless it is asked for."""
    windows = []

    def open_window(game=None, **choices):
        settings = Settings()
        for name, value in ({"animation": "off", "lessons_offered": True} | choices).items():
            settings.override(name, value)
        windows.append(window := MainWindow(settings, game))
        window.resize(960, 600)
        window.show()
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        return window

    yield open_window
    for window in windows:
        window.shell.closing.emit()
        for child in window.findChildren(QWidget):
            if child.isWindow():
                child.hide()
        assert window.close()
        window.deleteLater()
    dressed.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    language.apply("en")
