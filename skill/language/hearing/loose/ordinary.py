"""Whether a word is an ordinary one, or more likely someone's name."""

from collections.abc import Iterable
from functools import cache

from skill.language.hearing.loose.features import classes
from skill.language.hearing.loose.model import model_of
from skill.language.hearing.vocabulary import Vocabulary


class Dictionary:
    def __init__(self, vocab: Vocabulary, familiar: Iterable[str], rare: Iterable[str]) -> None:
        """The model has learnt how `familiar` words are used, and only that `rare` ones exist."""
        self._endings = vocab.data("dictionary.endings")
        self._familiar = frozenset(familiar)
        listed = vocab.data("dictionary.words").split()
        self._words = self._familiar.union(
            rare, listed, vocab["talk.small"], vocab["names.not_names"], classes(vocab)
        )
        names = {*vocab.data("dictionary.first_names").split(), *vocab["names.titles"]}
        names |= vocab["names.parents"]
        owning = {vocab.rewritten(name, "names.possessive") for name in names}
        self._names = names | (owning - self._words)

    def is_familiar(self, word: str) -> bool:
        return word in self._familiar and word not in self._names

    def is_ordinary(self, word: str) -> bool:
        if word in self._names:
            return False
        roots = (word.removesuffix(end) + root for end, root in self._endings if word.endswith(end))
        is_listed = word in self._words or any(len(r) > 2 and r in self._words for r in roots)
        return is_listed or word.isdecimal()


@cache
def dictionary_of(vocab: Vocabulary) -> Dictionary:
    if model := model_of(vocab.language):
        return Dictionary(vocab, model.words.split(), model.rare_words.split())
    return Dictionary(vocab, (), ())
