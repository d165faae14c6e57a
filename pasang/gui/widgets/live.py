"""Keeps what is on screen in step with the language, the palette and the window's size.

Nothing is rebuilt when one of those changes, so no page loses its state.
"""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject
from shiboken6 import isValid

from pasang.system.i18n import Text

_followers: dict[tuple[QObject, str], Callable[[], object]] = {}


def follow(subject: QObject, aspect: str, apply: Callable[[], object]) -> None:
    """Call `apply` now and after each change, in place of the last one given for that aspect."""
    _followers[subject, aspect] = apply
    apply()


def say(setter: Any, text: str) -> None:
    """Set text through a method such as `label.setText`. Text from `tr` follows the language."""
    follow(setter.__self__, setter.__name__, lambda: setter(current(text)))


def current(text: str) -> str:
    """Text from `tr`, in the language that is now in use."""
    return text.again() if isinstance(text, Text) else text


def refresh() -> None:
    """Apply everything again, and forget what has been deleted."""
    for subject, aspect in list(_followers):
        if isValid(subject):
            _followers[subject, aspect]()
        else:
            del _followers[subject, aspect]
