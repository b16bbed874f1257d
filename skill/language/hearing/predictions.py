"""One prediction or a whole table's: "same", "B, B, C", "Priya and Sam say B, the rest say A"."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from skill.language.hearing.clauses import Clause, clauses
from skill.language.hearing.lists import listed_answers
from skill.language.hearing.options import Card, card
from skill.language.hearing.pieces import PADDING, Kind, cut
from skill.language.hearing.players import roster
from skill.language.hearing.result import Heard, Maybe, OutOfRange, Sure
from skill.language.hearing.speakers import Crowd
from skill.language.hearing.utterance import Utterance
from skill.language.hearing.words import Words

Predictions = dict[str, int | None]

_LONGEST_REMARK = 10  # words


def hear_predictions(
    said: Utterance,
    options: Sequence[str],
    *,
    predictors: Sequence[str],
    asked: str,
    made: Mapping[str, int | None],
    subject: str,
    last: int | None,
) -> Heard[Predictions]:
    """Each speaker's option by name, where None is a pass.

    `predictors` is in reveal order, `asked` was just asked, `made` holds the predictions so far
    and `last` is the latest of them. An answer given in the subject's name is returned as theirs.
    """
    words, this_card, names = said.words, card(said.vocab, tuple(options)), (*predictors, subject)
    if (own := this_card.in_own_words(words)) is not None:
        return Sure({asked: own})
    if asked == subject and not this_card.is_mentioned(words):
        for verdict in ("right", "wrong"):
            if _is_only(words, verdict, this_card):
                return _from_verdict(verdict == "right", subject, made, len(options))
    # "Bea, Bea, Dee" is a list of letters, but in "Bea, D" she is a player.
    named = {roster(said.vocab, names).find((word,), 0) is not None for word in words}
    if asked in predictors and len(named) == 1:
        waiting = [asked, *(name for name in predictors if name != asked and name not in made)]
        if listed := _as_list(words, this_card, waiting, predictors):
            return listed
    parts = clauses(words, this_card, names, asked=asked, subject=subject)
    return _gather(parts, this_card, predictors, made, last)


def _from_verdict(
    is_right: bool, subject: str, made: Mapping[str, int | None], options: int
) -> Heard[Predictions]:
    """ "You're all right" is an answer only if it leaves one option."""
    predicted = {choice for choice in made.values() if choice is not None}
    left = predicted if is_right else set(range(options)) - predicted
    return Sure({subject: left.pop()}) if len(left) == 1 else None


def _as_list(
    words: Words, card: Card, waiting: Sequence[str], predictors: Sequence[str]
) -> Heard[Predictions]:
    answers = listed_answers(words, card, len(waiting))
    if len(answers) < 2:
        return None
    choices = [answer for answer in answers if not isinstance(answer, OutOfRange)]
    if len(choices) < len(answers):
        return next(answer for answer in answers if isinstance(answer, OutOfRange))
    if len(choices) == len(waiting):
        return Sure(dict(zip(waiting, choices, strict=True)))
    if len(set(choices)) == 1:
        return None  # A stutter, not a list.
    if len(choices) == len(predictors):
        return Maybe(dict(zip(predictors, choices, strict=True)))
    return Maybe(dict(zip(waiting, choices, strict=False))) if len(waiting) > 1 else None


def _gather(
    said: Sequence[Clause],
    card: Card,
    predictors: Sequence[str],
    made: Mapping[str, int | None],
    last: int | None,
) -> Heard[Predictions]:
    found: Predictions = {}
    sure = True
    named = {who for clause in said for who in clause.who}
    for clause in said:
        heard = _answer(clause, card, {**made, **found}, last)
        if isinstance(heard, OutOfRange):
            return heard
        if heard is None or clause.who == [Crowd.STRANGER]:
            sure = sure and clause.excepted and not clause.words
            continue
        sure = sure and clause.sure and isinstance(heard, Sure)
        last = last if heard.value is None else heard.value
        for who in clause.who:
            if isinstance(who, str):
                found[who] = heard.value
            elif who is not Crowd.STRANGER:
                # A crowd never overrules someone who is named, nor "the rest" someone who spoke.
                left_out = {*named, *clause.but, *([*made, *found] if who is Crowd.REST else [])}
                found |= {name: heard.value for name in predictors if name not in left_out}
    if not found:
        return None
    return Sure(found) if sure else Maybe(found)


def _answer(clause: Clause, card: Card, made: Predictions, last: int | None) -> Heard[int | None]:
    words = clause.words
    if clause.copying:
        if any(piece.kind is Kind.NEGATION for piece in cut(card.vocab, words)):
            return None
        copied = made.get(clause.copying)
        changed = card.hear(words) if card.is_mentioned(words) else None
        return changed or (None if copied is None else Sure(copied))
    if _is_only(words, "pass", card):
        return Sure(None)
    if _is_only(words, "same", card):
        if last is not None:
            return Sure(last)
        if not card.is_mentioned(words):
            return None
    return card.hear(words)


def _is_only(words: Words, key: str, card: Card) -> bool:
    """Whether the words are a listed phrase, with no answer and nothing strange around it."""
    listed = card.vocab[f"predictions.{key}"]
    for start, end in combinations(range(min(len(words), _LONGEST_REMARK) + 1), 2):
        if " ".join(words[start:end]) in listed:
            before, after = card.cut(words[:start]), card.cut(words[end:])
            opens = all(p.kind in (*PADDING, Kind.CORRECTION, Kind.UNDECIDED) for p in before)
            closes = all(
                p.kind in (Kind.FILLER, Kind.CARRIER) or p.text in card.vocab["talk.and"]
                for p in after
            )
            refused = card.is_yes_or_no and card.vocab.first("yes_no.no")[0] in words[:start]
            if opens and closes and not refused:
                return True
    return False
