"""How words sound, roughly. The alphabet of sounds is described in en/sounds.toml."""

import re
from functools import cache, lru_cache
from itertools import groupby

from skill.language.hearing.language import data
from skill.language.hearing.words import Words, spelled

_CLASSES = {
    "M": "(?:C(?:e[sd]?|ely|elynn?|ement|eful|eless|ers?|ing|le)$)",
    "V": "[aeiouy]",
    "C": "[^aeiouy]",
}


def sounds(words: Words) -> str:
    """The likeliest reading."""
    return "".join(_word_readings(word)[0] for word in words)


def readings(words: Words, *, name: bool = False) -> tuple[str, ...]:
    """Every likely reading. A name may also be read as in most languages but English."""
    each = [_word_readings(word, name) for word in words]
    ways = range(max(map(len, each), default=0))
    return tuple(dict.fromkeys("".join(r[min(way, len(r) - 1)] for r in each) for way in ways))


@lru_cache(maxsize=4096)
def _word_readings(word: str, name: bool = False) -> tuple[str, ...]:
    word = spelled(word)
    accents = ("english", "long", "continental") if name else ("english",)
    known = data("sounds")["irregular"].get(word, "").split()
    found = known or [_read(word, accent) for accent in accents]
    return tuple(re.sub(r"(?<=[AOEiIeYWoua])r(?![AOEiIeYWouaUR])", "x", way) for way in found)


def _read(word: str, accent: str) -> str:
    heard = ""
    at = 0
    while at < len(word):
        sound, length = word[at], 1
        for pattern, rule_sound in _rules(accent, word[at]):
            if match := pattern.match(word, at):
                sound, length = rule_sound, len(match[0])
                break
        heard += sound
        at += length
    return "".join(sound for sound, _ in groupby(heard))


@cache
def _spellings(accent: str) -> list[tuple[str, str, str]]:
    """Each rule as (the letters that it can start with, pattern, sounds)."""
    rules = []
    for rule in ",".join(data("sounds")[key] for key in (accent, "english", "consonants")).split(
        ","
    ):
        pattern, _, sound = rule.partition(">")
        start = re.sub(r"^\(\?<[^)]*\)", "", pattern.strip()).lstrip("^")
        rules.append(
            (start[0] + (start[2:3] if start[1:2] == "?" else ""), pattern.strip(), sound.strip())
        )
    return rules


@lru_cache(maxsize=256)
def _rules(accent: str, letter: str) -> list[tuple[re.Pattern[str], str]]:
    """One letter's rules. Compiling them all at once would slow the first misheard answer."""
    rules = []
    for starts, pattern, sound in _spellings(accent):
        if letter in starts:
            for name, letters in _CLASSES.items():
                pattern = pattern.replace(name, letters)
            rules.append((re.compile(pattern), sound))
    return rules
