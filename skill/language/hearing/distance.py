"""What it costs to mistake one run of sounds for another: an edit distance weighted by ear."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from skill.language.hearing.vocabulary import Vocabulary


@lru_cache(maxsize=4096)
def swap(vocab: Vocabulary, first: str, second: str) -> float:
    near, vowels, consonants = map(vocab.data, ("ear.near", "ear.vowels", "ear.consonants"))
    if first == second or first + second in near or second + first in near:
        return float(near.get(first + second) or near.get(second + first, 0))
    if first in vowels and second in vowels:
        apart = sum(abs(a - b) for a, b in zip(vowels[first], vowels[second], strict=True))
        return min(0.9, 0.05 + 0.13 * float(apart))
    if first in consonants and second in consonants:
        manners, places, voiced = zip(consonants[first], consonants[second], strict=True)
        pair = "_".join(sorted(manners))
        how = 0.0 if manners[0] == manners[1] else vocab.data("ear.manners").get(pair, 0.6)
        where = min(0.3, 0.15 * abs(places[0] - places[1]))
        return min(1.0, float(0.2 + how + where + 0.1 * (voiced[0] != voiced[1])))
    return 1.3


@lru_cache(maxsize=256)
def gap(vocab: Vocabulary, sound: str) -> float:
    """The cost of a sound that was lost, or that came from nowhere."""
    usual = 0.85 if sound in vocab.data("ear.vowels") else 0.6
    return float(vocab.data("ear.faint").get(sound, usual))


def _gaps_in(vocab: Vocabulary, heard: str) -> list[float]:
    """Each sound's gap. One that ends a word and starts the next ("it's say") was said once."""
    return [0.0 if s == heard[at - 1 : at] else gap(vocab, s) for at, s in enumerate(heard)]


def extend(vocab: Vocabulary, costs: Sequence[float], expected: str, heard: str) -> list[float]:
    """Given the cost of explaining each prefix of `heard`, the same once `expected` follows."""
    gaps, row = _gaps_in(vocab, heard), list(costs)
    for sound in expected:
        lost = gap(vocab, sound)
        above, row = row, [row[0] + lost]
        for at, other in enumerate(heard):
            swapped = above[at] + swap(vocab, sound, other)
            row.append(min(swapped, above[at + 1] + lost, row[at] + gaps[at]))
    return row


def unexplained(vocab: Vocabulary, heard: str) -> list[float]:
    """The cost of each prefix of `heard` when nothing was expected."""
    return list(accumulate(_gaps_in(vocab, heard), initial=0.0))


def distance(vocab: Vocabulary, expected: str, heard: str) -> float:
    return extend(vocab, unexplained(vocab, heard), expected, heard)[-1]
