"""How words sound, roughly. The alphabet of sounds is described in sounds.toml."""

import re
from functools import cache, lru_cache
from itertools import groupby

from skill.language.hearing.vocabulary import Vocabulary
from skill.language.hearing.words import Words


def sounds(vocab: Vocabulary, words: Words) -> str:
    """The likeliest reading."""
    return "".join(_word_readings(vocab, word)[0] for word in words)


def readings(vocab: Vocabulary, words: Words, *, name: bool = False) -> tuple[str, ...]:
    """Every likely reading. A name may also be read as in other languages."""
    each = [_word_readings(vocab, word, name) for word in words]
    ways = range(max(map(len, each), default=0))
    return tuple(dict.fromkeys("".join(r[min(way, len(r) - 1)] for r in each) for way in ways))


@lru_cache(maxsize=4096)
def _word_readings(vocab: Vocabulary, word: str, name: bool = False) -> tuple[str, ...]:
    word = vocab.numbers.name(word)
    accents = ["usual", *vocab.data("sounds.name_accents")] if name else ["usual"]
    known = vocab.data("sounds.irregular").get(word, "").split()
    found = known or [_read(vocab, word, accent) for accent in accents]
    return tuple(vocab.rewritten(way, "sounds.afterwards") for way in found)


def _read(vocab: Vocabulary, word: str, accent: str) -> str:
    heard = ""
    at = 0
    while at < len(word):
        sound, length = word[at], 1
        for pattern, rule_sound in _rules(vocab, accent, word[at]):
            if match := pattern.match(word, at):
                sound, length = rule_sound, len(match[0])
                break
        heard += sound
        at += length
    return "".join(sound for sound, _ in groupby(heard))


@cache
def _spellings(vocab: Vocabulary, accent: str) -> list[tuple[str, str, str]]:
    """Each rule as (the letters that it can start with, pattern, sounds)."""
    rules = []
    listed = ",".join(vocab.data(f"sounds.{key}") for key in (accent, "usual", "consonants"))
    for rule in listed.split(","):
        pattern, _, sound = rule.partition(">")
        start = re.sub(r"^\(\?<[^)]*\)", "", pattern.strip()).lstrip("^")
        starts = start[0] + (start[2:3] if start[1:2] == "?" else "")
        rules.append((starts, pattern.strip(), sound.strip()))
    return rules


@lru_cache(maxsize=256)
def _rules(vocab: Vocabulary, accent: str, letter: str) -> list[tuple[re.Pattern[str], str]]:
    """One letter's rules. Compiling them all at once would slow the first misheard answer."""
    rules = []
    for starts, pattern, sound in _spellings(vocab, accent):
        if letter in starts:
            for name, letters in vocab.data("sounds.classes").items():
                pattern = pattern.replace(name, letters)
            rules.append((re.compile(pattern), sound))
    return rules
