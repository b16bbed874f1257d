"""The real model, on speech that espeak-ng makes."""

import json
import subprocess

import numpy as np
import pytest

from skill.voice.expectation import expectation, plain
from skill.voice.whisper import Whisper
from tests.support.bot import FUNNY
from tests.support.table import Table
from tests.support.terminal import PROGRAM, JsonGame
from tests.voice.sounds import NOT_SPEECH, as_wav, espeak, hiss, over


@pytest.fixture(scope="module")
def counting():
    table = Table().starts_cheese().plays_until("matches")
    return expectation(table.sees, table.language)


@pytest.mark.parametrize(("word", "volume"), [("zero", 1), ("one", 0.02), ("three", 1)])
def test_a_count_is_heard_over_noise_from_near_or_far(recogniser, counting, word, volume):
    sound = over(espeak(word), hiss(np.random.default_rng(0)), 20) * volume
    speech = recogniser.hear(as_wav(sound), counting)
    assert (plain(speech.words), speech.is_doubtful) == (word, False)


@pytest.mark.parametrize("kind", NOT_SPEECH)
def test_what_is_not_speech_is_never_taken_for_certain(recogniser, counting, kind):
    for seed in range(3):
        speech = recogniser.hear(as_wav(NOT_SPEECH[kind](np.random.default_rng(seed))), counting)
        assert speech is None or (speech.is_doubtful and kind in ("cough", "sneeze", "laughter"))


def test_the_words_that_were_said_fit_a_sound_best(recogniser):
    whisper = Whisper(recogniser.folder)
    encoded = whisper.encode(espeak("Good morning"))
    said, other = (whisper.odds_of(encoded, "en", "Hi.", w) for w in ("Good morning.", "Goodbye."))
    assert 1 > said > 100 * other


def test_a_file_with_no_samples_is_silence(recogniser, counting):
    assert recogniser.hear(as_wav(np.zeros(0)), counting) is None


def test_another_language_is_heard_as_itself(recogniser, counting):
    spanish = counting._replace(language_code="es", prompt="¿Quién juega?")
    speech = recogniser.hear(as_wav(espeak("Buenos días, amigos", "es")), spanish)
    assert plain(speech.words) == "buenos días amigos"


def test_a_script_plays_files_and_types_by_turns(recogniser, tmp_path):
    sounds = {
        "the first.wav": as_wav(espeak("I think the first one")),
        "hiss.wav": as_wav(hiss(np.random.default_rng(0))),
        "notes.wav": b"not a sound",
    }
    for name, wav in sounds.items():
        (tmp_path / name).write_bytes(wav)
    with JsonGame(tmp_path, "--seed", "1", "--listen", "local") as game:
        for words in (FUNNY, "Maya and Leo and Priya and Sam", "yes", "Maya"):
            game.say(words)
        before = game.table
        for _ in range(3):
            noise = game.say("@hiss.wav")
            assert (noise.heard, noise.speech, noise.listening) == ("", "", True)
        assert "not a WAV" in game.say("@notes.wav").error
        assert "missing.wav" in game.say("@missing.wav").error
        assert game.table == before
        assert "first one" in game.say("@the first.wav").heard
        game.say("B")
        assert sorted(game.table["predictions"].values()) == ["A", "B"]


def test_without_a_model_a_script_can_still_type(tmp_path):
    (tmp_path / "b.wav").write_bytes(as_wav(np.zeros(100)))
    options = ["--data", tmp_path, "--listen", "local", "--model", tmp_path / "nowhere"]
    ended = subprocess.run(
        [PROGRAM, "play", "--json", *options],
        input=f"@{tmp_path / 'b.wav'}\n{FUNNY}\n",
        capture_output=True,
        text=True,
        check=True,
    )
    _, spoken, typed = map(json.loads, ended.stdout.splitlines())
    assert "There is no folder" in ended.stderr
    assert "could not be loaded" in spoken["error"]
    assert typed["table"]["asking"]["what"] == "players"
