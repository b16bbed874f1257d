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
# A word is clear at these odds, plus twice the odds of noise.
CLEAR = 0.4
# An answer is a close rival with this share of the odds of the word that was written.
CLOSE = 0.25
# Below these odds, an answer was not nearly heard.
FAINT = 0.1
BRIEF_WORDS = 8


class Token(NamedTuple):
    text: str
    # The likeliest tokens at this place, this one included, each with its probability.
    rivals: Sequence[tuple[str, float]]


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
        said = expected.reading(self.words).split()
        is_to_the_point = not (expected.answers and expected.answers.isdisjoint(said))
        return is_to_the_point and len(said) <= BRIEF_WORDS and not self.is_doubtful


def judge(transcript: Transcript, odds_of_noise: float, expected: Expectation) -> Speech | None:
    """None if nobody spoke."""
    words = _without_echoes(transcript.text)
    tokens = [token for token in transcript.tokens if plain(token.text)]
    if odds_of_noise > NOISE or not tokens:
        return None
    if answer := _near_miss(words, tokens[0], expected):
        return Speech(answer, is_doubtful=True)
    if set(plain(words).split()) <= expected.noise or plain(words) in expected.noise:
        return None
    clear = CLEAR + 2 * odds_of_noise
    is_clear = (
        not transcript.is_cut_off
        and fmean(_odds(each, expected)[expected.reading(each.text)] for each in tokens) >= clear
        and all(_is_clear(token, clear, expected) for token in tokens)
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
    return answer if answer and odds[answer] >= max(FAINT, odds[written] * CLOSE) else None


def _is_clear(token: Token, clear: float, expected: Expectation) -> bool:
    word = expected.reading(token.text)
    if word not in expected.answers:
        return True
    odds = _odds(token, expected)
    rival = max((odds[other] for other in expected.answers - {word}), default=0)
    return odds[word] >= clear and rival <= odds[word] * CLOSE


def _odds(token: Token, expected: Expectation) -> defaultdict[str, float]:
    """ "Two", "too" and "2" are different tokens, but no cause for doubt."""
    odds: defaultdict[str, float] = defaultdict(float)
    for text, probability in token.rivals:
        odds[expected.reading(text)] += probability
    return odds
