"""Find the players named in a sentence of predictions, where Bea may be B and Will a verb."""

from collections.abc import Sequence
from enum import Enum
from functools import cache
from typing import NamedTuple

from skill.language.hearing.language import phrases
from skill.language.hearing.options import Card
from skill.language.hearing.pieces import Kind, Lexicon, Piece, is_talk
from skill.language.hearing.players import name_by_sound, roster, sound_alike
from skill.language.hearing.result import Sure
from skill.language.hearing.words import Words


class Crowd(Enum):
    EVERYONE = "everyone"
    REST = "rest"
    ME = "me"
    STRANGER = "stranger"  # "Bob says B", when no Bob is playing


class Speaker(NamedTuple):
    who: str | Crowd
    sure: bool
    said_as: Words
    then: Words  # The words up to the next speaker.


def find_speakers(words: Words, card: Card, names: tuple[str, ...]) -> tuple[Words, list[Speaker]]:
    """The words before the first speaker, and the speakers."""
    pieces = card.cut(words, _crowds(), roster(names))
    opening: Words = ()
    speakers: list[Speaker] = []
    for at, piece in enumerate(pieces):
        found = _who(pieces, at, card, names) if len(pieces) > 1 else None
        if found:
            verb = piece.words[1:] if found[0] is Crowd.ME else ()  # "I say" is one piece.
            speakers.append(Speaker(*found, piece.words, verb))
        elif speakers:
            speakers[-1] = speakers[-1]._replace(then=speakers[-1].then + piece.words)
        else:
            opening += piece.words
    if all(speaker.who is Crowd.ME for speaker in speakers):
        return words, []
    return opening, speakers


def _who(
    pieces: Sequence[Piece], at: int, card: Card, names: tuple[str, ...]
) -> tuple[str | Crowd, bool] | None:
    piece = pieces[at]
    before, after = _word_before(pieces, at), _word_after(pieces, at)
    anyone: list[str | Crowd] = [*names, *Crowd]
    meant = [who for who in anyone if who in piece.values]
    if meant:
        ambiguous = card.is_mentioned(piece.words) or is_talk(piece.words)
        if ambiguous and not (_speaks(pieces, at) or _is_placed_as_a_name(pieces, at, names)):
            return None
        return meant[0], len(meant) == 1
    if piece.words[0] in phrases("predictions", "me"):
        joined = before == "and" or before in phrases("predictions", "but")
        return (Crowd.ME, True) if joined or (after == "and" and len(piece.words) == 1) else None
    if piece.kind in (Kind.LABEL, Kind.ECHO) and _speaks(pieces, at):
        alike = [name for name in names if sound_alike(" ".join(piece.words), name)]
        return (alike[0], True) if alike else None
    if piece.kind is Kind.UNKNOWN and piece.words[0] not in _keywords():
        speaks = _speaks(pieces, at)
        answered = at + 1 < len(pieces) and pieces[at + 1].kind is Kind.LABEL
        among_names = any(set(names) & other.values for other in pieces)
        if speaks or before == "as" or (among_names and (answered or after == "and")):
            heard = name_by_sound(piece.words, names)
            if heard and (speaks or isinstance(heard, Sure)):
                return heard.value, isinstance(heard, Sure)
        if after in phrases("predictions", "says"):
            return Crowd.STRANGER, False
    return None


def _speaks(pieces: Sequence[Piece], at: int) -> bool:
    """Whether this is the subject of "says", or one of those of "say"."""
    before, after = _word_before(pieces, at), _word_after(pieces, at)
    if after in phrases("predictions", "says"):
        return True
    plural = phrases("predictions", "say")
    if after in plural:
        return before == "and" or any(isinstance(value, Crowd) for value in pieces[at].values)
    if before in plural or before in phrases("predictions", "says"):
        return False
    return after == "and" and _word_after(pieces, at + 2) in plural


def _is_placed_as_a_name(pieces: Sequence[Piece], at: int, names: tuple[str, ...]) -> bool:
    """After "but" or "same as", or just before an answer that is not someone else's."""
    before = _word_before(pieces, at)
    if before == "as" or before in phrases("predictions", "but"):
        return True
    if at + 1 == len(pieces) or before in phrases("predictions", "says"):
        return False
    follows_a_name = at > 0 and bool(set(names) & pieces[at - 1].values)
    return not follows_a_name and pieces[at + 1].kind in (Kind.LABEL, Kind.WHOLE)


def _word_before(pieces: Sequence[Piece], at: int) -> str:
    return pieces[at - 1].words[-1] if at else ""


def _word_after(pieces: Sequence[Piece], at: int) -> str:
    return pieces[at + 1].words[0] if at + 1 < len(pieces) else ""


@cache
def _keywords() -> frozenset[str]:
    """Words that are never a misheard name, however much "same" sounds like Sam."""
    keys = ("same", "same_as", "pass", "says", "say", "foretelling", "but")
    listed = (phrase for key in keys for phrase in phrases("predictions", key))
    return frozenset(word for phrase in listed for word in phrase.split())


@cache
def _crowds() -> Lexicon:
    lexicon = Lexicon()
    for crowd in (Crowd.EVERYONE, Crowd.REST):
        for phrase in phrases("predictions", crowd.value):
            lexicon.add(tuple(phrase.split()), Kind.WHOLE, crowd)
    return lexicon
