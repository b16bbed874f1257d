"""Which of a card's options was meant: by letter, number, position or its own words."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from skill.cards.card import YES_NO
from skill.language.hearing.by_sound import Prior, by_sound
from skill.language.hearing.labels import add_echoes, add_labels
from skill.language.hearing.pieces import Kind, Lexicon, Piece, cut, is_talk
from skill.language.hearing.result import Heard, Maybe, OutOfRange, Sure
from skill.language.hearing.sentence import understand
from skill.language.hearing.sounds import sounds
from skill.language.hearing.vocabulary import Vocabulary, expand
from skill.language.hearing.wording import (
    add_parts,
    add_wholes,
    in_halves,
    join_compounds,
    join_halves,
    telling_parts,
)
from skill.language.hearing.words import Words
from skill.language.hearing.yes_no import yes_or_no

_OWN_WORDS = (Kind.WHOLE, Kind.PART)


class Card:
    """A card's options, with every way of saying each."""

    def __init__(self, vocab: Vocabulary, options: Sequence[str]) -> None:
        self.vocab = vocab
        plain = tuple(vocab.first(f"yes_no.{token}") for token in YES_NO)
        self.options = plain if options == YES_NO else tuple(map(vocab.split, options))
        self.is_yes_or_no = self.options == plain
        wholes = [] if self.is_yes_or_no else list(enumerate(self.options))
        self._parts = [(at, part) for at, words in wholes for part in telling_parts(vocab, words)]
        # The order is the precedence: "two" is the option "2" before it is B.
        self._lexicon = Lexicon(vocab)
        add_wholes(self._lexicon, [*wholes, *in_halves(wholes)])
        add_labels(self._lexicon, self.options)
        add_parts(self._lexicon, self._parts)
        add_echoes(self._lexicon, self.options)

    def hear(self, words: Words) -> Heard[int]:
        if (own := self.in_own_words(words)) is not None:
            return Sure(own)
        vocab, pieces = self.vocab, self.cut(words)
        verdict = _verdict(vocab, words) if self.is_yes_or_no else None
        if verdict and not _names_a_label(vocab, pieces):
            return verdict
        heard = understand(vocab, pieces, range(len(self.options)), lambda: self._by_ear(words))
        return heard or verdict  # "It's a no."

    def in_own_words(self, words: Words) -> int | None:
        return self.options.index(words) if words and words in self.options else None

    def is_mentioned(self, words: Words) -> bool:
        return any(piece.values for piece in self.cut(words))

    def cut(self, words: Words, *others: Lexicon) -> list[Piece]:
        pieces = join_compounds(cut(self.vocab, words, *others, self._lexicon), self._lexicon)
        pieces = join_halves(pieces, self.vocab)
        for at, piece in enumerate(pieces):
            if piece.kind is Kind.LABEL and _is_only_grammar(self.vocab, pieces, at):
                pieces[at] = Piece(Kind.SMALL, piece.words)
            elif (
                piece.kind is Kind.UNKNOWN
                and (n := self.vocab.numbers.value(piece.text)) is not None
            ):
                pieces[at] = Piece(Kind.LABEL, piece.words, frozenset([OutOfRange(str(n))]))
        return pieces

    def _by_ear(self, words: Words) -> Heard[int]:
        before, after = self.vocab["options.before"], self.vocab["options.after"]
        return by_sound(self.vocab, words, self._sounds(), before, after)

    def _sounds(self) -> Iterator[tuple[int, str, Prior]]:
        lettered = zip(self.vocab["options.letters"], self.options, strict=False)
        for index, (letter, words) in enumerate(lettered):
            for way in expand(self.vocab.data("options.spoken")[letter]):
                yield index, sounds(self.vocab, self.vocab.split(way)), Prior.LABEL
            yield index, sounds(self.vocab, words), Prior.WORDS
            numbered = self._lexicon.find((str(index + 1),), 0)
            if numbered and numbered.values == {index}:
                yield index, sounds(self.vocab, numbered.words), Prior.LABEL
        for index, part in self._parts:
            if len(part) <= 2 and not is_talk(self.vocab, part[-1:]):
                yield index, sounds(self.vocab, part), Prior.WORDS


card = lru_cache(maxsize=64)(Card)


def _verdict(vocab: Vocabulary, words: Words) -> Heard[int]:
    """Yes as A and no as B."""
    heard = yes_or_no(vocab, words)
    index = 0 if heard and heard.value else 1
    return Sure(index) if isinstance(heard, Sure) else heard and Maybe(index)


def _names_a_label(vocab: Vocabulary, pieces: Sequence[Piece]) -> bool:
    """Whether it is "definitely B" or "definitely be", as against "definitely" or "I would too"."""
    short = len(pieces) == 2 and pieces[0].kind is not Kind.SMALL
    return any(
        piece.kind is Kind.LABEL
        or (piece.kind is Kind.ECHO and piece is pieces[-1] and not is_talk(vocab, piece.words))
        or (piece.text in vocab["options.sure_echoes"] and short)
        for piece in pieces
    )


def _is_only_grammar(vocab: Vocabulary, pieces: Sequence[Piece], at: int) -> bool:
    """Whether a label points at nothing: "a dog", "the phone one", "my phone first"."""
    before = pieces[at - 1] if at else Piece(Kind.FILLER, ("",))
    after = pieces[at + 1] if at + 1 < len(pieces) else Piece(Kind.FILLER, ("",))
    if pieces[at].text in vocab["options.mere_articles"]:
        if after.kind is Kind.LABEL:  # "That's a B", but not "A, B".
            return before.text in vocab["options.before_an_article"] and after is pieces[-1]
        is_a_name = any(isinstance(value, str) for value in after.values)
        if is_a_name or after.words[0] in vocab["options.never_after_an_article"]:
            return False
        if after.kind is Kind.SMALL:
            return after.words[0] in vocab["talk.intensifiers"]
        opens_a_phrase = after.words[0] in vocab["talk.articles"]
        return after.kind in (Kind.UNKNOWN, *_OWN_WORDS) and not opens_a_phrase
    if pieces[at].text in vocab["options.mere_one"]:
        mere = before.words[-1] in vocab["options.before_a_mere_one"]
        return mere or before.kind in (Kind.UNKNOWN, *_OWN_WORDS)
    return pieces[at].text in vocab["options.mere_places"] and before.kind in _OWN_WORDS
