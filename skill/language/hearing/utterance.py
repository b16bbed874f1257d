"""Something that was said, in a language."""

import re
import unicodedata
from functools import cached_property

from skill.language.hearing.vocabulary import vocabulary
from skill.language.hearing.words import Words, normalise
from skill.language.language import Language

_WRITTEN_WORD = re.compile(r"\w+(?:['’-]\w+)*")


class Utterance:
    def __init__(self, text: str, language: Language) -> None:
        self.text, self.language, self.vocab = text, language, vocabulary(language)

    @cached_property
    def plain(self) -> str:
        return self.vocab.plain(self.text)

    @cached_property
    def words(self) -> Words:
        return self.vocab.numbers.in_digits(self.plain.split())

    def as_said(self, plain: str) -> str:
        """Plain words as they were spelt, for Alexa to repeat: "año", and "l'eau" for "le eau"."""
        words = _WRITTEN_WORD.findall(unicodedata.normalize("NFC", self.text).lower())
        # Elision adds a plain word and a dropped "ne" loses one, so a run's length is not known.
        longest = 2 * len(plain.split())
        for start in range(len(words)):
            for end in range(start + 1, min(start + longest, len(words)) + 1):
                if self.vocab.plain(run := " ".join(words[start:end])) == plain:
                    return run
        spelt = {normalise(word): word for word in words}
        return " ".join(spelt.get(word, word) for word in plain.split())
