"""From a WAV file to words. The sound is only ever in memory."""

import threading
from pathlib import Path

import numpy as np
from faster_whisper.vad import get_vad_model

from skill.voice.expectation import Expectation
from skill.voice.judging import NOISE, Speech, judge, reconsider
from skill.voice.wav import RATE, Samples, read_wav
from skill.voice.whisper import Whisper

# The voice detector gives a probability for each frame of this many samples. It is lenient, since
# a clipped "two" must pass, and Whisper is asked about noise afterwards.
_FRAME = 512
_VOICED = 0.3
_MARGIN_FRAMES = 12
_QUIETEST_PEAK = 0.001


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

    def _speech_in(self, voiced: Samples, expected: Expectation) -> Speech | None:
        encoded, code = self._whisper.encode(voiced), expected.language_code
        odds_of_noise = self._whisper.odds_of_noise(encoded, code)
        if odds_of_noise > NOISE:
            return None

        def heard_after(prompt: str) -> Speech | None:
            transcript = self._whisper.transcribe(encoded, code, prompt, len(voiced) / RATE)
            return judge(transcript, odds_of_noise, expected)

        speech = heard_after(expected.prompt)
        if speech and speech.is_doubtful:
            return reconsider(speech, heard_after(""), expected)
        return speech

    def _voiced_part(self, samples: Samples) -> Samples | None:
        """At a standard loudness, since people sit at any distance from the microphone."""
        if not len(samples) or np.ptp(samples) < 2 * _QUIETEST_PEAK:
            return None
        centred = samples - samples.mean()
        margin = _MARGIN_FRAMES * _FRAME
        padded = np.pad(
            centred / np.abs(centred).max() / 2, (margin, margin + -len(samples) % _FRAME)
        )
        voiced = np.flatnonzero(self._voice_detector(padded.copy()) > _VOICED)
        if not len(voiced):
            return None
        start, end = max(voiced[0] * _FRAME - margin, 0), (voiced[-1] + 1) * _FRAME + margin
        return np.asarray(padded[start:end], np.float32)
