"""Which of a card's options was meant: by letter, number, position or its own words."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from skill.language.hearing.by_sound import Prior, by_sound
from skill.language.hearing.labels import add_echoes, add_labels, letters
from skill.language.hearing.language import data, expand, phrases
from skill.language.hearing.pieces import Kind, Lexicon, Piece, cut, is_talk
from skill.language.hearing.result import Heard, Maybe, OutOfRange, Sure
from skill.language.hearing.sentence import understand
from skill.language.hearing.sounds import sounds
from skill.language.hearing.wording import add_parts, add_wholes, join_compounds, telling_parts
from skill.language.hearing.words import Words, number, split
from skill.language.hearing.yes_no import yes_or_no

_OWN_WORDS = (Kind.WHOLE, Kind.PART)


def hear_option(text: str, options: Sequence[str]) -> Heard[int]:
    """The index of the option meant. On a ("yes", "no") card, any usual yes or no will do."""
    return card(tuple(options)).hear(split(text))


@lru_cache(maxsize=64)
def card(options: tuple[str, ...]) -> "Card":
    return Card(options)


class Card:
    """A card's options, with every way of saying each."""

    def __init__(self, options: Sequence[str]) -> None:
        self._options = [split(option) for option in options]
        self.is_yes_or_no = self._options == [("yes",), ("no",)]
        wholes = [] if self.is_yes_or_no else list(enumerate(self._options))
        self._parts = [(index, part) for index, words in wholes for part in telling_parts(words)]
        # The order is the precedence: "two" is the option "2" before it is B.
        self._lexicon = Lexicon()
        add_wholes(self._lexicon, wholes)
        add_labels(self._lexicon, self._options)
        add_parts(self._lexicon, self._parts)
        add_echoes(self._lexicon, self._options)

    def hear(self, words: Words) -> Heard[int]:
        if (own := self.in_own_words(words)) is not None:
            return Sure(own)
        pieces = self.cut(words)
        if self.is_yes_or_no and not _names_a_label(pieces) and (verdict := _verdict(words)):
            return verdict
        heard = understand(pieces, range(len(self._options)), lambda: self._by_ear(words))
        return heard or (_verdict(words) if self.is_yes_or_no else None)  # "It's a no."

    def in_own_words(self, words: Words) -> int | None:
        return self._options.index(words) if words and words in self._options else None

    def is_mentioned(self, words: Words) -> bool:
        return any(piece.values for piece in self.cut(words))

    def cut(self, words: Words, *others: Lexicon) -> list[Piece]:
        pieces = join_compounds(cut(words, *others, self._lexicon), self._lexicon)
        for at, piece in enumerate(pieces):
            if piece.kind is Kind.LABEL and _is_only_grammar(pieces, at):
                pieces[at] = Piece(Kind.SMALL, piece.words)
            elif piece.kind is Kind.UNKNOWN and (value := number(piece.words[0])) is not None:
                pieces[at] = Piece(Kind.LABEL, piece.words, frozenset([OutOfRange(str(value))]))
        return pieces

    def _by_ear(self, words: Words) -> Heard[int]:
        before, after = phrases("options", "before"), phrases("options", "after")
        return by_sound(words, self._sounds(), before, after)

    def _sounds(self) -> Iterator[tuple[int, str, Prior]]:
        for index, (letter, words) in enumerate(zip(letters(), self._options, strict=False)):
            for way in expand(data("options")["spoken"][letter]):
                yield index, sounds(split(way)), Prior.LABEL
            yield index, sounds(words), Prior.WORDS
            numbered = self._lexicon.find((str(index + 1),), 0)
            if numbered and numbered.values == {index}:
                yield index, sounds(numbered.words), Prior.LABEL
        for index, part in self._parts:
            if len(part) <= 2 and not is_talk(part[-1:]):
                yield index, sounds(part), Prior.WORDS


def _verdict(words: Words) -> Heard[int]:
    """Yes as A and no as B."""
    heard = yes_or_no(words)
    if heard is None:
        return None
    index = 0 if heard.value else 1
    return Sure(index) if isinstance(heard, Sure) else Maybe(index)


def _names_a_label(pieces: Sequence[Piece]) -> bool:
    """Whether it is "definitely B" or "definitely be", as against "definitely" or "I would too"."""
    return any(
        piece.kind is Kind.LABEL
        or (piece.kind is Kind.ECHO and piece is pieces[-1] and not is_talk(piece.words))
        or (piece.words == ("be",) and len(pieces) == 2 and pieces[0].kind is not Kind.SMALL)
        for piece in pieces
    )


def _is_only_grammar(pieces: Sequence[Piece], at: int) -> bool:
    """Whether a label points at nothing: "a dog", "the phone one", "my phone first"."""
    before = pieces[at - 1] if at else Piece(Kind.FILLER, ("",))
    after = pieces[at + 1] if at + 1 < len(pieces) else Piece(Kind.FILLER, ("",))
    match pieces[at].words:
        case ("a",) if after.kind is Kind.LABEL:  # "That's a B", but not "A, B".
            return before.words in (("thats",), ("its",)) and after is pieces[-1]
        case ("a",) if after.kind is Kind.SMALL:
            return after.words[0] in phrases("talk", "intensifiers")
        case ("a",):
            opens_a_phrase = after.words[0] in phrases("talk", "articles")
            return after.kind in (Kind.UNKNOWN, *_OWN_WORDS) and not opens_a_phrase
        case ("one",):
            mere = before.words[-1] in phrases("options", "before_a_mere_one")
            return mere or before.kind in (Kind.UNKNOWN, *_OWN_WORDS)
        case ("first",) | ("last",):
            return before.kind in _OWN_WORDS
    return False
