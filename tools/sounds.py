"""Make the program's sounds, after the small bronze gongs of a gulintangan."""

import io
import wave

import numpy as np
from numpy.typing import NDArray

from pasang.jobs.mixer import FOLDER, RATE

Wave = NDArray[np.float64]

# A five-note scale from G4, in hertz: any run of it is a tune.
SCALE = [392 * 2 ** (semitones / 12) for semitones in (0, 2, 5, 7, 9, 12, 14, 17)]
# Each partial's pitch, strength and life, relative to the lowest. The first two beat slowly.
_GONG = [(1, 1, 1), (1.004, 0.35, 0.9), (2.01, 0.3, 0.45), (2.93, 0.14, 0.22), (4.2, 0.06, 0.1)]
_WOOD = [(1, 1, 1), (1.58, 0.5, 0.7), (2.7, 0.35, 0.5), (4.4, 0.15, 0.3)]
_ATTACK_SECONDS = 0.004  # A padded beater, and no click.


def struck(partials: list[tuple[float, float, float]], hertz: float, seconds: float) -> Wave:
    time = np.arange(round(seconds * RATE)) / RATE
    sound = np.zeros_like(time)
    for pitch, strength, life in partials:
        decay = np.exp(-5 * time / (seconds * life))
        sound += strength * np.sin(2 * np.pi * hertz * pitch * time) * decay
    return sound * np.minimum(1, time / _ATTACK_SECONDS) * np.minimum(1, 8 * (1 - time / seconds))


def tune(*notes: tuple[float, float, float]) -> Wave:
    """Each note is when it is struck, its pitch, and how long it rings."""
    sound = np.zeros(round(max(start + seconds for start, _, seconds in notes) * RATE) + 1)
    for start, hertz, seconds in notes:
        note = struck(_GONG, hertz, seconds)
        sound[round(start * RATE) :][: len(note)] += note
    return sound


def sounds() -> dict[str, tuple[Wave, float]]:
    """By name, with the height of each one's peak."""
    rising = [(0.11 * n, SCALE[note], 0.7) for n, note in enumerate((0, 2, 3, 5, 3, 5))]
    falling = [(0.26 * n, SCALE[note], 0.9) for n, note in enumerate((3, 2, 0))]
    return {
        "move": (struck(_WOOD, 290, 0.11), 0.5),
        **{f"token-{n}": (struck(_GONG, hertz, 0.55), 0.3) for n, hertz in enumerate(SCALE)},
        "warning": (tune((0, SCALE[1] * 0.75, 0.35), (0.17, SCALE[1] * 0.75, 0.6)), 0.45),
        "win": (tune(*rising, (0.72, SCALE[7], 1.3), (0.72, SCALE[2] / 2, 1.9)), 0.6),
        "loss": (tune(*falling, (0.8, SCALE[0] / 2, 1.6)), 0.42),
    }


def wav_bytes(sound: Wave, peak: float) -> bytes:
    packed = io.BytesIO()
    with wave.open(packed, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes((sound * peak / np.abs(sound).max() * 32767).astype("<i2").tobytes())
    return packed.getvalue()


if __name__ == "__main__":
    for name, (sound, peak) in sounds().items():
        (FOLDER / f"{name}.wav").write_bytes(wav_bytes(sound, peak))
