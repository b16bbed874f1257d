"""Ways to say an answer in its own words: all of them, or a telling part."""

from collections.abc import Hashable, Iterator, Sequence

from skill.language.hearing.pieces import Kind, Lexicon, Piece, cut, is_talk
from skill.language.hearing.result import OutOfRange
from skill.language.hearing.vocabulary import Vocabulary
from skill.language.hearing.words import Words

_LONGEST_PART = 5  # words


def add_wholes(lexicon: Lexicon, wordings: Sequence[tuple[Hashable, Words]]) -> None:
    for value, words in wordings:
        lexicon.add(words, Kind.WHOLE, value, loose=True)


def add_parts(lexicon: Lexicon, parts: Sequence[tuple[Hashable, Words]]) -> None:
    for value, part in parts:
        lexicon.add(part, Kind.PART, value, loose=True)
        remark = (*part, *lexicon.vocab.first("options.mere_one"))
        if " ".join(remark) in lexicon.vocab["talk.filler"]:  # "Good one", but "the good one".
            lexicon.add((*lexicon.vocab.first("talk.articles"), *remark), Kind.PART, value)
        if len(part) == 2:  # Recognisers write "snow man" and "snowman" as they please.
            lexicon.add(("".join(part),), Kind.PART, value)


def in_halves(wordings: Sequence[tuple[Hashable, Words]]) -> Iterator[tuple[Hashable, Words]]:
    """1999 as "nineteen ninety nine", 250 as "two fifty", and 203 as "two zero three"."""
    for value, words in wordings:
        for word in words:
            if len(word) in (3, 4) and word.isdecimal() and not word.endswith("00"):
                hundreds, rest = word[:-2], word[-2:]
                yield value, (hundreds, *rest) if rest[0] == "0" else (hundreds, rest)


def join_halves(pieces: list[Piece], vocab: Vocabulary) -> list[Piece]:
    """ "Nineteen eighty five" is one number even where it is no option.

    Two numbers that each mean something stay apart, since "ten, twenty" may be two answers.
    """
    joined: list[Piece] = []
    for piece in pieces:
        if joined and Kind.UNKNOWN in (piece.kind, joined[-1].kind):
            hundreds, rest = (vocab.numbers.value(p.text) or 0 for p in (joined[-1], piece))
            if 0 < hundreds < 100 and 10 <= rest < 100:
                beyond = OutOfRange(f"{hundreds}{rest}")
                joined[-1] = Piece(Kind.LABEL, joined[-1].words + piece.words, frozenset([beyond]))
                continue
        joined.append(piece)
    return joined


def telling_parts(vocab: Vocabulary, words: Words) -> Iterator[Words]:
    """Each run of the words that holds more than could be said around any answer."""
    telling = [not is_talk(vocab, (word,)) for word in words]
    if not any(telling):  # "Say sorry" has only such words, so its less common ones must do.
        telling = [cut(vocab, (word,))[0].kind not in (Kind.SMALL, Kind.CARRIER) for word in words]
    elif words[0] in vocab["options.verdicts"]:  # "Yes, with pride"
        telling[0] = True
    for start in range(len(words)):
        for end in range(start + 1, min(len(words), start + _LONGEST_PART) + 1):
            if any(telling[start:end]) and words[start] not in vocab["talk.articles"]:
                yield words[start:end]


def join_compounds(pieces: list[Piece], lexicon: Lexicon) -> list[Piece]:
    """Find "snowman" in "snow man"."""
    joined: list[Piece] = []
    for piece in pieces:
        if joined and Kind.UNKNOWN in (piece.kind, joined[-1].kind):
            both = joined[-1].words + piece.words
            found = lexicon.find(("".join(both),), 0)
            if found and found.kind in (Kind.WHOLE, Kind.PART):
                joined[-1] = found._replace(words=both)
                continue
        joined.append(piece)
    return joined
