"""Something that was said, in a language."""

import re
import unicodedata
from functools import cached_property

from skill.language.hearing.vocabulary import vocabulary
from skill.language.hearing.words import Words, normalise
from skill.language.language import Language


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
        """Plain words with their accents back, for Alexa to repeat: "año" is not "ano"."""
        words = re.findall(r"\w+", unicodedata.normalize("NFC", self.text).lower())
        spelt = {normalise(word): word for word in words}
        return " ".join(spelt.get(word, word) for word in plain.split())
