"""How many: "three", "none of them", "all but one", "two out of five"."""

from collections.abc import Iterator
from functools import lru_cache

from skill.language.hearing.by_sound import Prior, by_sound
from skill.language.hearing.pieces import Kind, Lexicon, Piece, cut
from skill.language.hearing.result import Heard, Maybe, OutOfRange
from skill.language.hearing.sentence import understand
from skill.language.hearing.sounds import readings
from skill.language.hearing.utterance import Utterance
from skill.language.hearing.vocabulary import Vocabulary, expand


def hear_count(said: Utterance, most: int) -> Heard[int]:
    """A number from 0 to `most`."""
    vocab = said.vocab
    words = vocab.split(vocab.rewritten(said.text, "counts.spelling"))
    pieces = [_as_number(vocab, piece, most) for piece in cut(vocab, words, _lexicon(vocab, most))]
    before, after = vocab["counts.before"], vocab["counts.after"]
    if said.plain in vocab["counts.maybe_none"]:
        return Maybe(0)
    return understand(
        vocab,
        _all_as_emphasis(vocab, pieces),
        range(most + 1),
        lambda: by_sound(vocab, words, _sounds(vocab, most), before, after),
    )


def _as_number(vocab: Vocabulary, piece: Piece, most: int) -> Piece:
    value = vocab.numbers.value(piece.words[0]) if piece.kind is Kind.UNKNOWN else None
    if value is None:
        return piece
    return Piece(
        Kind.WHOLE, piece.words, frozenset({value if value <= most else OutOfRange(str(value))})
    )


def _all_as_emphasis(vocab: Vocabulary, pieces: list[Piece]) -> list[Piece]:
    """In "all three" and "none at all", the other word is the count."""
    others = [piece for piece in pieces if piece.text not in vocab["counts.emphasis"]]
    return others if any(piece.kind is Kind.WHOLE for piece in others) else pieces


@lru_cache(maxsize=16)
def _lexicon(vocab: Vocabulary, most: int) -> Lexicon:
    lexicon = Lexicon(vocab)

    def add(phrase: str, count: int, kind: Kind = Kind.WHOLE) -> None:
        lexicon.add(tuple(phrase.split()), kind, count if count <= most else OutOfRange(str(count)))

    for key, count in (("none", 0), ("one", 1), ("two", 2), ("all", most)):
        for phrase in vocab[f"counts.{key}"]:
            add(phrase, count)
    for count in range(most + 2):
        for said in (str(count), vocab.numbers.name(str(count))):
            add(said, count)
            for phrase in vocab["counts.before_total"]:
                lexicon.add((*phrase.split(), said), Kind.FILLER)
            if count <= most:
                for phrase in vocab["counts.before_misses"]:
                    add(f"{phrase} {said}", most - count)
                for phrase in vocab["counts.after_misses"]:
                    add(f"{said} {phrase}", most - count)
    for count, listing in enumerate(vocab.data("counts.echoes")[: most + 1]):
        for echo in expand(listing):
            add(echo, count, Kind.ECHO)
    lexicon.add_list("counts.neutral", Kind.FILLER)
    lexicon.add_list("counts.carrier", Kind.CARRIER)
    return lexicon


def _sounds(vocab: Vocabulary, most: int) -> Iterator[tuple[int, str, Prior]]:
    ways = [(count, str(count)) for count in range(most + 1)]
    for count, way in (*ways, *zip((0, most), vocab["counts.spoken"], strict=True)):
        yield from ((count, sound, Prior.LABEL) for sound in readings(vocab, vocab.split(way)))
