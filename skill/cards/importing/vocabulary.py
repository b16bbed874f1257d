"""What the columns and the decks are called, in every language that a file may be written in."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from skill.cards.card import DECKS, YES_NO, Deck
from skill.cards.importing.grammar import Grammar
from skill.cards.importing.phrases import any_of
from skill.cards.importing.rows import plain_words, unaccented
from skill.language.language import Data, Language

# The term that names a deck, where it is not the deck's own key.
_TERMS = {"questions": "funny_you_should_ask", "adverbs": "do_it_like_this"}


def deck_titles(language: Language) -> dict[Deck, str]:
    return {deck: language.names[_TERMS.get(deck, deck)] for deck in DECKS}


class Vocabulary:
    """The player's language comes first. It words the messages, and settles any doubt."""

    def __init__(self, languages: Sequence[Language]) -> None:
        self.language, self._languages = languages[0], languages
        self.titles = deck_titles(self.language)
        self._headings: dict[str, re.Pattern[str]] = {}
        self._ignored = {plain_words(word) for word in self.listed("decks", "ignored_words")}
        self._grammars = [Grammar(language) for language in languages]
        self._chosen: dict[str, Grammar] = {}

    def listed(self, section: str, key: str) -> list[str]:
        """A list from words.toml, with the entries of every language."""
        return [entry for words in self._sections(section) for entry in words.get(key, ())]

    def heads(self, part: str, label: str) -> bool:
        return bool(self._heading(part).fullmatch(label))

    def position(self, part: str, label: str) -> int | None:
        """Which option or comeback a label such as "answer b" heads, counting from 0."""
        if word := self._heading(part).match(label) or self._heading(part).search(label):
            return self.positions.get((label[: word.start()] + label[word.end() :]).strip())
        return None

    @cached_property
    def positions(self) -> dict[str, int]:
        orders = ("abcdefgh", "12345678", *self.listed("headings", "positions"))
        return {plain_words(name): place for names in orders for place, name in enumerate(names)}

    def deck_named(self, name: str) -> Deck | None:
        return self._decks.get(self._key(name))

    def are_yes_and_no(self, options: Sequence[str]) -> bool:
        return len(options) == 2 and [*map(unaccented, options)] in self._yes_and_no

    def expect(self, texts: Iterable[str]) -> None:
        """Prefer the language that a file is mostly in, for sentences too short to tell."""
        clues = Counter(self.grammar_of(text) for text in texts if text.count(" ") > 1)
        self._grammars.sort(key=lambda grammar: -clues[grammar])
        self._chosen.clear()

    def grammar_of(self, text: str) -> Grammar:
        """One language at a time, because "was" opens one kind of question in each of two."""
        if text not in self._chosen:
            self._chosen[text] = max(self._grammars, key=lambda each: each.familiarity(text))
        return self._chosen[text]

    def _sections(self, section: str) -> list[Data]:
        return [language.data("importing/words").get(section, {}) for language in self._languages]

    def _heading(self, part: str) -> re.Pattern[str]:
        if part not in self._headings:
            # The longest first, so that "opt" is not found in "option".
            phrases = sorted(self.listed("headings", part), key=len, reverse=True)
            plain = (re.sub("[-'’]", " ", unaccented(phrase)) for phrase in phrases)
            self._headings[part] = re.compile(any_of(plain))
        return self._headings[part]

    @cached_property
    def _yes_and_no(self) -> list[list[str]]:
        return [[unaccented(each.names[answer]) for answer in YES_NO] for each in self._languages]

    @cached_property
    def _decks(self) -> dict[str, Deck]:
        names: list[tuple[str, Deck]] = [(deck, deck) for deck in DECKS]
        for language, words in zip(self._languages, self._sections("decks"), strict=True):
            for own_names in (False, True):
                titles = deck_titles(replace(language, own_names=own_names))
                names += [(title, deck) for deck, title in titles.items()]
            others = words.get("also_called", {})
            names += [(name, deck) for deck in DECKS for name in others.get(deck, ())]
        return {self._key(name): deck for name, deck in reversed(names) if self._key(name)}

    def _key(self, name: str) -> str:
        return "".join(word for word in plain_words(name).split() if word not in self._ignored)
