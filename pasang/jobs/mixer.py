"""Playing several sounds at once through miniaudio, which is loaded only in a worker."""

import threading
import time
from collections.abc import Generator
from functools import cache
from pathlib import Path
from typing import Any

import miniaudio
import numpy as np
from numpy.typing import NDArray

FOLDER = Path(__file__).parents[1] / "sounds"
RATE = 22_050

_BUFFER_MS = 30
_RETRY_SECONDS = 30  # Someone may plug headphones in.
_IDLE_SECONDS = 20  # Then the device is given back, so that a laptop can rest it.

Samples = NDArray[np.float32]


@cache
def samples(name: str) -> Samples:
    """A sound, decoded once."""
    data = (FOLDER / f"{name}.wav").read_bytes()
    decoded = miniaudio.decode(data, miniaudio.SampleFormat.FLOAT32, 1, RATE)
    return np.asarray(decoded.samples, np.float32)


class Mixer:
    """Adds up the sounds that are ringing, and feeds them to the device. With none, it is mute."""

    def __init__(self, backends: list[Any] | None = None) -> None:
        # miniaudio falls back to its null backend unless it is told which to try.
        self._backends = backends or [b for b in miniaudio.Backend if b != miniaudio.Backend.NULL]
        self._device: Any = None
        self._next_try = 0.0
        self._ringing: list[Samples] = []
        self._ringing_lock = threading.Lock()
        self._device_lock = threading.Lock()
        self._idle = threading.Timer(0, self.close)

    @property
    def is_ringing(self) -> bool:
        """Whether any sound has yet to end."""
        return bool(self._ringing)

    def play(self, name: str, volume: float) -> bool:
        """Start a sound, at a volume from 0 to 1. False means that there is no device."""
        self._idle.cancel()
        if not self._open():
            return False
        with self._ringing_lock:
            self._ringing.append(samples(name) * np.float32(volume))
        self._idle = threading.Timer(_IDLE_SECONDS, self.close)
        self._idle.daemon = True
        self._idle.start()
        return True

    def take(self, frames: int) -> Samples:
        """The next stretch of sound."""
        mixed = np.zeros(frames, np.float32)
        with self._ringing_lock:
            for sound in self._ringing:
                mixed[: len(sound)] += sound[:frames]
            self._ringing = [sound[frames:] for sound in self._ringing if len(sound) > frames]
        return mixed.clip(-1, 1)

    def close(self) -> None:
        """Give the device back. The next sound opens it again."""
        with self._device_lock:
            if self._device:
                self._device.close()
            self._device = None
            self._ringing = []

    def _open(self) -> bool:
        with self._device_lock:
            if self._device is None:
                if time.monotonic() < self._next_try:
                    return False
                stream = self._stream()
                next(stream)
                try:
                    device = miniaudio.PlaybackDevice(
                        miniaudio.SampleFormat.FLOAT32,
                        nchannels=1,
                        sample_rate=RATE,
                        buffersize_msec=_BUFFER_MS,
                        backends=self._backends,
                        app_name="Pasang",
                    )
                    device.start(stream)
                except miniaudio.MiniaudioError:
                    self._next_try = time.monotonic() + _RETRY_SECONDS
                    return False
                self._device = device
        return True

    def _stream(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            frames = yield self.take(frames).tobytes()
