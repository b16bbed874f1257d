"""Text as plain words, with the differences that do not matter taken out."""

import unicodedata
from collections.abc import Mapping, Sequence

Words = tuple[str, ...]

APOSTROPHES = "'’‘ʼʻ`"
_RESPELLED = {
    **dict.fromkeys(APOSTROPHES, ""),
    **{"&": " & ", "ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ð": "d"},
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


def long_number(words: Sequence[str], numbers: Mapping[str, int]) -> tuple[int, int]:
    """The number that the words begin with, and how many words it takes."""
    total = group = length = 0
    room = 1000  # What is added next must be smaller: "twenty five", but not "two three".
    for word in words:
        value = numbers.get(word)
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
