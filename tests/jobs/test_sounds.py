import miniaudio
import numpy as np
from support import wait_for

from pasang.jobs import mixer
from pasang.jobs.mixer import Mixer

NAMES = sorted(path.stem for path in mixer.FOLDER.glob("*.wav"))


def test_each_sound_is_audible_and_starts_and_ends_without_a_click():
    assert {"move", "token-0", "token-7", "warning", "win", "loss"} <= set(NAMES)
    for name in NAMES:
        levels = np.abs(mixer.samples(name))
        assert 0.05 < levels.max() < 0.95 and levels[0] < 0.02 and levels[-1] < 0.02, name


def test_sounds_play_through_to_their_ends():
    playing = Mixer([miniaudio.Backend.NULL])
    assert playing.play("move", 0.5) and playing.play("token-0", 0.5)
    wait_for(lambda: not playing.is_ringing)
    playing.close()


def test_without_a_device_there_is_silence_and_no_error():
    silent = Mixer([miniaudio.Backend.AAUDIO])  # Which only Android has.
    assert not silent.play("win", 1) and not silent.is_ringing
