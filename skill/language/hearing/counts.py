"""How many: "three", "none of them", "all but one", "two out of five"."""

import re
from collections.abc import Iterator
from functools import lru_cache

from skill.language.hearing.by_sound import Prior, by_sound
from skill.language.hearing.language import data, expand, phrases
from skill.language.hearing.pieces import Kind, Lexicon, Piece, cut
from skill.language.hearing.result import Heard, Maybe, OutOfRange
from skill.language.hearing.sentence import understand
from skill.language.hearing.sounds import readings
from skill.language.hearing.words import number, spelled, split


def hear_count(text: str, most: int) -> Heard[int]:
    """A number from 0 to `most`."""
    words = split(re.sub(r"(?<!\w)-(?=\d)", "minus ", text).replace("/", " out of "))
    pieces = [_as_number(piece, most) for piece in cut(words, _lexicon(most))]
    before, after = phrases("counts", "before"), phrases("counts", "after")
    if words == ("no",):  # Most likely "none", but it may be meant for the last question.
        return Maybe(0)
    return understand(
        _all_as_emphasis(pieces),
        range(most + 1),
        lambda: by_sound(words, _sounds(most), before, after),
    )


def _as_number(piece: Piece, most: int) -> Piece:
    value = number(piece.words[0]) if piece.kind is Kind.UNKNOWN else None
    if value is None:
        return piece
    return Piece(
        Kind.WHOLE, piece.words, frozenset({value if value <= most else OutOfRange(str(value))})
    )


def _all_as_emphasis(pieces: list[Piece]) -> list[Piece]:
    """In "all three" and "none at all", the other word is the count."""
    others = [piece for piece in pieces if piece.words[-1] != "all" or "missed" in piece.words]
    return others if any(piece.kind is Kind.WHOLE for piece in others) else pieces


@lru_cache(maxsize=16)
def _lexicon(most: int) -> Lexicon:
    lexicon = Lexicon()

    def add(phrase: str, count: int, kind: Kind = Kind.WHOLE) -> None:
        lexicon.add(tuple(phrase.split()), kind, count if count <= most else OutOfRange(str(count)))

    for key, count in (("none", 0), ("one", 1), ("two", 2), ("all", most)):
        for phrase in phrases("counts", key):
            add(phrase, count)
    for count in range(most + 2):
        for said in (str(count), spelled(str(count))):
            add(said, count)
            for phrase in phrases("counts", "before_total"):
                lexicon.add((*phrase.split(), said), Kind.FILLER)
            if count <= most:
                for phrase in phrases("counts", "before_misses"):
                    add(f"{phrase} {said}", most - count)
                for phrase in phrases("counts", "after_misses"):
                    add(f"{said} {phrase}", most - count)
    for count, listing in enumerate(data("counts")["echoes"][: most + 1]):
        for echo in expand(listing):
            add(echo, count, Kind.ECHO)
    for phrase in phrases("counts", "neutral"):
        lexicon.add(tuple(phrase.split()), Kind.FILLER)
    for phrase in phrases("counts", "carrier"):
        lexicon.add(tuple(phrase.split()), Kind.CARRIER)
    return lexicon


def _sounds(most: int) -> Iterator[tuple[int, str, Prior]]:
    ways = [(count, str(count)) for count in range(most + 1)] + [(0, "none"), (most, "all of them")]
    for count, way in ways:
        yield from ((count, sound, Prior.LABEL) for sound in readings(split(way)))
