"""Reads a WAV file as the samples that Whisper takes, and stops as soon as it is too long."""

import io
from collections.abc import Iterator

import av
import numpy as np
from numpy.typing import NDArray

from skill.voice.errors import SoundError, TooMuchSound
from skill.voice.limits import MAX_SECONDS, refuse_if_too_big

RATE = 16_000
_RATES = range(4_000, 192_001)

# One channel at RATE, from -1 to 1.
Samples = NDArray[np.float32]


def read_wav(wav: bytes) -> Samples:
    """Raises SoundError."""
    refuse_if_too_big(len(wav))
    if wav[:4] != b"RIFF" or wav[8:12] != b"WAVE":
        raise SoundError("That is not a WAV file.")
    pieces, length = [np.zeros(0, np.float32)], 0
    try:
        for piece in _decoded(wav):
            pieces.append(piece)
            length += len(piece)
            if length > MAX_SECONDS * RATE:
                raise TooMuchSound(f"That sound is longer than {MAX_SECONDS} seconds.")
    except av.FFmpegError as error:
        raise SoundError(f"That WAV file is damaged: {error.strerror}.") from error
    # A file of floats can hold anything.
    return np.clip(np.nan_to_num(np.concatenate(pieces)), -1, 1)


def _decoded(wav: bytes) -> Iterator[Samples]:
    resampler = av.AudioResampler(format="flt", layout="mono", rate=RATE)
    with av.open(io.BytesIO(wav), mode="r", format="wav") as file:
        codec = file.streams.audio[0].codec_context if file.streams.audio else None
        if codec is None or not codec.name.startswith("pcm_"):
            raise SoundError("That WAV file is compressed or damaged. Save it as PCM.")
        if codec.sample_rate not in _RATES:
            raise SoundError(f"A WAV file of {codec.sample_rate} samples a second cannot be read.")
        for frame in file.decode(audio=0):
            yield from map(_samples, resampler.resample(frame))
        yield from map(_samples, resampler.resample(None))


def _samples(frame: av.AudioFrame) -> Samples:
    return np.asarray(frame.to_ndarray()[0], np.float32)
