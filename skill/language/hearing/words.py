"""Text as plain words, with the differences that do not matter taken out."""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

from skill.language.hearing.language import data, expand

Words = tuple[str, ...]

APOSTROPHES = "'’‘ʼʻ`"
_RESPELLED = {
    **dict.fromkeys(APOSTROPHES, ""),
    **{"&": " and ", "ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ð": "d"},
    **{"þ": "th", "ı": "i"},
}


def normalise(text: str) -> str:
    """Lower case, accents folded, no punctuation or emoji, single spaces."""
    if text.isascii() and text.replace(" ", "").isalnum():
        return " ".join(text.lower().split())
    # Symbols go first, or decomposing would turn "™" into letters.
    text = "".join(
        " " if unicodedata.category(char) in ("So", "Sk") and char != "`" else char for char in text
    )
    kept: list[str] = []
    for char in unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold()):
        if char in _RESPELLED:
            kept.append(_RESPELLED[char])
        elif char.isalnum():
            kept.append(char)
        elif not unicodedata.category(char).startswith("M"):
            kept.append(" ")
        elif is_spelling_mark(char) and char > "\u036f" and kept and kept[-1].strip():
            kept.append(char)  # Beyond the Latin accents, marks are vowels: राम is not रम.
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def is_spelling_mark(char: str) -> bool:
    """An accent or vowel sign, as opposed to a mark that styles an emoji."""
    return unicodedata.category(char) in ("Mn", "Mc") and not "\ufe00" <= char <= "\ufe0f"


def split(text: str) -> Words:
    """The words of a text. A number of several words ("twenty five") becomes one, in digits."""
    words = normalise(text).split()
    joined: list[str] = []
    at = 0
    while at < len(words):
        value, length = _long_number(words, at)
        joined.append(str(value) if length > 1 else words[at])
        at += max(length, 1)
    return tuple(joined)


def _long_number(words: Sequence[str], start: int) -> tuple[int, int]:
    """The number that begins at `start`, and how many words it takes."""
    total = group = length = 0
    room = 1000  # What is added next must be smaller: "twenty five", but not "two three".
    for word in words[start:]:
        value = _numbers().get(word)
        if word == "000" and length:
            value = 1000
        elif word.isdecimal() and len(word) <= 3 and not length:
            group, room, length = int(word), 0, 1
            continue
        if value is None or (value < 100 and length and not 0 < value < room):
            break
        if value >= 1000:
            total, group, room = total + (group or 1) * value, 0, 100
        elif value == 100:
            group, room = (group or 1) * 100, 100
        else:
            group, room = group + value, 10 if value >= 20 else 0
        length += 1
    return total + group, length


@cache
def _numbers() -> dict[str, int]:
    return dict(data("words")["numbers"])


def number(word: str) -> int | None:
    return int(word) if word.isdecimal() and len(word) < 16 else _numbers().get(word)


def spelled(word: str) -> str:
    """A small number in digits as its word; any other word as it is."""
    if not word.isdecimal():
        return word
    return next((name for name, value in _numbers().items() if str(value) == word), word)


@cache
def _standard_forms() -> dict[str, str]:
    groups = data("words")["forms"]
    return {form: standard for standard, forms in groups.items() for form in expand(forms)}


@lru_cache(maxsize=4096)
def singular(word: str) -> str:
    """A key shared by a noun's singular and plural, and by a number's two spellings."""
    if (value := number(word)) is not None:
        return str(value)
    word = str(data("words")["singulars"].get(word, word))
    if len(word) > 3 and word.endswith("s") and not word.endswith("ss"):
        word = word[:-1]
    if len(word) > 3 and word.endswith(("ie", "oe", "che", "she", "xe", "sse", "use")):
        word = word[:-1]
    if word.endswith("us") and len(word) > 3:
        word = word[:-1]
    return word[:-1] + "i" if len(word) > 2 and word.endswith("y") else word


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """A rougher key, shared by "dance", "dances" and "dancing", and by "my" and "your"."""
    if word in _standard_forms():
        word = _standard_forms()[word]
    word = singular(word)
    if word.isdecimal():
        return word
    for ending in ("ing", "ed", "e"):
        root = word.removesuffix(ending)
        if root != word and len(root) > 2 and any(vowel in root for vowel in "aeiouy"):
            word = singular(root) if root.endswith("y") else root
            break
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word
