"""Lists and plurals, by the CLDR patterns in the language's [grammar] table."""

import re
from collections.abc import Sequence
from string import Formatter

from skill.language.language import Language

# shared/labels.js has the same rules, for the pages' own words.
_BEFORE_A_SENTENCE = re.compile(r"(^|«|[.!?…][”» ]*)[\s¡¿]*$")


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


def cased_after(words: str, following: str, language: Language) -> str:
    """A name's article has its capital only where a sentence begins: "pour l'équipe Ana"."""
    articles = tuple(language.shared["grammar"].get("lowered", ()))
    if following.startswith(articles) and not _BEFORE_A_SENTENCE.search(words):
        return following[0].lower() + following[1:]
    return following


def filled(template: str, language: Language, **gaps: str) -> str:
    """A screen's label, with the same grammar as a spoken line."""
    text = ""
    for words, gap, _, _ in Formatter().parse(template):
        following = gaps[gap] if gap else ""
        text = joined_to(text + words, following, language)
        text += cased_after(text, following, language)
    return text


def agreeing(forms: Sequence[str], count: int, language: Language) -> str:
    """Two forms are the singular and the plural. With three, the first is for none."""
    if len(forms) == 3 and not count:
        return forms[0]
    return forms[-2] if count in language.shared["grammar"]["singular"] else forms[-1]
