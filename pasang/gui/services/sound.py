"""Sounds, played by a worker. Without a device there is silence, and no error."""

from PySide6.QtCore import QObject

from pasang.gui.services.worker import Worker
from pasang.jobs import sound_tasks
from pasang.storage.settings import Settings

_TOKEN_NOTES = 8


class Sounds(QObject):
    """Plays the sounds in pasang/sounds by name, at the player's volume."""

    def __init__(self, parent: QObject, settings: Settings) -> None:
        super().__init__(parent)
        self._settings = settings
        self._worker = Worker(self, lives_on=True, quiet=True)
        self._is_ready = False

    def warm_up(self) -> None:
        """Start the process, if sound is on."""
        if self._settings.sound and not (self._is_ready or self._worker.busy):
            self._worker.run(sound_tasks.warm_up, done=self._take_ready, failed=self._take_failure)

    def play(self, name: str) -> None:
        """A sound that cannot be played at once is dropped, since a late one would confuse."""
        if self._is_ready and self._settings.sound and self._settings.volume:
            volume = (self._settings.volume / 100) ** 2  # The ear hears ratios.
            self._worker.run(sound_tasks.play, name, volume, failed=self._take_failure)
        else:
            self.warm_up()

    def play_token(self, number: int) -> None:
        """The tokens of one capture climb a scale."""
        self.play(f"token-{min(number, _TOKEN_NOTES - 1)}")

    def _take_ready(self, _: object) -> None:
        self._is_ready = True

    def _take_failure(self, _: str) -> None:
        self._is_ready = False
