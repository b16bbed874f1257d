"""Make a test file for `hearing.py`: Piper speaks short answers over noise, and Whisper listens.

Whisper is told nothing of the question. Needs `pip install piper-tts`, which the game itself does
not.

    python -m benchmarks.make_speech en_GB-cori-high Ana Ben Cy Di Eve Finn > cori.tsv
"""

import argparse
from collections.abc import Iterator, Sequence

import numpy as np
import onnxruntime
from faster_whisper import WhisperModel
from huggingface_hub import hf_hub_download
from piper import PiperVoice

from skill.voice.loading import DEFAULT_MODEL, load_recogniser
from skill.voice.wav import RATE, read_wav
from skill.voice.whisper import THREADS
from tests.voice.sounds import as_wav, over

NOISE_DB = 20

LETTER_FORMS = ["{}.", "I say {}.", "I think {}.", "It's {}.", "Um, {}.", "Option {}."]
LETTER_FORMS += ["{}, please.", "I'll go with {}.", "Definitely {}.", "My guess is {}."]
POSITIONS = {
    "A": ["One.", "The first one."],
    "B": ["Two.", "The second one."],
    "C": ["Three.", "The third one."],
    "D": ["Four.", "The last one."],
}
COUNTS = [
    ["None.", "Zero.", "None of them."],
    ["One.", "Just one.", "He got one."],
    ["Two.", "Two of them.", "She got two right."],
    ["Three.", "She got three.", "Three of them."],
    ["Four.", "Four right.", "I got four."],
    ["Five.", "All of them.", "Five right."],
]


def script(names: Sequence[str]) -> Iterator[tuple[str, str, str]]:
    """Each line's kind, meaning and words."""
    for letter, positions in POSITIONS.items():
        for said in [form.format(letter) for form in LETTER_FORMS] + positions:
            yield "option", letter, said
    for count, ways in enumerate(COUNTS):
        for said in ways:
            yield "count", str(count), said
    for name in names:
        yield "name", name, f"{name}."
        yield "name", name, f"I pick {name}."


def load_voice(voice: str, seed: int = 0) -> PiperVoice:
    """Piper varies its delivery at random, from this seed."""
    onnxruntime.set_seed(seed)
    locale, speaker, quality = voice.split("-")
    path = f"{locale[:2]}/{locale}/{speaker}/{quality}/{voice}.onnx"
    model = hf_hub_download("rhasspy/piper-voices", path)
    return PiperVoice.load(model, hf_hub_download("rhasspy/piper-voices", f"{path}.json"))


def speak(piper: PiperVoice, text: str) -> np.ndarray:
    sound = np.concatenate([chunk.audio_float_array for chunk in piper.synthesize(text)])
    return read_wav(as_wav(sound / 2, piper.config.sample_rate))


def bare_whisper(model: str = DEFAULT_MODEL) -> WhisperModel:
    """faster-whisper as it comes, with the game's own copy of the weights."""
    folder = load_recogniser(model, lambda news: None).folder
    return WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=THREADS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("voice", help="a Piper voice, such as en_GB-cori-high")
    parser.add_argument("names", nargs="+", help="players' names, six to a table")
    arguments = parser.parse_args()

    piper = load_voice(arguments.voice)
    whisper = bare_whisper()
    chance = np.random.default_rng(0)
    print("kind\tmeant\tsaid\tvoice\theard")
    for kind, meant, said in script(arguments.names):
        sound = over(speak(piper, said), chance.normal(size=5 * RATE), NOISE_DB)
        segments, _ = whisper.transcribe(sound.astype(np.float32), language="en", beam_size=1)
        heard = " ".join(segment.text.strip() for segment in segments)
        print(kind, meant, said, arguments.voice, heard, sep="\t", flush=True)


if __name__ == "__main__":
    main()
