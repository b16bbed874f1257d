"""Predictions that Alexa has already cut into slots: who, and which option."""

from skill.games.question import SeatId
from skill.language.hearing.result import Heard, Maybe, Sure
from skill.language.hearing.words import normalise
from skill.language.understanding.answers import hear_options, hear_seat
from skill.language.understanding.situation import Situation
from skill.language.understanding.templates import Intent

Predictions = dict[SeatId, int | None]

_SPEAKERS = ("player", "other", "third")
_CHOICES = ("choice", "other_choice", "third_choice")


def predictions_in(intent: Intent, at: Situation) -> Heard[Predictions]:
    """None unless each slot holds what it should."""
    question, slots = at.question, intent.slots
    heard = [_seat(slots[slot], at) for slot in _SPEAKERS if slot in slots]
    named = [seat for seat in heard if seat]
    if len(named) < len(heard) or not question.who:
        return None
    choices = [slots[slot] for slot in _CHOICES if slot in slots]
    others = [seat for seat in question.players if seat not in named]
    match intent.name:
        case "pass":
            return Sure({named[0] if named else question.who: None})
        case "same":
            made = [question.spoken.get(seat) for seat in named or question.spoken]
            made = [choice for choice in made if choice is not None]
            return Sure({question.who: made[-1]}) if made else None
        case "predict_for_everyone":
            groups = [others]
        case "predict_for_the_rest":
            groups = [[seat for seat in others if seat not in question.spoken], named]
        case _:
            # Any speakers beyond one for each choice share the first.
            shared = len(named) - len(choices) + 1
            groups = [named[:shared], *([seat] for seat in named[shared:])]
    return _gathered([each for each in zip(groups, choices, strict=False) if each[0]], at)


def verdict(is_right: bool, at: Situation) -> Heard[Predictions]:
    """A subject's "that's right" is an answer only if it leaves one option."""
    question = at.question
    predicted = {choice for choice in question.spoken.values() if choice is not None}
    left = predicted if is_right else set(range(len(question.choices))) - predicted
    return Sure({question.who: left.pop()}) if question.who and len(left) == 1 else None


def _seat(text: str, at: Situation) -> SeatId | None:
    said = at.utterance(text)
    if said.plain in at.language.shared["speaker"]["words"]:
        return at.question.who
    heard = hear_seat(said, at)
    if isinstance(heard, Sure) and len(at.by_seat(said).words) <= len(
        at.names[heard.value].split()
    ):
        return heard.value
    return None


def _gathered(groups: list[tuple[list[SeatId], str]], at: Situation) -> Heard[Predictions]:
    found: Predictions = {}
    is_sure = True
    for seats, choice in groups:
        said = at.utterance(choice)
        heard = hear_options(said, at, seats[0])
        if not isinstance(heard, Sure | Maybe) or seats[0] not in heard.value:
            return heard
        # A slot takes any words, so "B except Sam" may be in it.
        sharing = (s for s in seats if f" {normalise(at.names[s])} " not in f"{said.plain} ")
        found |= dict.fromkeys(sharing, heard.value[seats[0]]) | heard.value
        is_sure = is_sure and isinstance(heard, Sure)
    return (Sure(found) if is_sure else Maybe(found)) if found else None
