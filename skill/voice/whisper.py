"""Runs Whisper on one short utterance, and keeps the odds of each token that it writes.

faster-whisper's own `transcribe` always encodes 30 seconds, and keeps only an average.
"""

import math
import os
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from numpy.typing import NDArray
from tokenizers import Tokenizer

from skill.voice.errors import ModelError
from skill.voice.judging import Token, Transcript
from skill.voice.wav import RATE, Samples

# The encoder's cost grows with its window. With less than this, Whisper mishears more letters.
_SHORTEST_WINDOW_SECONDS = 20
_QUIET_END_SECONDS = 4
_TOKENS_PER_SECOND = 10
_LONGEST_PROMPT = 150
_RIVALS = 20
_FRAMES_TO_ALIGN = 100
_NOISE_MARKS = ("[", "(", "*", "♪", "♫")
THREADS = min(os.cpu_count() or 1, 4)


class Whisper:
    def __init__(self, folder: Path) -> None:
        """`folder` holds a CTranslate2 model. Raises ModelError."""
        try:
            self._model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", intra_threads=THREADS
            )
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # The tokenizer raises nothing more specific.
            raise ModelError(f"The speech model in {folder} is damaged: {error}") from error
        if not self._model.is_multilingual:
            raise ModelError(f"The speech model in {folder} is not a multilingual one.")
        # A player called "<|endoftext|>" is only text.
        self._tokenizer.encode_special_tokens = True
        texts = self._tokenizer.decode_batch([[n] for n in range(self._tokenizer.get_vocab_size())])
        self._noise_marks = [
            n for n, text in enumerate(texts) if text.strip().startswith(_NOISE_MARKS)
        ]
        self._spectrogram = FeatureExtractor(feature_size=self._model.n_mels)

    def encode(self, samples: Samples) -> Any:
        seconds = max(_SHORTEST_WINDOW_SECONDS, math.ceil(len(samples) / RATE) + _QUIET_END_SECONDS)
        window = np.pad(samples, (0, seconds * RATE - len(samples)))
        features = np.ascontiguousarray(self._spectrogram(window, padding=0)[np.newaxis])
        return self._model.encode(ctranslate2.StorageView.from_array(features))

    def odds_of_noise(self, encoded: Any, language_code: str) -> float:
        """Left to itself, Whisper describes a noise as subtitles do: "[Coughing]", "♪"."""
        result = self._generate(encoded, self._start(language_code), 1, suppress_tokens=[])
        return float(_odds(result.logits[0][0])[self._noise_marks].sum())

    def transcribe(
        self, encoded: Any, language_code: str, prompt: str, seconds: float
    ) -> Transcript:
        most = math.ceil((seconds + 1) * _TOKENS_PER_SECOND)
        result = self._generate(encoded, self._start(language_code, prompt), most)
        written = result.sequences_ids[0]
        # The logits have one step more, for the end.
        tokens = [self._token(*step) for step in zip(written, result.logits[0], strict=False)]
        return Transcript(self._tokenizer.decode(written).strip(), tokens, len(written) >= most)

    def odds_of(self, encoded: Any, language_code: str, prompt: str, text: str) -> float:
        """How likely Whisper is to write `text`, which it is made to read rather than choose."""
        # `align` adds the last token of the start itself. Its timings are not wanted.
        start = self._start(language_code, prompt)[:-1]
        aligned = self._model.align(encoded, start, [self._tokens_of(text)], _FRAMES_TO_ALIGN)
        return float(math.prod(aligned[0].text_token_probs))

    def _tokens_of(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(f" {text}", add_special_tokens=False).ids)

    def _start(self, language_code: str, prompt: str = "") -> list[int]:
        told = self._tokens_of(prompt)[-_LONGEST_PROMPT:]
        before = [self._special("startofprev"), *told] if prompt else []
        names = ("startoftranscript", language_code, "transcribe", "notimestamps")
        return [*before, *map(self._special, names)]

    def _special(self, name: str) -> int:
        token: int | None = self._tokenizer.token_to_id(f"<|{name}|>")
        if token is None:
            raise ModelError(f"The speech model has no token for {name!r}.")
        return token

    def _generate(self, encoded: Any, start: list[int], most: int, **options: Any) -> Any:
        # CTranslate2 writes at most half of `max_length`, and counts the start against the whole.
        length = max(2 * most, len(start) + most)
        return self._model.generate(
            encoded, [start], beam_size=1, max_length=length, return_logits_vocab=True, **options
        )[0]

    def _token(self, written: int, logits: Any) -> Token:
        odds = _odds(logits)
        likeliest = np.argpartition(odds, -_RIVALS)[-_RIVALS:]
        rivals = [(self._tokenizer.decode([token]), float(odds[token])) for token in likeliest]
        return Token(self._tokenizer.decode([written]), rivals)


def _odds(logits: Any) -> NDArray[np.float32]:
    scores = np.array(logits).ravel()
    weights = np.exp(scores - scores.max())
    return np.asarray(weights / weights.sum(), np.float32)
