"""What a language calls the columns and the decks, and how its questions open."""

import re
from collections.abc import Iterable

from skill.cards.card import DECKS, Deck
from skill.cards.importing.rows import plain_words
from skill.language.language import Language

# The term that names a deck, where it is not the deck's own key.
_TERMS = {"questions": "funny_you_should_ask", "adverbs": "do_it_like_this"}


def deck_titles(language: Language) -> dict[Deck, str]:
    return {deck: language.names[_TERMS.get(deck, deck)] for deck in DECKS}


def any_of(phrases: Iterable[str]) -> str:
    """A regular expression for the phrases, in which (a|b) is a choice and [a] is optional."""
    words = re.sub(r"[^][(|) ]+", lambda word: re.escape(word[0]) + r"\s?", "|".join(phrases))
    groups = f"({words})".replace(" ", "").replace("[", "(").replace("]", ")?")
    return groups.replace("(", "(?:").replace("'", "['’]?")


class Vocabulary:
    def __init__(self, language: Language) -> None:
        words = language.data("importing/words")
        self.language, self.titles = language, deck_titles(language)
        self.headings, self._ignored = words["headings"], words["decks"]["ignored_words"]
        self.yes_or_no = any_of(words["sentences"]["yes_or_no"])
        self._patterns = {k: any_of(v) for k, v in self.headings.items() if k != "positions"}
        orders = ("abcdefgh", "12345678", *self.headings["positions"])
        self.positions = {name: place for names in orders for place, name in enumerate(names)}
        self._decks = {
            self._key(name): deck
            for deck, title in self.titles.items()
            for name in (deck, title, *words["decks"]["also_called"].get(deck, ()))
        }

    def heads(self, part: str, label: str) -> bool:
        return bool(re.fullmatch(self._patterns[part], label))

    def option_position(self, label: str) -> int | None:
        word = self._patterns["option"]
        option = re.fullmatch(rf"{word}?(\w+?)(?: {word})?", label)
        return self.positions.get(option[1]) if option else None

    def deck_named(self, name: str) -> Deck | None:
        return self._decks.get(self._key(name))

    def _key(self, name: str) -> str:
        return "".join(word for word in plain_words(name).split() if word not in self._ignored)
