"""Text as plain words, with the differences that do not matter taken out."""

import unicodedata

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
