"""The last resort: which answer, with the usual words around it, sounds like what was heard.

Recognisers move the gaps between words ("I pick Sean" becomes "I picture and"), so the whole
sentence is lined up against each "carrier + answer", sound by sound.
"""

from collections.abc import Hashable, Iterable, Sequence
from enum import Enum
from typing import TypeVar

from skill.language.hearing.distance import extend, gap, unexplained
from skill.language.hearing.pieces import Kind, Piece, cut, is_talk
from skill.language.hearing.result import Maybe, Sure
from skill.language.hearing.sounds import sounds
from skill.language.hearing.vocabulary import Vocabulary
from skill.language.hearing.words import Words

T = TypeVar("T", bound=Hashable)

_MOST_WORDS = 7
_MOST_SOUNDS = 32

# Costs are those of distance.py, where swapping two quite different sounds costs about 1.
# An answer is sure when its cost is covered by these credits, and well ahead of the next.
_EACH_SOUND = 0.19
_EACH_CARRIER_SOUND = 0.07  # "I pick" shows that what follows is not chatter...
_WHOLE_CARRIER = 0.35  # ...up to this much.
_MARGIN = 0.15
_TO_CHECK = 0.45  # A cost this far over is still worth a "Was that Sean?".

_COMMON = 0.4  # A word like "are" was more likely meant as itself.
_CARRIER_WEIGHT = 0.6  # A misheard carrier says less against an answer than a misheard answer.
_CARRIER_SLACK = 0.35  # For each sound. Beyond this it was not that carrier at all.
_CLICK = 0.3  # Noise often adds a sound at either end: "Aisha" becomes "a shirt".
_PADDING = {Kind.FILLER: 0.0, Kind.CARRIER: 0.0, Kind.CORRECTION: 0.1, Kind.SMALL: 0.25}


class Prior(Enum):
    """A credit for how often recognisers get this sort of answer wrong."""

    NAME = 0.35
    LABEL = 0.0  # A letter or a number
    WORDS = -0.3


def by_sound(
    vocab: Vocabulary,
    words: Words,
    answers: Iterable[tuple[T, str, Prior]],
    before: Iterable[str] = (),
    after: Iterable[str] = (),
) -> Sure[T] | Maybe[T] | None:
    """`answers` lists each way that an answer sounds. `before` and `after` are carriers."""
    if len(words) > _MOST_WORDS or not 0 < len(heard := sounds(vocab, words)) <= _MOST_SOUNDS:
        return None
    pieces = cut(vocab, words)
    kinds = {piece.kind for piece in pieces}
    if kinds & {Kind.NEGATION, Kind.UNDECIDED}:
        return None
    lead = _surroundings(vocab, pieces, heard, _sounds_of(vocab, before))
    backwards = [way[::-1] for way in _sounds_of(vocab, after)]
    tail = _surroundings(vocab, pieces[::-1], heard[::-1], backwards)[::-1]
    fits = [
        (_cost(vocab, sound, heard, lead, tail), _EACH_SOUND * len(sound) + prior.value, value)
        for value, sound, prior in dict.fromkeys(answers)
        if 0 < len(sound) <= 2 * len(heard) + 1
    ]
    if not fits:
        return None
    # A long answer that nearly fits beats a short one that nearly does, but not one that fits.
    fits.sort(key=lambda fit: fit[0] - fit[1] / 2)
    cost, credit, value = fits[0]
    rivals = (c - cost - (more - credit) / 2 for c, more, rival in fits if rival != value)
    excess = cost - credit

    trails_off = is_talk(vocab, words) and pieces[-1].kind is Kind.FILLER
    if trails_off or " ".join(words) in vocab["talk.everyday"]:
        return Maybe(value) if excess < -_MARGIN else None
    if is_talk(vocab, words) and Kind.CARRIER not in (piece.kind for piece in pieces[:-1]):
        excess += _COMMON
    if excess <= 0 and next(rivals, _MARGIN) >= _MARGIN:
        return Sure(value)
    return Maybe(value) if excess <= _TO_CHECK else None


def _cost(vocab: Vocabulary, sound: str, heard: str, lead: list[float], tail: list[float]) -> float:
    if len(sound) > 2:  # A letter is too short to spare the evidence.
        if heard[0] in vocab.data("ear.clicks"):
            lead = [lead[0], min(lead[1], _CLICK), *lead[2:]]
        if heard[-1] in vocab.data("ear.clicks"):
            tail = [*tail[:-2], min(tail[-2], _CLICK), tail[-1]]
    return min(a + b for a, b in zip(extend(vocab, lead, sound, heard), tail, strict=True))


def _sounds_of(vocab: Vocabulary, carriers: Iterable[str]) -> list[str]:
    return [sounds(vocab, tuple(carrier.split())) for carrier in carriers]


def _surroundings(
    vocab: Vocabulary, pieces: Sequence[Piece], heard: str, carriers: Sequence[str]
) -> list[float]:
    """For each prefix of `heard`, the cost of taking it for what comes before an answer."""
    stray = unexplained(vocab, heard)
    costs = list(stray)
    for carrier in carriers:
        # The last sound is never the carrier's: "I pick" alone names nobody.
        for at, misheard in enumerate(extend(vocab, stray, carrier, heard)[:-1]):
            if misheard <= _CARRIER_SLACK * len(carrier):
                costs[at] = min(costs[at], misheard * _CARRIER_WEIGHT - _credit(len(carrier)))
    padding, end, carried = 0.0, 0, 0
    for piece in pieces[:-1]:
        if piece.kind not in _PADDING:
            break
        length = len(sounds(vocab, piece.words))
        padding, end = padding + _PADDING[piece.kind], end + length
        carried += length if piece.kind is Kind.CARRIER else 0
        costs[end] = min(costs[end], padding - _credit(carried))
    for at, sound in enumerate(heard):
        costs[at + 1] = min(costs[at + 1], costs[at] + gap(vocab, sound))
    return costs


def _credit(carrier_length: int) -> float:
    return min(_WHOLE_CARRIER, _EACH_CARRIER_SOUND * carrier_length) if carrier_length > 2 else 0.0
