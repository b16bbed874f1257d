"""Sounds for a microphone to hear, all made on the spot: speech, and much that is not."""

import io
import subprocess
import wave

import numpy as np

from skill.voice.wav import RATE, read_wav


def as_wav(samples, rate=RATE, channels=1):
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((channels, 2, rate, 0, "NONE", ""))
        whole = (np.clip(samples, -1, 1) * 32767).astype("<i2")
        wav.writeframes(np.repeat(whole, channels).tobytes())
    return file.getvalue()


def espeak(words, voice="en-us", pitch=50, speed=150):
    command = ["espeak-ng", "--stdout", "-v", voice, "-p", str(pitch), "-s", str(speed)]
    spoken = subprocess.run(command, input=words.encode(), capture_output=True, check=True)
    return read_wav(spoken.stdout)


def loudness(samples):
    return float(np.sqrt(np.mean(np.square(samples))))


def over(speech, background, decibels):
    """Speech with a pause on each side, and `background` that far below it throughout."""
    padded = np.pad(speech, RATE // 3)
    background = np.resize(background, len(padded))
    return padded + background * loudness(speech) / loudness(background) / 10 ** (decibels / 20)


def silence(chance, seconds=2):
    return np.zeros(int(seconds * RATE))


def hiss(chance, seconds=2):
    """Anything from white noise to the rumble of a fan."""
    spectrum = np.fft.rfft(chance.normal(size=int(seconds * RATE)))
    noise = np.fft.irfft(spectrum / np.arange(20, len(spectrum) + 20) ** chance.uniform(0, 1))
    return noise / loudness(noise) * chance.uniform(0.005, 0.2)


def music(chance, seconds=4):
    """Chords of plucked or held notes."""
    time = np.arange(int(RATE * chance.uniform(0.2, 0.6))) / RATE
    fading = np.exp(-time * chance.uniform(0, 8))
    chords = []
    while len(chords) * len(time) < seconds * RATE:
        notes = 110 * 2 ** ((chance.integers(24) + np.array([0, 4, 7])) / 12)
        tones = (np.sin(2 * np.pi * note * n * time) / n for note in notes for n in range(1, 7))
        chords.append(sum(tones) * fading / 12)
    return np.concatenate(chords)


def cough(chance):
    """Bursts of breath through a throat, each ending in a little voice."""
    bursts = []
    for _ in range(chance.integers(1, 4)):
        time = np.arange(int(RATE * chance.uniform(0.2, 0.4))) / RATE
        breath = chance.normal(size=len(time)) * np.exp(-time * chance.uniform(8, 18))
        voice = _buzz(time, chance.uniform(120, 300)) * np.hanning(len(time)) * chance.uniform(0, 1)
        bursts += [_through_a_mouth(breath + voice, chance), np.zeros(RATE // 10)]
    return np.pad(np.concatenate(bursts), RATE // 3)


def sneeze(chance):
    """A gasp, a burst of breath through the teeth, and a falling "oo"."""
    gasp, burst, vowel = (np.arange(int(RATE * chance.uniform(0.1, 0.3))) / RATE for _ in range(3))
    ah = _through_a_mouth(chance.normal(size=len(gasp)), chance) * np.hanning(len(gasp))
    ch = _through_a_mouth(chance.normal(size=len(burst)), chance, (2800, 3600, 4800))
    voice = _buzz(vowel, chance.uniform(150, 400)) + chance.normal(0, 0.3, len(vowel))
    oo = _through_a_mouth(voice, chance, (350, 400, 1100)) * np.linspace(1, 0, len(vowel))
    parts = [ah * chance.uniform(0, 0.5), np.zeros(RATE // 8), ch, oo]
    return np.pad(np.concatenate(parts), RATE // 3)


def laughter(chance, seconds=3):
    """Three people, each laughing in breathy syllables that fall in pitch."""
    crowd = np.zeros(int(seconds * RATE))
    for _ in range(3):
        time = np.arange(int(RATE * chance.uniform(0.16, 0.24))) / RATE
        pitches = chance.uniform(180, 420) * 0.95 ** np.arange(chance.integers(4, 9))
        swell = np.hanning(len(time)) ** 3
        syllables = [_buzz(time, p) * swell + chance.normal(0, 0.06, len(time)) for p in pitches]
        laugh = np.pad(_through_a_mouth(np.concatenate(syllables), chance), (0, RATE // 3))
        crowd += np.roll(np.resize(laugh, len(crowd)), chance.integers(len(crowd))) / 3
    return crowd


def _buzz(time, pitch):
    return 2 * (pitch * time * (1 - 0.3 * time) % 1) - 1


def _through_a_mouth(source, chance, resonances=(700, 1300, 2600)):
    """By default, the mouth is open as for "ah"."""
    hertz = np.fft.rfftfreq(len(source), 1 / RATE)
    formants = np.array(resonances) * chance.uniform(0.8, 1.25, 3)
    shape = sum(1 / (1 + ((hertz - formant) / 150) ** 2) for formant in formants)
    shaped = np.fft.irfft(np.fft.rfft(source) * shape, len(source))
    return shaped / np.abs(shaped).max() * 0.7


NOT_SPEECH = {sound.__name__: sound for sound in (silence, hiss, music, cough, sneeze, laughter)}
