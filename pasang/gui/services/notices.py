"""Telling the player something without interrupting them."""

import contextlib
from collections.abc import Callable, Iterator
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from pasang.system import log
from pasang.system.errors import PasangError
from pasang.system.i18n import isolated, tr

_MOST_SHOWN = 3


class Tone(StrEnum):
    """Each has a colour and, for those who cannot tell colours apart, an icon of its name."""

    GOOD = "good"
    NOTICE = "notice"
    BAD = "bad"


class Offer(NamedTuple):
    """The one thing that can be done about a notice."""

    text: str
    command: Callable[[], object]


class Notice(NamedTuple):
    """A message. It takes the place of any other on its topic."""

    text: str
    tone: Tone
    offer: Offer | None
    topic: str


class Notices(QObject):
    """The notices that stand, the newest last, and the work that the window shows as under way."""

    changed = Signal()
    work_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.standing: list[Notice] = []
        self.work: dict[QObject, float | None] = {}  # The share done, by whoever is doing it.

    def tell(
        self, text: str, tone: Tone = Tone.NOTICE, offer: Offer | None = None, topic: str = ""
    ) -> None:
        """A notice with no topic is about the last thing done, and the next such one ends it."""
        log.debug(f"Notice: {text}")
        others = [notice for notice in self.standing if notice.topic != topic]
        self.standing = [*others, Notice(text, tone, offer, topic)][-_MOST_SHOWN:]
        self.changed.emit()

    def fail(self, text: str) -> None:
        """Tell why something went wrong."""
        self.tell(text, Tone.BAD)

    def tell_saved(self, path: Path) -> None:
        """Tell that a file was written."""
        self.tell(tr("Saved as {file}.", file=isolated(path.name)), Tone.GOOD)

    def withdraw(self, topic: str = "") -> None:
        """Take down the notice on a topic, if there is one."""
        if any(notice.topic == topic for notice in self.standing):
            self.standing = [notice for notice in self.standing if notice.topic != topic]
            self.changed.emit()

    def show_work(self, runner: QObject, share: float | None) -> None:
        """Note that a runner is busy, and how far it has got if that is known."""
        self.work[runner] = share
        self.work_changed.emit()

    def end_work(self, runner: QObject) -> None:
        """Note that a runner has nothing left to do."""
        if runner in self.work:
            del self.work[runner]
            self.work_changed.emit()

    @contextlib.contextmanager
    def catching(self) -> Iterator[None]:
        """Show the cause, if what is inside fails on bad input or a bad disk."""
        try:
            yield
        except PasangError as error:
            self.fail(str(error))
