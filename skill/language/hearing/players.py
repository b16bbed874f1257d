"""Which of the seated players was named."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from skill.language.hearing.by_sound import Prior, by_sound
from skill.language.hearing.distance import distance
from skill.language.hearing.language import data, expand, phrases
from skill.language.hearing.pieces import Kind, Lexicon, Piece, cut, is_talk
from skill.language.hearing.result import Heard, Maybe, Sure
from skill.language.hearing.sentence import understand
from skill.language.hearing.sounds import readings
from skill.language.hearing.words import Words, normalise, split

_ALIKE = 0.2


def hear_player(text: str, names: Sequence[str]) -> Heard[str]:
    words = split(text)
    for name in names:
        if words and words == split(name):
            return Sure(name)
    pieces = cut(words, roster(tuple(names)), _talk_of_players())
    # A name that is also a word gives way to a later one: "Sam will pick Ana" is not about Will.
    for at, piece in enumerate(pieces[:-1]):
        leads_on = pieces[at + 1].kind in (Kind.CARRIER, Kind.SMALL, Kind.WHOLE, Kind.PART)
        outdone = leads_on and any(later.values for later in pieces[at + 1 :])
        if piece.values and outdone and is_talk(piece.words):
            pieces[at] = Piece(Kind.SMALL, piece.words)
    heard = understand(pieces, names, lambda: name_by_sound(words, names))
    return heard or _shortened(words, names)


def _shortened(words: Words, names: Sequence[str]) -> Maybe[str] | None:
    """Alex may be Alexander."""
    if len(words) != 1 or len(words[0]) < 3 or is_talk(words):
        return None
    return next((Maybe(name) for name in names if normalise(name).startswith(words[0])), None)


def name_by_sound(words: Words, names: Sequence[str]) -> Sure[str] | Maybe[str] | None:
    sounds = (
        (name, sound, Prior.NAME)
        for name in names
        for way in _ways(name)
        for sound in readings(way, name=True)
    )
    return by_sound(words, sounds, phrases("names", "before"), phrases("names", "after"))


def sound_alike(first: str, second: str) -> bool:
    """Whether two names are too alike to tell apart by ear."""
    one, other = split(first), split(second)
    if "".join(one) == "".join(other):
        return True
    # Only the likeliest readings count: among all the possible ones, Jan could be John.
    return any(distance(a, b) <= _ALIKE for a in readings(one) for b in readings(other))


@lru_cache(maxsize=32)
def roster(names: tuple[str, ...]) -> Lexicon:
    lexicon = Lexicon()
    for name in names:
        lexicon.add(split(name), Kind.WHOLE, name)
    for name in names:
        for way in (*_ways(name), *_as_kin(split(name))):
            lexicon.add(way, Kind.PART, name)
            lexicon.add((*way[:-1], way[-1] + "s"), Kind.PART, name)
    return lexicon


@cache
def _talk_of_players() -> Lexicon:
    lexicon = Lexicon()
    for phrase in phrases("names", "about_a_player"):
        lexicon.add(tuple(phrase.split()), Kind.CARRIER)
    return lexicon


def _ways(name: str) -> Iterator[Words]:
    """A name whole, run together and word by word."""
    words = split(name)
    if not words:
        return
    yield words
    if len(words) > 1:
        yield ("".join(words),)
        skipped = phrases("names", "particles") | phrases("names", "joiners")
        yield from ((word,) for word in words if word not in skipped and len(word) > 1)


def _as_kin(words: Words) -> Iterator[Words]:
    """Mom for Mum, and Granny or Granny Jo for Grandma Jo."""
    for listing in data("names")["kin"]:
        if words and words[0] in (kin := expand(listing)):
            for other in kin:
                yield from [(other, *words[1:]), (other,)]
