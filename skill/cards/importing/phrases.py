"""The phrases of a language's importing/words.toml, as regular expressions."""

import re
from collections.abc import Iterable

_NOTHING = "(?!)"


def any_of(phrases: Iterable[str]) -> str:
    """In a phrase, (a|b) is a choice, [a] may be left out, and * is any run of letters."""
    listed = "|".join(phrases)
    words = re.sub(r"[^][(|) ]+", lambda word: re.escape(word[0]) + r"\s?", listed)
    groups = f"({words})".replace(" ", "").replace("[", "(").replace("]", ")?").replace("(", "(?:")
    return groups.replace("'", "['’]?").replace(r"\*", r"\w+") if listed else _NOTHING


def whole_words(phrases: Iterable[str]) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){any_of(phrases)}(?:(?<!\w)|(?!\w))", re.IGNORECASE)
