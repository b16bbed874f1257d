"""Cut a sentence into pieces: the answers that it mentions, and the talk around them."""

from collections.abc import Hashable
from enum import Enum
from functools import cache, lru_cache
from typing import NamedTuple

from skill.language.hearing.vocabulary import Vocabulary
from skill.language.hearing.words import Words


class Kind(Enum):
    # Mentions of an answer, from the most telling to the least.
    WHOLE = "whole"  # "hot showers", "Sam"
    LABEL = "label"  # "B", "the last one"
    PART = "part"  # "showers"
    ECHO = "echo"  # "be": a common word that sounds like an answer
    # Talk, named as in talk.toml. A phrase in two lists is of the later kind.
    SMALL = "small"
    FILLER = "filler"
    CARRIER = "carrier"
    CORRECTION = "correction"
    NEGATION = "negation"
    ALTERNATIVE = "alternative"
    REASON = "reason"
    UNDECIDED = "undecided"
    CHATTER = "chatter"
    UNKNOWN = "unknown"


MENTIONS = (Kind.WHOLE, Kind.LABEL, Kind.PART, Kind.ECHO)
PADDING = (Kind.SMALL, Kind.FILLER, Kind.CARRIER)


class Piece(NamedTuple):
    kind: Kind
    words: Words
    values: frozenset[Hashable] = frozenset()  # The answers that it could mean.

    @property
    def text(self) -> str:
        return " ".join(self.words)


class Lexicon:
    """Phrases to look for. A loose one is also found in other forms ("dancing" for "dance")."""

    def __init__(self, vocab: Vocabulary) -> None:
        self.vocab = vocab
        self._exact: dict[Words, Piece] = {}
        self._loose: dict[Words, Piece] = {}
        self._longest: dict[str, int] = {}

    def add(self, words: Words, kind: Kind, value: Hashable = None, *, loose: bool = False) -> None:
        """Add a phrase. The kind that claims it first keeps it; within a kind, values add up."""
        if not words:
            return
        values = frozenset([value] if kind in MENTIONS else [])
        places = [(self._exact, words)]
        if loose:
            places.append((self._loose, tuple(map(self.vocab.stem, words))))
        for table, key in places:
            if (known := table.get(key)) is None:
                table[key] = Piece(kind, words, values)
            elif known.kind is kind:
                table[key] = Piece(kind, words, known.values | values)
            self._longest[key[0]] = max(len(key), self._longest.get(key[0], 0))

    def add_list(self, name: str, kind: Kind, value: Hashable = None) -> None:
        for phrase in self.vocab[name]:
            self.add(tuple(phrase.split()), kind, value)

    def find(self, words: Words, at: int) -> Piece | None:
        """The longest phrase that starts at `at`."""
        longest = self._longest.get(words[at], 0)
        if self._loose:
            longest = max(longest, self._longest.get(self.vocab.stem(words[at]), 0))
        if not longest:
            return None
        for end in range(min(len(words), at + longest), at, -1):
            said = words[at:end]
            if found := self._exact.get(said):
                return found
            found = self._loose.get(tuple(map(self.vocab.stem, said))) if self._loose else None
            # "Thinking" may be an option's word without every "think" becoming one.
            if found and (found.kind is Kind.WHOLE or not is_talk(self.vocab, said)):
                return Piece(found.kind, said, found.values)
        return None


@cache
def talk(vocab: Vocabulary) -> Lexicon:
    lexicon = Lexicon(vocab)
    for kind in reversed(Kind):
        if kind not in MENTIONS and kind is not Kind.UNKNOWN:
            lexicon.add_list(f"talk.{kind.value}", kind)
    return lexicon


def cut(vocab: Vocabulary, words: Words, *lexicons: Lexicon) -> list[Piece]:
    """The longest phrase wins each time; in a tie, the earlier lexicon, and talk comes last."""
    pieces = []
    at = 0
    lexicons = (*lexicons, talk(vocab))
    while at < len(words):
        best = None
        for lexicon in lexicons:
            found = lexicon.find(words, at)
            if found and (best is None or len(found.words) > len(best.words)):
                best = found
        pieces.append(best or Piece(Kind.UNKNOWN, words[at : at + 1]))
        at += len(pieces[-1].words)
    return pieces


@lru_cache(maxsize=4096)
def is_talk(vocab: Vocabulary, words: Words) -> bool:
    """Whether these words could be said around any answer at all."""
    return all(piece.kind not in (Kind.UNKNOWN, Kind.CHATTER) for piece in cut(vocab, words))
