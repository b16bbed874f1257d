"""Lists and plurals, by the CLDR patterns in the language's [grammar] table."""

import re
from collections.abc import Sequence

from skill.language.language import Language


def separators(count: int, kind: str, language: Language) -> list[str]:
    """What comes before each item of a list. `kind` is "and" or "or"."""
    grammar = language.shared["grammar"]
    return ["", *[grammar["between"]] * (count - 2), grammar[kind]][:count]


def listed(items: Sequence[str], language: Language, kind: str = "and") -> str:
    befores = separators(len(items), kind, language)
    return "".join(before + item for before, item in zip(befores, items, strict=True))


def joined_to(words: str, following: str, language: Language) -> str:
    """Our own words, as they are said before this: French "de" is "d'" before "Ana"."""
    for join in language.shared["grammar"].get("joins", ()):
        if words.endswith(join["ending"]) and re.match(join["before"], following, re.IGNORECASE):
            return words.removesuffix(join["ending"]) + str(join["becomes"])
    return words


def agreeing(forms: Sequence[str], count: int, language: Language) -> str:
    """Two forms are the singular and the plural. With three, the first is for none."""
    if len(forms) == 3 and not count:
        return forms[0]
    return forms[-2] if count in language.shared["grammar"]["singular"] else forms[-1]
