"""Finds commands in free speech.

While a slot is elicited, Alexa hands over "undo" as words rather than as an intent. So the same
templates that make the interaction model are also matched here, as regular expressions.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache

from skill.language.language import Language

_TOKEN = re.compile(r"\{\w+\}|[][()|]|[^][()|{\s]+")
_SYNTAX = {"(": "(?:", ")": ")", "[": "(?:", "]": ")?", "|": "|"}
_NOISE = re.compile(r'[.,!?¡¿;:"“”…\s]+')
_WORD = re.compile(r"[^][()|.\s]+")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_ACCENT = re.compile(r"[\u0300-\u036f]")
_INNERMOST_GROUP = re.compile(r"[(\[]([^][()]*)[)\]]")
SLOT = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Intent:
    """One of the language's commands, with the words in each of its slots."""

    name: str
    slots: Mapping[str, str] = field(default_factory=dict)


@lru_cache(maxsize=256)
def intents_in(words: str, language: Language, answers_too: bool = False) -> tuple[Intent, ...]:
    """Every command that the whole of `words` could be, the most literal first."""
    text = _NOISE.sub(" ", words.lower().replace("’", "'")).strip() + " "
    texts = (text, _without_joins(text, language))
    readings = dict.fromkeys([*(_without_padding(each, language) for each in texts), *texts])
    found = [
        Intent(name, {slot: said.strip() for slot, said in match.groupdict().items()})
        for reading in readings
        for name, template in _worth_trying(reading, language, answers_too)
        if (match := _pattern(template).fullmatch(reading))
    ]
    return tuple(sorted(found, key=lambda command: sum(map(len, command.slots.values()))))


def slot_words(intent: Intent, language: Language) -> str:
    """The words of its slots, in the order that they were said."""
    orders = map(SLOT.findall, language.commands[intent.name]["samples"] if intent.slots else ())
    order = next((slots for slots in orders if set(slots) == set(intent.slots)), intent.slots)
    return " ".join(intent.slots[slot] for slot in order)


def in_a_sample(intent: Intent, language: Language) -> str:
    """Its slots with the first words that could stand round them, to give the model a sentence."""
    samples = language.commands[intent.name]["samples"]
    sample = next((each for each in samples if set(SLOT.findall(each)) == set(intent.slots)), None)
    plainest = re.sub(r"\(([^|)]*)[^)]*\)", r"\1", re.sub(r"\[[^]]*\]", "", sample or ""))
    filled = SLOT.sub(lambda slot: intent.slots[slot[1]], " ".join(plainest.split()))
    return filled or slot_words(intent, language)


def _worth_trying(text: str, language: Language, answers_too: bool) -> Iterator[tuple[str, str]]:
    """The templates that share enough words with the text. Compiling them all is slow."""
    said = set(_unaccented(text).replace("'", "").split())
    for name, template, words, has_slots in _templates(language, answers_too):
        is_near = (not words or not said.isdisjoint(words)) if has_slots else said <= words
        if is_near and _has_what_it_needs(template, said):
            yield name, template


def _has_what_it_needs(template: str, said: set[str]) -> bool:
    """Whether some way through the template uses only words that were said, in any order."""

    def settled(group: re.Match[str]) -> str:
        is_met = group[0][0] == "[" or any(_fixed_words(way) <= said for way in group[1].split("|"))
        return " " if is_met else " - "

    rest = f"({template})"
    while _INNERMOST_GROUP.search(rest):
        rest = _INNERMOST_GROUP.sub(settled, rest)
    return not rest.strip()


@cache
def _templates(language: Language, answers_too: bool) -> list[tuple[str, str, set[str], bool]]:
    return [
        (name, template, _fixed_words(template), "{" in template)
        for name, entry in language.commands.items()
        if answers_too or not entry.get("answers")
        for template in entry.get("samples", ())
    ]


def _fixed_words(template: str) -> set[str]:
    return set(_WORD.findall(SLOT.sub("", _unaccented(template).replace("'", ""))))


@cache
def _pattern(template: str) -> re.Pattern[str]:
    return re.compile(_regex(template))


def _regex(template: str) -> str:
    """Each word is matched with the space after it, so optional words need no special care."""

    def either_way(letter: re.Match[str]) -> str:
        """People who type leave accents out."""
        return f"[{letter[0]}{_unaccented(letter[0])}]"

    def translate(token: str) -> str:
        if token.startswith("{"):
            return f"(?P<{token[1:-1]}>.+? )"
        word = re.escape(token.rstrip(".")).replace("'", "'?")
        return _SYNTAX.get(token) or _NOT_ASCII.sub(either_way, word) + " "

    return "".join(map(translate, _TOKEN.findall(template)))


def _unaccented(text: str) -> str:
    return _ACCENT.sub("", unicodedata.normalize("NFD", text))


def _without_joins(text: str, language: Language) -> str:
    """A slot is a word of its own, so "le pion d'Ana" must be read as "le pion de Ana"."""
    for join in language.shared["grammar"].get("joins", ()):
        text = text.replace(join["becomes"], join["ending"])
    return text


def _without_padding(text: str, language: Language) -> str:
    before, after = _padding(language)
    return after.sub("", before.sub("", text))


@cache
def _padding(language: Language) -> tuple[re.Pattern[str], re.Pattern[str]]:
    before, after = (_regex(language.shared["padding"][end]) for end in ("before", "after"))
    return re.compile(f"^{before}+"), re.compile(f"(?<= ){after}+$")
