"""Finds the name or option in words that Whisper did not make out, as "Raffi" was Ravi.

Whisper writes one token at a time, so a poor first choice leads it away from every answer. Here
whole answers are tried against the sound.
"""

import math
import re
from collections.abc import Callable

from skill.voice.expectation import Expectation, plain
from skill.voice.judging import NEAR, Speech, Transcript

_MOST_TOKENS = 8
# Each try costs about an eighth of a bare call to Whisper.
_TRIES = 3
# An answer is checked if it has this share of the odds of what was written.
_WORTH_CHECKING = 0.05
# Words as likely as this were made out, whatever they are.
_MADE_OUT = 0.5
# After a prompt full of letters, "beekeeper" comes out as "B. Keeper".
_LETTER_THAT_MAY_BEGIN_A_WORD = re.compile(r"\b\w\. (?=\w)")
# As in "a kettle", which people say with or without.
_ARTICLE = re.compile(r"^\w{1,3} (?=\w{4})")


def best_match(
    transcript: Transcript, expected: Expectation, odds_of: Callable[[str], float]
) -> Speech | None:
    """It is clear if it fits the sound better than the transcript, and has no close rival."""
    written = math.prod(token.odds for token in transcript.tokens)
    if (
        written > _MADE_OUT
        or len(transcript.tokens) > _MOST_TOKENS
        or expected.is_answered_by(_LETTER_THAT_MAY_BEGIN_A_WORD.sub("", transcript.text))
    ):
        return None
    odds = {text: odds_of(text) for text in _hopefuls(transcript, expected)}
    best = max(odds, key=odds.__getitem__, default=None)
    if best is None or odds[best] < written * _WORTH_CHECKING:
        return None
    has_a_rival = any(odds[text] > odds[best] * NEAR for text in odds if text != best)
    return Speech(best, is_doubtful=has_a_rival or odds[best] < written)


def _hopefuls(transcript: Transcript, expected: Expectation) -> list[str]:
    """The transcript up to a word, then an answer that Whisper nearly began there. One each."""
    hopes: dict[str, tuple[float, str]] = {}
    ways = [(each, way) for each in expected.choices for way in (each, _ARTICLE.sub("", each))]
    before, odds_so_far = "", 1.0
    for token in transcript.tokens:
        if not before or token.text.startswith(" "):
            starts = [(start, odds) for text, odds in token.rivals if (start := plain(text))]
            for choice, way in ways:
                begun = sum(odds for start, odds in starts if way.casefold().startswith(start))
                if begun:
                    text = f"{before} {way}.".lstrip()
                    hope = odds_so_far * begun, text[0].upper() + text[1:]
                    hopes[choice] = max(hope, hopes.get(choice, hope))
        before, odds_so_far = before + token.text, odds_so_far * token.odds
    return [text for _, text in sorted(hopes.values(), reverse=True)[:_TRIES]]
