"""Yes or no, in their usual forms: "he did", "not even a smile", "that's everyone"."""

from functools import cache

from skill.cards.card import YES_NO
from skill.language.hearing.pieces import Kind, Lexicon, Piece, cut
from skill.language.hearing.result import Heard, Maybe, Sure
from skill.language.hearing.utterance import Utterance
from skill.language.hearing.vocabulary import Vocabulary, vocabulary
from skill.language.hearing.words import Words
from skill.language.language import Language

_PLAIN = ("yes", "no")


def hear_yes_no(said: Utterance) -> Heard[bool]:
    return yes_or_no(said.vocab, said.words)


def hear_ready(said: Utterance) -> Heard[bool]:
    """A secret may follow a yes, so "yes, but he's listening" is a no."""
    if any(f" {phrase} " in f" {said.plain} " for phrase in said.vocab["yes_no.reservations"]):
        return Sure(False)
    return hear_yes_no(said)


def after_a_retraction(said: Utterance) -> Utterance | None:
    """The "B" of "no wait, B". None unless the text opens by taking something back."""
    words = said.plain.split()
    length = said.vocab.opening(words, "yes_no.retractions")
    if not 0 < length < len(words) or said.vocab.opening(words, "yes_no.not_retractions"):
        return None
    return Utterance(" ".join(words[length:]), said.language)


def is_said_with_no(option: str, language: Language) -> bool:
    """Whether a "no" may be the start of this option, as in "no, never"."""
    vocab = vocabulary(language)
    return option == YES_NO[1] or not vocab["yes_no.refusals"].isdisjoint(vocab.split(option))


def yes_or_no(vocab: Vocabulary, words: Words) -> Sure[bool] | Maybe[bool] | None:
    if " ".join(words) in vocab["yes_no.echoes_of_no"]:
        return Sure(False)
    pieces = _last_thought(vocab, cut(vocab, words, _lexicon(vocab)))
    signs = [sign for piece in pieces for sign in piece.values]
    plain = [sign for sign in signs if sign in _PLAIN]
    kinds = [piece.kind for piece in pieces]
    if not signs or (not plain and (Kind.UNDECIDED in kinds or Kind.CHATTER in kinds)):
        return None
    if Kind.ALTERNATIVE in kinds and len(set(plain)) > 1:
        return None
    answer = plain[-1] == "yes" if plain else "denying" not in signs
    torn = len(set(plain)) > 1 or (answer and "denying" in signs)
    # "No, he did" may be either, but "no way he did" is no.
    bare_no = any(piece.words == vocab.first("yes_no.no") for piece in pieces)
    torn = torn or (bare_no and not answer and signs[-1] == "agreeing" and "denying" not in signs)
    unknown = kinds.count(Kind.UNKNOWN) + kinds.count(Kind.CHATTER)
    if unknown and not _explained(pieces):
        return Maybe(answer) if plain and unknown == 1 else None
    return Maybe(answer) if torn else Sure(answer)


def is_only_yes_or_no(vocab: Vocabulary, words: Words) -> bool:
    """Whether every word belongs to a yes or a no, leaving none that could be a name."""
    pieces = cut(vocab, words, _lexicon(vocab))
    known = all(piece.values or piece.kind in (Kind.FILLER, Kind.CARRIER) for piece in pieces)
    return known and any(piece.values for piece in pieces)


def _explained(pieces: list[Piece]) -> bool:
    """Whether unknown words are only a name ("Leo laughed") or a remark ("yes, he fell over")."""
    first = next(at for at, piece in enumerate(pieces) if piece.values)
    strange = [at for at, piece in enumerate(pieces) if piece.kind in (Kind.UNKNOWN, Kind.CHATTER)]
    if strange[0] > first and pieces[first].values <= set(_PLAIN):
        return "yes" in pieces[first].values or pieces[first + 1].kind is not Kind.UNKNOWN
    if len(strange) > 2 or strange[-1] > first or pieces[strange[0]].kind is Kind.CHATTER:
        return False
    named = strange[0] == 0 or pieces[strange[0] - 1].kind is not Kind.SMALL
    return named and pieces[strange[-1] + 1].kind is not Kind.SMALL


def _last_thought(vocab: Vocabulary, pieces: list[Piece]) -> list[Piece]:
    """What follows the last change of mind, up to any reason given."""
    kept: list[Piece] = []
    for at, piece in enumerate(pieces):
        if piece.kind is Kind.REASON and any(earlier.values for earlier in kept):
            break
        if piece.kind is Kind.CORRECTION and any(later.values for later in pieces[at:]):
            kept = []
        elif piece.text in vocab["yes_no.turning_to_no"]:
            kept = [Piece(Kind.WHOLE, piece.words, frozenset({"no"}))]
        else:
            kept.append(piece)
    return kept


@cache
def _lexicon(vocab: Vocabulary) -> Lexicon:
    lexicon = Lexicon(vocab)
    for sign in ("yes", "no", "agreeing", "denying"):
        lexicon.add_list(f"yes_no.{sign}", Kind.WHOLE, sign)
    lexicon.add_list("yes_no.neutral", Kind.FILLER)
    return lexicon
