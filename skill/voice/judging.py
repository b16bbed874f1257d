"""How far to trust a transcript.

A prompt makes Whisper far better at the answers on offer, and also ready to hear them in anything.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from skill.voice.expectation import Expectation, plain

# Above these odds that the sound is not speech, nothing was said.
NOISE = 0.3
# Above these, it is never taken for certain.
SUSPECT = 0.12
# Nor above this product of Whisper's and the voice detector's odds of noise. Each alone takes a
# sneeze for speech, and "achoo" for "two", but neither is as sure as it is of a word.
SUSPECT_TO_BOTH = 0.005
# Words are clear at these odds. An answer needs less, so long as it has no close rival.
CLEAR = 0.4
CLEAR_ANSWER = 0.25
# An answer is a close rival with this share of the odds of the word that was written.
CLOSE = 0.4
# An answer was nearly heard at these odds, if they are this share of the written word's.
FAINT = 0.1
NEAR = 0.25
BRIEF_WORDS = 8


class Token(NamedTuple):
    text: str
    # The likeliest tokens at this place, this one included, each with its probability.
    rivals: Sequence[tuple[str, float]]

    @property
    def odds(self) -> float:
        return max((odds for text, odds in self.rivals if text == self.text), default=0)


class Transcript(NamedTuple):
    text: str
    tokens: Sequence[Token]
    # Whether it went on for longer than anyone could have spoken.
    is_cut_off: bool = False


class Speech(NamedTuple):
    words: str
    is_doubtful: bool = False

    def is_an_answer(self, expected: Expectation) -> bool:
        """Whether it is brief and to the point, and so not just talk at the table."""
        is_to_the_point = not expected.answers or expected.is_answered_by(self.words)
        is_brief = len(plain(self.words).split()) <= BRIEF_WORDS
        return is_to_the_point and is_brief and not self.is_doubtful


def may_be_noise(by_whisper: float, by_detector: float) -> bool:
    """Given each one's odds that the sound is not speech."""
    return by_whisper > SUSPECT or by_whisper * by_detector > SUSPECT_TO_BOTH


def judge(transcript: Transcript, expected: Expectation) -> Speech | None:
    """None if nobody spoke."""
    words = _without_echoes(transcript.text)
    tokens = [token for token in transcript.tokens if plain(token.text)]
    if not tokens:
        return None
    if answer := _near_miss(words, tokens[0], expected):
        return Speech(answer, is_doubtful=True)
    if set(plain(words).split()) <= expected.noise or plain(words) in expected.noise:
        return None
    clear = CLEAR_ANSWER if expected.is_answered_by(words) else CLEAR
    is_clear = (
        not transcript.is_cut_off
        and fmean(_odds(each, expected)[expected.reading(each.text)] for each in tokens) >= clear
        and all(_is_clear(token, expected) for token in tokens)
    )
    return Speech(words, is_doubtful=not is_clear)


def reconsider(doubted: Speech, unprompted: Speech | None, expected: Expectation) -> Speech:
    """The prompt can itself be what muddled the words: "I'm A" is plain without it.

    The same words again settle nothing. Nor does a clear "bye", which may still have been "five".
    """
    if unprompted and plain(unprompted.words) != plain(doubted.words):
        return unprompted if expected.answers and unprompted.is_an_answer(expected) else doubted
    return doubted


def _without_echoes(text: str) -> str:
    """Whisper sometimes writes a short answer twice: "None. None." """
    sentences = re.split(r"(?<=[.?!])\s+", text)
    return " ".join(next(same) for _, same in groupby(sentences, key=plain))


def _near_miss(words: str, first: Token, expected: Expectation) -> str | None:
    """The answer that a lone word nearly was, as "bye" may have been "five"."""
    if " " in words or expected.reading(words) in expected.answers:
        return None
    odds, written = _odds(first, expected), expected.reading(first.text)
    answer = max(sorted(expected.answers - {written}), key=odds.__getitem__, default=None)
    return answer if answer and odds[answer] >= max(FAINT, odds[written] * NEAR) else None


def _is_clear(token: Token, expected: Expectation) -> bool:
    word = expected.reading(token.text)
    if word not in expected.answers:
        return True
    odds = _odds(token, expected)
    rival = max((odds[other] for other in expected.answers - {word}), default=0)
    return odds[word] >= CLEAR_ANSWER and rival <= odds[word] * CLOSE


def _odds(token: Token, expected: Expectation) -> defaultdict[str, float]:
    """ "Two", "too" and "2" are different tokens, but no cause for doubt."""
    odds: defaultdict[str, float] = defaultdict(float)
    for text, probability in token.rivals:
        odds[expected.reading(text)] += probability
    return odds
