"""Yes or no, in their usual forms: "he did", "not even a smile", "that's everyone"."""

from functools import cache

from skill.language.hearing.language import phrases
from skill.language.hearing.pieces import Kind, Lexicon, Piece, cut
from skill.language.hearing.result import Heard, Maybe, Sure
from skill.language.hearing.words import Words, normalise, split

_PLAIN = ("yes", "no")


def hear_yes_no(text: str) -> Heard[bool]:
    return yes_or_no(split(text))


def hear_ready(text: str) -> Heard[bool]:
    """A secret may follow a yes, so "yes, but he's listening" is a no."""
    said = f" {' '.join(split(text))} "
    if any(f" {phrase} " in said for phrase in phrases("yes_no", "reservations")):
        return Sure(False)
    return hear_yes_no(text)


def after_a_retraction(text: str) -> str:
    """The "B" of "no wait, B". Empty unless the text opens by taking something back."""
    words = normalise(text).split()
    if " ".join(words[:2]) in phrases("yes_no", "not_retractions"):
        return ""
    openings = (n for n in (3, 2, 1) if " ".join(words[:n]) in phrases("yes_no", "retractions"))
    return " ".join(words[next(openings, len(words)) :])


def is_said_with_no(option: str) -> bool:
    """Whether a "no" may be the start of this option, as in "no, never"."""
    return not phrases("yes_no", "refusals").isdisjoint(normalise(option).split())


def yes_or_no(words: Words) -> Sure[bool] | Maybe[bool] | None:
    if " ".join(words) in phrases("yes_no", "echoes_of_no"):
        return Sure(False)
    pieces = _last_thought(cut(words, _lexicon()))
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
    bare_no = any(piece.words == ("no",) for piece in pieces)
    torn = torn or (bare_no and not answer and signs[-1] == "agreeing" and "denying" not in signs)
    unknown = kinds.count(Kind.UNKNOWN) + kinds.count(Kind.CHATTER)
    if unknown and not _explained(pieces):
        return Maybe(answer) if plain and unknown == 1 else None
    return Maybe(answer) if torn else Sure(answer)


def is_only_yes_or_no(words: Words) -> bool:
    """Whether every word belongs to a yes or a no, leaving none that could be a name."""
    pieces = cut(words, _lexicon())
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


def _last_thought(pieces: list[Piece]) -> list[Piece]:
    """What follows the last change of mind, up to any reason given."""
    kept: list[Piece] = []
    for at, piece in enumerate(pieces):
        if piece.kind is Kind.REASON and any(earlier.values for earlier in kept):
            break
        if piece.kind is Kind.CORRECTION and any(later.values for later in pieces[at:]):
            kept = []
        elif piece.words == ("wait", "no"):
            kept = [Piece(Kind.WHOLE, piece.words, frozenset({"no"}))]
        else:
            kept.append(piece)
    return kept


@cache
def _lexicon() -> Lexicon:
    lexicon = Lexicon()
    for sign in ("yes", "no", "agreeing", "denying"):
        for phrase in phrases("yes_no", sign):
            lexicon.add(tuple(phrase.split()), Kind.WHOLE, sign)
    for phrase in phrases("yes_no", "neutral"):
        lexicon.add(tuple(phrase.split()), Kind.FILLER)
    return lexicon
