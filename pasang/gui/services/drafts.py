"""Keeping an editor's unsaved work on the disk as it changes."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QObject

from pasang.gui.services.background import Background
from pasang.gui.services.notices import Notices, Offer, Tone
from pasang.storage.settings import Settings
from pasang.system.drafts import DraftFile, DraftKind, Work
from pasang.system.errors import FileError
from pasang.system.i18n import mark, tr

_TAKEN_UP: Mapping[str, object] = {}  # It is unlike any draft, and unlike having none.
_INTERRUPTED = {
    DraftKind.PATTERN: mark("The pattern that you were editing is still here."),
    DraftKind.THEME: mark("The theme that you were making is still here."),
}


class DraftKeeper(QObject):
    """Writes from a thread. Of changes that come faster than the disk, only the last is written."""

    def __init__(
        self, parent: QObject, settings: Settings, notices: Notices, kind: DraftKind
    ) -> None:
        super().__init__(parent)
        self._file = DraftFile(settings.profile.folder, kind)
        self._notices = notices
        self._topic = _topic(kind)
        self._writer = Background(self, quiet=True)
        self._wanted: Mapping[str, object] | None = None
        self._stored: Mapping[str, object] | None = None
        self._is_failing = False

    @property
    def busy(self) -> bool:
        """Whether a draft is being written."""
        return self._writer.busy

    def take_up(self, read: Callable[[Any], Work]) -> Work | None:
        """The work that an earlier run left, if any. It is kept until `keep` is given None."""
        self._notices.withdraw(self._topic)
        try:
            work = self._file.take_up(read)
        except FileError as error:
            self._notices.tell(str(error), Tone.BAD, topic=self._topic)
            return None
        if work is not None:
            self._wanted = _TAKEN_UP
            self._stored = _TAKEN_UP
        return work

    def keep(self, contents: Mapping[str, object] | None) -> None:
        """None says that no work is unsaved."""
        if contents != self._wanted:
            self._wanted = contents
            self._writer.run(self._store, self._take_success, self._take_failure)

    def _store(self) -> None:
        wanted = self._wanted
        if wanted != self._stored:
            self._file.store(wanted)
            self._stored = wanted

    def _take_success(self, _: None) -> None:
        if self._is_failing:
            self._is_failing = False
            self._notices.withdraw(self._topic)

    def _take_failure(self, cause: str) -> None:
        if not self._is_failing:
            self._is_failing = True
            text = tr("If Pasang stops now, your latest changes will be lost. {cause}", cause=cause)
            self._notices.tell(text, Tone.BAD, topic=self._topic)


def offer_draft(
    settings: Settings, notices: Notices, kind: DraftKind, show_page: Callable[[], object]
) -> None:
    """If the player left work of a kind, say so. Its page takes it up when it is first shown."""
    if DraftFile(settings.profile.folder, kind).left_behind():
        offer = Offer(tr("Carry on"), show_page)
        notices.tell(tr(_INTERRUPTED[kind]), offer=offer, topic=_topic(kind))


def _topic(kind: DraftKind) -> str:
    return f"draft of a {kind}"
