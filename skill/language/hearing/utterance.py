"""Something that was said, in a language."""

from functools import cached_property

from skill.language.hearing.vocabulary import vocabulary
from skill.language.hearing.words import Words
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
