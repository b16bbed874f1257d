"""Which of the seated players was named."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product

from skill.language.hearing.by_sound import Prior, by_sound
from skill.language.hearing.distance import distance
from skill.language.hearing.pieces import Kind, Lexicon, Piece, cut, is_talk
from skill.language.hearing.result import Heard, Maybe, Sure
from skill.language.hearing.sentence import understand
from skill.language.hearing.sounds import readings
from skill.language.hearing.utterance import Utterance
from skill.language.hearing.vocabulary import Vocabulary, expand, vocabulary
from skill.language.hearing.words import Words
from skill.language.language import Language

_ALIKE = 0.2


def hear_player(said: Utterance, names: Sequence[str]) -> Heard[str]:
    vocab, words = said.vocab, said.words
    for name in names:
        if words and words == vocab.split(name):
            return Sure(name)
    pieces = cut(vocab, words, roster(vocab, tuple(names)), _talk_of_players(vocab))
    # A name that is also a word gives way to a later one: "Sam will pick Ana" is not about Will.
    for at, piece in enumerate(pieces[:-1]):
        leads_on = pieces[at + 1].kind in (Kind.CARRIER, Kind.SMALL, Kind.WHOLE, Kind.PART)
        outdone = leads_on and any(later.values for later in pieces[at + 1 :])
        if piece.values and outdone and is_talk(vocab, piece.words):
            pieces[at] = Piece(Kind.SMALL, piece.words)
    heard = understand(vocab, pieces, names, lambda: name_by_sound(vocab, words, names))
    return heard or _shortened(vocab, words, names)


def _shortened(vocab: Vocabulary, words: Words, names: Sequence[str]) -> Maybe[str] | None:
    """Alex may be Alexander."""
    if len(words) != 1 or len(words[0]) < 3 or is_talk(vocab, words):
        return None
    return next((Maybe(name) for name in names if vocab.plain(name).startswith(words[0])), None)


def name_by_sound(
    vocab: Vocabulary, words: Words, names: Sequence[str]
) -> Sure[str] | Maybe[str] | None:
    sounds = (
        (name, sound, Prior.NAME)
        for name in names
        for way in _ways(vocab, name)
        for sound in readings(vocab, way, name=True)
    )
    return by_sound(vocab, words, sounds, vocab["names.before"], vocab["names.after"])


def sound_alike(first: str, second: str, language: Language) -> bool:
    """Whether two names are too alike to tell apart by ear."""
    vocab = vocabulary(language)
    one, other = vocab.split(first), vocab.split(second)
    if "".join(one) == "".join(other):
        return True
    # Only the likeliest readings count: among all the possible ones, Jan could be John.
    pairs = product(readings(vocab, one), readings(vocab, other))
    return any(distance(vocab, *pair) <= _ALIKE for pair in pairs)


@lru_cache(maxsize=32)
def roster(vocab: Vocabulary, names: tuple[str, ...]) -> Lexicon:
    lexicon = Lexicon(vocab)
    for name in names:
        lexicon.add(vocab.split(name), Kind.WHOLE, name)
    for name in names:
        for way in (*_ways(vocab, name), *_as_kin(vocab, vocab.split(name))):
            lexicon.add(way, Kind.PART, name)
            lexicon.add((*way[:-1], vocab.rewritten(way[-1], "names.possessive")), Kind.PART, name)
    return lexicon


@cache
def _talk_of_players(vocab: Vocabulary) -> Lexicon:
    lexicon = Lexicon(vocab)
    lexicon.add_list("names.about_a_player", Kind.CARRIER)
    return lexicon


def _ways(vocab: Vocabulary, name: str) -> Iterator[Words]:
    """A name whole, run together and word by word."""
    words = vocab.split(name)
    if not words:
        return
    yield words
    if len(words) > 1:
        yield ("".join(words),)
        skipped = vocab["names.particles"] | vocab["names.joiners"]
        yield from ((word,) for word in words if word not in skipped and len(word) > 1)


def _as_kin(vocab: Vocabulary, words: Words) -> Iterator[Words]:
    """Mom for Mum, and Granny or Granny Jo for Grandma Jo."""
    for listing in vocab.data("names.kin"):
        if words and words[0] in (kin := expand(listing)):
            for other in kin:
                yield from [(other, *words[1:]), (other,)]
