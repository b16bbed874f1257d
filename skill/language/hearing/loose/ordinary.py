"""Whether a word is an ordinary one, or more likely someone's name."""

from functools import cache

from skill.language.hearing.loose.features import classes
from skill.language.hearing.loose.model import model_of
from skill.language.hearing.vocabulary import Vocabulary


def is_a_known_name(vocab: Vocabulary, word: str) -> bool:
    """A first name or a relative, with or without a possessive ending."""
    return word in _names(vocab)


def is_ordinary(vocab: Vocabulary, word: str) -> bool:
    if is_a_known_name(vocab, word):
        return False
    words = _words(vocab)
    rules = vocab.data("dictionary.endings")
    roots = (word.removesuffix(end) + root for end, root in rules if word.endswith(end))
    return word in words or word.isdecimal() or any(len(r) > 2 and r in words for r in roots)


@cache
def _names(vocab: Vocabulary) -> frozenset[str]:
    names = {*vocab.data("dictionary.first_names").split(), *vocab["names.titles"]}
    names |= vocab["names.parents"]
    owning = {vocab.rewritten(name, "names.possessive") for name in names}
    return frozenset(names | (owning - _words(vocab)))


@cache
def _words(vocab: Vocabulary) -> frozenset[str]:
    model = model_of(vocab.language)
    listed = frozenset(vocab.data("dictionary.words").split())
    learnt = (*model.words, *model.card_words.split()) if model else ()
    return listed.union(vocab["talk.small"], vocab["names.not_names"], classes(vocab), learnt)
