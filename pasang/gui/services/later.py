"""Doing something at a later turn of the event loop."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


def call_later(milliseconds: int, owner: QObject, command: Callable[[], object]) -> None:
    """Call `command` once after a delay, unless `owner` has been deleted by then.

    Use this in place of `QTimer.singleShot`, which on Qt 6.8 can keep an exception from the log.
    """
    timer = QTimer(owner, singleShot=True)
    timer.timeout.connect(command)
    timer.timeout.connect(timer.deleteLater)
    timer.start(milliseconds)
