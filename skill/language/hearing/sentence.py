"""Which answer a sentence settles on, through fillers, negations and changes of mind."""

from collections.abc import Callable, Hashable, Sequence
from typing import Literal, TypeVar

from skill.language.hearing.pieces import MENTIONS, Kind, Piece
from skill.language.hearing.result import Heard, Maybe, OutOfRange, Sure
from skill.language.hearing.vocabulary import Vocabulary

T = TypeVar("T", bound=Hashable)

# With more unknown words than this, even "I think ... B" is checked.
_FEW_WORDS = 3
_STRANGE = (Kind.UNKNOWN, Kind.CHATTER)
_TURNS = (Kind.CORRECTION, Kind.NEGATION, Kind.ALTERNATIVE)


def understand(
    vocab: Vocabulary, pieces: Sequence[Piece], answers: Sequence[T], by_ear: Callable[[], Heard[T]]
) -> Heard[T]:
    """Go by the words, and by ear only where they leave doubt."""
    heard = _settle(vocab, pieces, answers)
    if isinstance(heard, Sure | OutOfRange):
        return heard
    mentions = [piece for piece in pieces if piece.values and piece.kind is not Kind.ECHO]
    kinds = {piece.kind for piece in pieces}
    if not mentions:
        guess = heard or by_ear()
        # In "be pleased" both words were misheard, and B is only one sound from D.
        garbled = {Kind.ECHO, Kind.UNKNOWN} <= kinds
        return Maybe(guess.value) if garbled and isinstance(guess, Sure) else guess
    # The unknown word may be a misheard carrier ("action A") or the rest of the answer.
    misheard = len(mentions) == 1 and len(mentions[0].values) == 1 and Kind.UNKNOWN in kinds
    if heard and misheard and by_ear() in (Sure(heard.value), Maybe(heard.value)):
        return Sure(heard.value)
    return heard


def _settle(vocab: Vocabulary, pieces: Sequence[Piece], answers: Sequence[T]) -> Heard[T]:
    pieces = _without_stray_echoes(vocab, _without_reason(pieces))
    chosen, refused, agreed = _follow(vocab, pieces)
    trust = _trust(vocab, pieces) if chosen or refused else "none"
    if trust == "none":
        return None
    if not chosen:
        left = [answer for answer in answers if answer not in refused]
        return Maybe(left[0]) if len(left) == 1 and trust == "full" else None
    fitting = [answer for answer in answers if answer in chosen]
    if not fitting:
        beyond = next(value for value in chosen if isinstance(value, OutOfRange))
        return beyond if trust == "full" else None
    clear = trust == "full" and agreed and len(fitting) == 1
    return Sure(fitting[0]) if clear else Maybe(fitting[0])


def _without_reason(pieces: Sequence[Piece]) -> Sequence[Piece]:
    for at, piece in enumerate(pieces):
        if piece.kind is Kind.REASON and any(earlier.values for earlier in pieces[:at]):
            return pieces[:at]
    return pieces


def _without_stray_echoes(vocab: Vocabulary, pieces: Sequence[Piece]) -> Sequence[Piece]:
    """The word "be" is B only when nothing better was said since the last change of mind."""
    if not any(piece.kind is Kind.ECHO for piece in pieces):
        return pieces
    stretches: list[list[Piece]] = [[]]
    for piece in pieces:
        if piece.kind in _TURNS:
            stretches.append([])
        stretches[-1].append(piece)
    kept = []
    for stretch in stretches:
        outdone = any(p.kind in (Kind.WHOLE, Kind.LABEL, Kind.PART, *_STRANGE) for p in stretch)
        for at, piece in enumerate(stretch):
            # Nor is it when it leads into a phrase: "to the", "see you".
            leads_on = at + 1 < len(stretch) and stretch[at + 1].kind is Kind.SMALL
            negated = at == 1 and stretch[0].text in vocab["talk.not"]
            stray = piece.kind is Kind.ECHO and (leads_on or (outdone and not negated))
            kept.append(Piece(Kind.SMALL, piece.words) if stray else piece)
    return kept


def _follow(
    vocab: Vocabulary, pieces: Sequence[Piece]
) -> tuple[frozenset[Hashable], set[Hashable], bool]:
    """The answers chosen, those refused, and whether every mention agreed."""
    chosen: frozenset[Hashable] = frozenset()
    refused: set[Hashable] = set()
    just_refused: frozenset[Hashable] = frozenset()
    agreed, negating = True, False
    for at, piece in enumerate(pieces):
        if piece.kind is Kind.CORRECTION:
            afterthought = piece.text in vocab["talk.afterthought"]
            if not afterthought or any(later.values for later in pieces[at:]):
                chosen, just_refused, agreed, negating = frozenset(), frozenset(), True, False
        elif piece.kind is Kind.NEGATION or (piece.kind is Kind.ALTERNATIVE and just_refused):
            negating = True
        elif piece.kind is Kind.UNDECIDED and chosen:
            agreed = False
        # "Not the hot ... showers" is one refusal, however many pieces it takes.
        elif piece.values and (negating or piece.values & just_refused):
            just_refused, negating = piece.values, False
            refused |= piece.values
            chosen -= piece.values
        elif piece.values:
            just_refused = frozenset()
            agreed = agreed and (not chosen or bool(chosen & piece.values))
            chosen = chosen & piece.values or piece.values - refused or piece.values
    # A negation left hanging ("B, I think not") casts doubt on the answer before it.
    return chosen, refused, agreed and not negating


def _trust(vocab: Vocabulary, pieces: Sequence[Piece]) -> Literal["full", "some", "none"]:
    """How far to trust a mention, given the words around it that mean nothing to us."""
    kinds = [piece.kind for piece in pieces]
    strange = [at for at, kind in enumerate(kinds) if kind in _STRANGE]
    if not strange:
        return "full"
    mentions = [at for at, kind in enumerate(kinds) if kind in MENTIONS]
    first, last = mentions[0], mentions[-1]
    if strange[0] < first and kinds[strange[0]] is Kind.CHATTER:
        return "none"  # "Pass the chips."
    few = len(strange) <= _FEW_WORDS
    if _is_letter(vocab, pieces[first]) and strange[0] > first:
        return "full" if few else "some"  # "B, he loves it."
    telling = {w for at in mentions for w in pieces[at].words} - vocab["talk.small"]
    carriers = {p.text for p in pieces[:first] if p.kind is Kind.CARRIER}
    deliberate = bool(carriers - vocab["talk.pointing"]) or len(telling) > 1
    if strange[-1] < last:
        if deliberate:
            return "full" if few else "some"  # "I'd miss my phone."
        return "some" if few else "none"  # "Feed the dog."
    if deliberate:
        return "some" if few else "none"
    # "Pizza night", but not "the dog is barking".
    return "some" if len(strange) == 1 and Kind.SMALL not in kinds[last:] else "none"


def _is_letter(vocab: Vocabulary, piece: Piece) -> bool:
    return piece.kind is Kind.LABEL and piece.words[-1] in vocab["options.letters"]
