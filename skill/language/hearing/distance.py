"""What it costs to mistake one run of sounds for another: an edit distance weighted by ear."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

# Each vowel as (height, backness), where it starts and where it ends.
_VOWELS = {
    "i": (3.0, 0.0, 3.0, 0.0),
    "I": (2.4, 0.4, 2.4, 0.4),
    "e": (1.6, 0.1, 2.6, 0.2),
    "E": (1.3, 0.3, 1.3, 0.3),
    "a": (0.4, 0.5, 0.4, 0.5),
    "A": (0.2, 1.5, 0.2, 1.5),
    "O": (1.0, 2.0, 1.0, 2.0),
    "o": (1.4, 1.7, 2.2, 2.0),
    "u": (2.8, 1.7, 3.0, 2.0),
    "U": (1.2, 1.1, 1.2, 1.1),
    "R": (1.4, 1.2, 1.4, 1.2),
    "Y": (0.2, 1.0, 2.2, 0.3),
    "W": (0.2, 1.0, 2.0, 1.9),
}
# Each consonant as (manner, place from lips to throat, voiced).
_CONSONANTS = {
    **{"p": ("stop", 0, 0), "t": ("stop", 2, 0), "k": ("stop", 4, 0)},
    **{"b": ("stop", 0, 1), "d": ("stop", 2, 1), "g": ("stop", 4, 1)},
    **{"f": ("breath", 0, 0), "v": ("breath", 0, 1), "T": ("breath", 1, 0), "h": ("breath", 4, 0)},
    **{"s": ("hiss", 2, 0), "z": ("hiss", 2, 1), "S": ("hiss", 3, 0)},
    **{"C": ("hiss", 3, 0), "J": ("hiss", 3, 1)},
    **{"m": ("nasal", 0, 1), "n": ("nasal", 2, 1), "N": ("nasal", 4, 1)},
    **{"w": ("glide", 0, 1), "l": ("glide", 2, 1), "r": ("glide", 2, 1), "y": ("glide", 3, 1)},
}
# Noise hides where a consonant is made much more than how it is made.
_MANNERS = {
    frozenset({"stop", "breath"}): 0.25,
    frozenset({"stop", "hiss"}): 0.5,
    frozenset({"breath", "hiss"}): 0.4,
    frozenset({"nasal", "glide"}): 0.3,
    frozenset({"nasal", "stop"}): 0.45,
}
# Pairs that are closer than their features suggest.
_NEAR = {
    **dict.fromkeys(("xr", "UR"), 0.1),
    **dict.fromkeys(("yi", "iI", "AO", "UA", "rR", "nN", "sz"), 0.15),
    **dict.fromkeys(("UI", "UE", "Ua", "xR", "xU", "wu", "fT"), 0.2),
    **dict.fromkeys(("ie", "yI", "mn", "bv"), 0.25),
    **dict.fromkeys(("dT", "lo", "wo", "tC", "dJ"), 0.4),
}
_FAINT = {"x": 0.15, "h": 0.35, "y": 0.35, "r": 0.4, "w": 0.45, "U": 0.45, "I": 0.55, "R": 0.55}


@lru_cache(maxsize=4096)
def swap(first: str, second: str) -> float:
    if first == second:
        return 0.0
    if near := _NEAR.get(first + second) or _NEAR.get(second + first):
        return near
    if first in _VOWELS and second in _VOWELS:
        apart = sum(abs(a - b) for a, b in zip(_VOWELS[first], _VOWELS[second], strict=True))
        return min(0.9, 0.05 + 0.13 * apart)
    if first in _CONSONANTS and second in _CONSONANTS:
        (manner, place, voiced), (manner2, place2, voiced2) = (
            _CONSONANTS[first],
            _CONSONANTS[second],
        )
        how = 0.0 if manner == manner2 else _MANNERS.get(frozenset({manner, manner2}), 0.6)
        where = min(0.3, 0.15 * abs(place - place2))
        return min(1.0, 0.2 + how + where + 0.1 * (voiced != voiced2))
    return 1.3


def gap(sound: str) -> float:
    """The cost of a sound that was lost, or that came from nowhere."""
    return _FAINT.get(sound) or (0.85 if sound in _VOWELS else 0.6)


def gaps_in(heard: str) -> list[float]:
    """Each sound's gap. One that ends a word and starts the next ("it's say") was said once."""
    return [0.0 if sound == heard[at - 1 : at] else gap(sound) for at, sound in enumerate(heard)]


def extend(costs: Sequence[float], expected: str, heard: str) -> list[float]:
    """Given the cost of explaining each prefix of `heard`, the same once `expected` follows."""
    gaps = gaps_in(heard)
    row = list(costs)
    for sound in expected:
        lost = gap(sound)
        above, row = row, [row[0] + lost]
        for at, other in enumerate(heard):
            row.append(
                min(above[at] + swap(sound, other), above[at + 1] + lost, row[at] + gaps[at])
            )
    return row


def unexplained(heard: str) -> list[float]:
    """The cost of each prefix of `heard` when nothing was expected."""
    return list(accumulate(gaps_in(heard), initial=0.0))


def distance(expected: str, heard: str) -> float:
    return extend(unexplained(heard), expected, heard)[-1]
