import io
import os
import struct

import av
import numpy as np
import pytest

from skill.voice.errors import SoundError, TooMuchSound
from skill.voice.limits import MAX_BYTES, MAX_SECONDS, read_file
from skill.voice.wav import RATE, read_wav
from tests.voice.sounds import as_wav


def tone(rate, seconds=1):
    return np.sin(2 * np.pi * 440 * np.arange(int(rate * seconds)) / rate) / 2


def encoded(codec, samples):
    file = io.BytesIO()
    with av.open(file, "w", format="wav") as wav:
        stream = wav.add_stream(codec, rate=RATE, layout="mono")
        frame = av.AudioFrame.from_ndarray(np.float32([samples]), format="flt", layout="mono")
        frame.rate = RATE
        wav.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


def with_field(offset, form, value):
    wav = bytearray(as_wav(tone(RATE)))
    struct.pack_into(form, wav, offset, value)
    return bytes(wav)


READABLE = {
    "8 kHz": as_wav(tone(8000), 8000),
    "stereo at 44.1 kHz": as_wav(tone(44_100), 44_100, channels=2),
    "a streamed file, with no length": with_field(40, "<I", 0xFFFFFFFF),
    **{c: encoded(c, tone(RATE)) for c in ("pcm_u8", "pcm_s24le", "pcm_f32le", "pcm_mulaw")},
}
REFUSED = {
    "empty": (b"", "not a WAV"),
    "text": (b"Maya, Leo and Priya", "not a WAV"),
    "a picture": (b"RIFF\0\0\0\0WEBP" + bytes(100), "not a WAV"),
    "half a header": (as_wav(tone(RATE))[:24], "damaged"),
    "no channels": (with_field(22, "<H", 0), "damaged"),
    "no rate": (with_field(24, "<I", 0), "damaged"),
    "an unknown format": (with_field(20, "<H", 0x7777), "damaged"),
    "one sample a second": (with_field(24, "<I", 1), "samples a second"),
    "compressed": (encoded("adpcm_ms", tone(RATE)), "compressed"),
    "too long": (as_wav(tone(8000, MAX_SECONDS + 0.1), 8000), f"{MAX_SECONDS} seconds"),
    "too big": (as_wav(np.zeros(MAX_BYTES // 2)), "4 MB"),
}


@pytest.mark.parametrize("kind", READABLE)
def test_any_pcm_file_gives_the_same_note_for_the_same_time(kind):
    samples = read_wav(READABLE[kind])
    assert len(samples) == RATE
    assert np.abs(np.fft.rfft(samples)).argmax() == 440


@pytest.mark.parametrize("kind", REFUSED)
def test_a_refusal_names_its_cause(kind):
    wav, cause = REFUSED[kind]
    with pytest.raises(SoundError, match=cause):
        read_wav(wav)


def test_the_longest_sound_fits_in_stereo_at_48_khz():
    assert len(read_wav(as_wav(tone(48_000, MAX_SECONDS), 48_000, 2))) == MAX_SECONDS * RATE


def test_floats_that_are_no_numbers_are_tamed():
    samples = read_wav(encoded("pcm_f32le", [np.nan, np.inf, -1e30] * 100))
    assert np.abs(samples).max() == 1


def test_a_file_is_refused_unread_if_it_is_huge_or_might_never_end(tmp_path):
    with (tmp_path / "huge.wav").open("wb") as file:
        file.truncate(2**33)
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(TooMuchSound):
        read_file(tmp_path / "huge.wav")
    for name in ("pipe", ".", "missing.wav", "nul\0.wav"):
        with pytest.raises(SoundError):
            read_file(tmp_path / name)
