"""From a WAV file to words. The sound is only ever in memory."""

import threading
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from faster_whisper.vad import get_vad_model

from skill.voice.expectation import Expectation
from skill.voice.judging import NOISE, Speech, judge, may_be_noise, reconsider
from skill.voice.matching import best_match
from skill.voice.wav import RATE, Samples, read_wav
from skill.voice.whisper import Whisper

# The voice detector gives a probability for each frame of this many samples. It is lenient, since
# a clipped "two" must pass, and Whisper is asked about noise afterwards.
_FRAME = 512
_VOICED = 0.3
_MARGIN_FRAMES = 12
_QUIETEST_PEAK = 0.001


class _Voiced(NamedTuple):
    samples: Samples
    # By the voice detector, at the moment that is most like speech.
    odds_of_noise: float


class Recogniser:
    def __init__(self, folder: Path) -> None:
        """`folder` holds a CTranslate2 model. Raises ModelError."""
        self.folder = folder
        self._whisper = Whisper(folder)
        self._voice_detector = get_vad_model()
        # One utterance at a time keeps memory bounded.
        self._busy = threading.Lock()

    def hear(self, wav: bytes, expected: Expectation) -> Speech | None:
        """None if nobody spoke. Raises SoundError."""
        samples = read_wav(wav)
        with self._busy:
            voiced = self._voiced_part(samples)
            return None if voiced is None else self._speech_in(voiced, expected)

    def _speech_in(self, voiced: _Voiced, expected: Expectation) -> Speech | None:
        encoded = self._whisper.encode(voiced.samples)
        odds_of_noise = self._whisper.odds_of_noise(encoded, expected.language_code)
        if odds_of_noise > NOISE:
            return None
        speech = self._words_in(encoded, len(voiced.samples) / RATE, expected)
        if speech and may_be_noise(odds_of_noise, voiced.odds_of_noise):
            return speech._replace(is_doubtful=True)
        return speech

    def _words_in(self, encoded: Any, seconds: float, expected: Expectation) -> Speech | None:
        code = expected.language_code
        transcript = self._whisper.transcribe(encoded, code, expected.prompt, seconds)
        speech = judge(transcript, expected)
        if speech is None:
            return None
        odds_of = partial(self._whisper.odds_of, encoded, code, expected.prompt)
        if match := best_match(transcript, expected, odds_of):
            return match
        if speech.is_doubtful:
            unprompted = judge(self._whisper.transcribe(encoded, code, "", seconds), expected)
            return reconsider(speech, unprompted, expected)
        return speech

    def _voiced_part(self, samples: Samples) -> _Voiced | None:
        """At a standard loudness, since people sit at any distance from the microphone."""
        if not len(samples) or np.ptp(samples) < 2 * _QUIETEST_PEAK:
            return None
        centred = samples - samples.mean()
        margin = _MARGIN_FRAMES * _FRAME
        padded = np.pad(
            centred / np.abs(centred).max() / 2, (margin, margin + -len(samples) % _FRAME)
        )
        odds = self._voice_detector(padded.copy())
        voiced = np.flatnonzero(odds > _VOICED)
        if not len(voiced):
            return None
        start, end = max(voiced[0] * _FRAME - margin, 0), (voiced[-1] + 1) * _FRAME + margin
        return _Voiced(np.asarray(padded[start:end], np.float32), 1 - float(odds.max()))
