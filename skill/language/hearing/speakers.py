"""Find the players named in a sentence of predictions, where Bea may be B and Will a verb."""

from collections.abc import Sequence
from enum import Enum
from functools import cache
from typing import NamedTuple

from skill.language.hearing.options import Card
from skill.language.hearing.pieces import Kind, Lexicon, Piece, is_talk
from skill.language.hearing.players import name_by_sound, roster, sound_alike
from skill.language.hearing.result import Sure
from skill.language.hearing.vocabulary import Vocabulary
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
    pieces = card.cut(words, _crowds(card.vocab), roster(card.vocab, names))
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
    vocab, piece = card.vocab, pieces[at]
    before, after = _word_before(pieces, at), _word_after(pieces, at)
    speaks, leads_on = _speaks(vocab, pieces, at), after in vocab["talk.and"]
    anyone: list[str | Crowd] = [*names, *Crowd]
    meant = [who for who in anyone if who in piece.values]
    if meant:
        ambiguous = card.is_mentioned(piece.words) or is_talk(vocab, piece.words)
        is_a_name = not ambiguous or speaks or _is_placed_as_a_name(vocab, pieces, at, names)
        return (meant[0], len(meant) == 1) if is_a_name else None
    if piece.words[0] in vocab["predictions.me"]:
        joined = before in vocab["talk.and"] or before in vocab["predictions.but"]
        return (Crowd.ME, True) if joined or (leads_on and len(piece.words) == 1) else None
    if piece.kind in (Kind.LABEL, Kind.ECHO) and speaks:
        alike = [name for name in names if sound_alike(piece.text, name, vocab.language)]
        return (alike[0], True) if alike else None
    if piece.kind is Kind.UNKNOWN and piece.words[0] not in _keywords(vocab):
        answered = at + 1 < len(pieces) and pieces[at + 1].kind is Kind.LABEL
        among_names = any(set(names) & other.values for other in pieces)
        if speaks or before in vocab["predictions.as"] or (among_names and (answered or leads_on)):
            heard = name_by_sound(vocab, piece.words, names)
            if heard and (speaks or isinstance(heard, Sure)):
                return heard.value, isinstance(heard, Sure)
        if after in vocab["predictions.says"]:
            return Crowd.STRANGER, False
    return None


def _speaks(vocab: Vocabulary, pieces: Sequence[Piece], at: int) -> bool:
    """Whether this is the subject of "says", or one of those of "say"."""
    before, after = _word_before(pieces, at), _word_after(pieces, at)
    if after in vocab["predictions.says"]:
        return True
    plural = vocab["predictions.say"]
    if after in plural:
        return before in vocab["talk.and"] or not pieces[at].values.isdisjoint(Crowd)
    if before in plural or before in vocab["predictions.says"]:
        return False
    return after in vocab["talk.and"] and _word_after(pieces, at + 2) in plural


def _is_placed_as_a_name(
    vocab: Vocabulary, pieces: Sequence[Piece], at: int, names: tuple[str, ...]
) -> bool:
    """After "but" or "same as", or just before an answer that is not someone else's."""
    before = _word_before(pieces, at)
    if before in vocab["predictions.as"] or before in vocab["predictions.but"]:
        return True
    if at + 1 == len(pieces) or before in vocab["predictions.says"]:
        return False
    follows_a_name = at > 0 and bool(set(names) & pieces[at - 1].values)
    return not follows_a_name and pieces[at + 1].kind in (Kind.LABEL, Kind.WHOLE)


def _word_before(pieces: Sequence[Piece], at: int) -> str:
    return pieces[at - 1].words[-1] if at else ""


def _word_after(pieces: Sequence[Piece], at: int) -> str:
    return pieces[at + 1].words[0] if at + 1 < len(pieces) else ""


@cache
def _keywords(vocab: Vocabulary) -> frozenset[str]:
    """Words that are never a misheard name, however much "same" sounds like Sam."""
    keys = ("same", "same_as", "pass", "says", "say", "foretelling", "but")
    listed = (phrase for key in keys for phrase in vocab[f"predictions.{key}"])
    return frozenset(word for phrase in listed for word in phrase.split())


@cache
def _crowds(vocab: Vocabulary) -> Lexicon:
    lexicon = Lexicon(vocab)
    for crowd in (Crowd.EVERYONE, Crowd.REST):
        lexicon.add_list(f"predictions.{crowd.value}", Kind.WHOLE, crowd)
    return lexicon
