"""A language's `hearing/` folder: its word lists, its numbers and the forms of its words."""

import re
from collections.abc import Sequence, Set
from functools import cache, lru_cache
from itertools import product
from typing import Any

from skill.language.hearing.numbers import Numbers
from skill.language.hearing.words import Words, normalise
from skill.language.language import Language


class Vocabulary:
    """`vocab["talk.filler"]` is the list `filler` of talk.toml, in the order written."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._lists: dict[str, Set[str]] = {}
        self.numbers = Numbers(language.data("hearing/numbers"))
        forms = self.data("words.forms")
        self._standard = {form: word for word in forms for form in expand(forms[word])}
        self.singular = lru_cache(maxsize=4096)(self._singular)
        self.stem = lru_cache(maxsize=4096)(self._stem)

    def data(self, name: str) -> Any:
        file, key = name.split(".")
        return self.language.data(f"hearing/{file}")[key]

    def __getitem__(self, name: str) -> Set[str]:
        if name not in self._lists:
            self._lists[name] = dict.fromkeys(expand(self.data(name))).keys()
        return self._lists[name]

    def first(self, name: str) -> Words:
        return tuple(next(iter(self[name]), "").split())

    def opening(self, words: Sequence[str], name: str) -> int:
        """How many of the first words make one of the listed phrases."""
        return next((n for n in _lengths(words) if " ".join(words[:n]) in self[name]), 0)

    def ending(self, words: Sequence[str], name: str) -> int:
        return next((n for n in _lengths(words) if " ".join(words[-n:]) in self[name]), 0)

    def rewritten(self, text: str, rules: str) -> str:
        for pattern, replacement in self.data(rules):
            text = re.sub(pattern, replacement, text)
        return text

    def plain(self, text: str) -> str:
        return normalise(self.rewritten(text, "words.spelling"))

    def split(self, text: str) -> Words:
        return self.numbers.in_digits(self.plain(text).split())

    def is_a_figure(self, word: str) -> bool:
        """A number, unless it is as often a plain word, like "one"."""
        return self.numbers.value(word) is not None and word not in self["talk.small"]

    def _singular(self, word: str) -> str:
        """A key shared by a noun's singular and plural, and by a number's two spellings."""
        if (value := self.numbers.value(word)) is not None:
            return str(value)
        return self.rewritten(self.data("words.singulars").get(word, word), "words.plural_rules")

    def _stem(self, word: str) -> str:
        """A rougher key, shared by "dance", "dances" and "dancing", and by "my" and "your"."""
        word = self._singular(self._standard.get(word, word))
        return word if word.isdecimal() else self.rewritten(word, "words.stem_rules")


vocabulary = cache(Vocabulary)


def expand(listing: str) -> list[str]:
    """The phrases of a comma-separated list, where "(i|we) say" stands for two."""
    found = []
    for entry in listing.split(","):
        if "(" in entry:
            parts = [part.split("|") for part in re.split(r"[()]", entry)]
            found += ["".join(choice) for choice in product(*parts)]
        else:
            found.append(entry)
    return [" ".join(words) for phrase in found if (words := phrase.split())]


def _lengths(words: Sequence[str]) -> range:
    return range(min(len(words), 6), 0, -1)
