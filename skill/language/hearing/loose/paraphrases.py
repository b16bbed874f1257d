"""Other words for an option: "half past eight" for 8:30, "tears" for "cry"."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from os.path import commonprefix

from skill.language.hearing.pieces import Kind, Lexicon, is_talk
from skill.language.hearing.vocabulary import Vocabulary, expand
from skill.language.hearing.words import Words

_NUMBER = re.compile(r"\{n([+-]\d+)?\}")
_SHARED_ROOT = 5  # letters
_SHORTEST_PART = 3


@lru_cache(maxsize=16)
def equivalents(vocab: Vocabulary, options: tuple[Words, ...]) -> Lexicon:
    """Phrases that mean just what an option does."""
    lexicon = Lexicon(vocab)
    for index, words in enumerate(options):
        figures = [n for word in words if (n := vocab.numbers.value(word)) is not None]
        for group in vocab.data("paraphrases.amounts"):
            nearby = {n + step for n in figures for step in (-1, 0, 1)}
            for figure in nearby if _NUMBER.search(group) else {1}:
                ways = [vocab.split(way) for way in expand(_filled(group, figure))]
                others = [way for way in ways if not _holds(vocab, words, way)]
                for way in others if others != ways else ():
                    lexicon.add(way, Kind.WHOLE, index, loose=True)
    return lexicon


def _holds(vocab: Vocabulary, option: Words, amount: Words) -> bool:
    """ "A week" is seven days, but "two weeks" and "half a week" are not."""
    whole, part = (tuple(map(vocab.stem, words)) for words in (option, amount))
    return any(
        any(map(vocab.is_a_figure, amount)) or _is_no_amount(vocab, option[:at])
        for at in range(len(whole))
        if whole[at : at + len(part)] == part
    )


def _is_no_amount(vocab: Vocabulary, words: Words) -> bool:
    return all(is_talk(vocab, (word,)) or vocab.numbers.value(word) == 1 for word in words)


@lru_cache(maxsize=16)
def hints(vocab: Vocabulary, options: tuple[Words, ...]) -> Lexicon:
    """Phrases that bring an option to mind."""
    lexicon = Lexicon(vocab)
    for index, words in enumerate(options):
        stems = tuple(map(vocab.stem, words))
        for run in (stems[at : at + size] for at in range(len(stems)) for size in (1, 2)):
            for phrase in _related(vocab).get(run, ()):
                lexicon.add(vocab.split(phrase), Kind.PART, index, loose=True)
    return lexicon


def sharing_a_root(vocab: Vocabulary, word: str, options: Sequence[Words]) -> Iterator[int]:
    """The options with a word that holds this one, is held in it, or starts as it does."""
    for index, words in enumerate(options):
        for own in (own for own in words if not is_talk(vocab, (own,))):
            short, long = sorted(map(vocab.singular, (word, own)), key=len)
            spare = len(long) - len(short)
            is_held = long.startswith(short) or (long.endswith(short) and len(short) > 3)
            is_compound = is_held and min(len(short), spare) >= _SHORTEST_PART
            shared = len(commonprefix([vocab.stem(word), vocab.stem(own)]))  # noqa: RUF071
            if word.isalpha() and (is_compound or shared >= max(_SHARED_ROOT, len(short) - 3)):
                yield index


def _filled(group: str, figure: int) -> str:
    return _NUMBER.sub(lambda slot: str(figure + int(slot[1] or 0)), group)


@cache
def _related(vocab: Vocabulary) -> dict[Words, list[str]]:
    related: dict[Words, list[str]] = {}
    for line in vocab.data("paraphrases.related").splitlines():
        alike, _, suggesting = line.partition(":")
        for phrase in expand(alike):
            key = tuple(map(vocab.stem, vocab.numbers.in_digits(phrase.split())))
            related.setdefault(key, []).extend(expand(f"{alike},{suggesting}"))
    return related
