"""Hears words as an answer to the open question, whatever its form."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from skill.cards.card import LETTERS, YES_NO
from skill.games.question import Form, SeatId
from skill.language.hearing import free_answers
from skill.language.hearing.choices import hear_choice, hear_place
from skill.language.hearing.counts import hear_count
from skill.language.hearing.names import hear_fix, hear_name, lists_me
from skill.language.hearing.players import hear_player, sound_alike
from skill.language.hearing.predictions import hear_predictions
from skill.language.hearing.result import Heard, Maybe, OutOfRange, Sure
from skill.language.hearing.roles import hear_roles
from skill.language.hearing.utterance import Utterance
from skill.language.hearing.words import normalise
from skill.language.hearing.yes_no import hear_ready, hear_yes_no
from skill.language.understanding.callers import as_callers, callers_in
from skill.language.understanding.situation import Situation
from skill.party import moves
from skill.party.moves import Move, Value
from skill.party.questions import MAX_ANSWER_LENGTH
from skill.party.remarks import Remark

Before = TypeVar("Before")
After = TypeVar("After")


def answer_in(said: Utterance, at: Situation, only_if_sure: bool = False) -> Move | None:
    """None if the words are no answer to the party's own question."""
    at = at.beneath
    form = at.question.form
    if at.question.calling and (callers := callers_in(said, at)):
        return callers
    if form is Form.NAMES and (names := _names_in(said, at)):
        return names
    if form is Form.TEXT and (thoughts := _thoughts_in(said, at)):
        return thoughts
    if at.party.stage == "roles" and (roles := hear_roles(at.by_seat(said), list(at.seats))):
        return moves.Roles({role: at.seats[name] for role, name in roles.items()})
    if form is Form.PLAYER and _is_only_me(said, at):
        return moves.Noticed(Remark("say_your_name"))
    heard = hear(said, at)
    return None if only_if_sure and not isinstance(heard, Sure) else as_move(heard, at)


def as_move(heard: Heard[Value], at: Situation) -> Move | None:
    question = at.question
    match heard:
        case Sure(value):
            return as_callers(value, at) or moves.Answer(value)
        case Maybe(value):
            return moves.Unsure(value, described(value, at))
        case OutOfRange(said):
            key = "no_such_option" if question.form is Form.OPTION else "number_too_high"
            most = question.number or len(question.choices)
            return moves.Missed(Remark(key, text=said, number=most))
    return None


def hear(said: Utterance, at: Situation) -> Heard[Value]:
    question = at.question
    match question.form:
        case Form.OPTION:
            return hear_options(said, at)
        case Form.PLAYER:
            # Alexa does not always list the players, so "the first one" is only a best guess.
            placed = hear_place(said, question.choices)
            return Maybe(placed.value) if placed else hear_seat(said, at)
        case Form.TERM:
            placed = hear_place(said, question.choices, by_number=True)
            return placed or hear_choice(said, at.language.phrases(question.choices))
        case Form.COUNT:
            return hear_count(said, question.number)
        case Form.YES_NO | Form.READY | Form.NAMES:
            heard = (hear_ready if question.form is Form.READY else hear_yes_no)(said)
            # "Was that yes?" would only be the same question again.
            return heard if isinstance(heard, Sure) and not is_about_another(said, at) else None
        case Form.GUESS:
            guess = free_answers.hear_guess(said)
            # People call out to the actor.
            if not guess or guess in [normalise(name) for name in at.people]:
                return None
            return _sure_of(free_answers.whole_guess(said, guess))
        case Form.TEXT:
            return _sure_of(free_answers.hear_thought(said))
        case Form.NAME:
            return _sure_of(hear_name(said))


def any_will_do(at: Situation) -> Move:
    """ "You pick": Alexa will choose from a menu, but never guess for a player."""
    choices = at.question.choices
    if at.question.form is not Form.TERM:
        return moves.Noticed(Remark("go_with_your_gut"))
    choice = choices[at.party.games_begun % len(choices)]
    return moves.SideAnswer(choice) if at.household.aside else moves.Answer(choice)


def hear_seat(said: Utterance, at: Situation) -> Heard[SeatId]:
    """Heard against everyone seated, so that a name not on offer is never bent into one that is."""
    return converted(hear_person(said, at), at.everyone.__getitem__)


def hear_person(said: Utterance, at: Situation) -> Heard[str]:
    """One of the names in `at.everyone`."""
    return hear_player(said, list(at.everyone)) if at.seats else None


def hear_term(said: Utterance, terms: Sequence[str]) -> str | None:
    heard = hear_choice(said, said.language.phrases(terms))
    return heard.value if isinstance(heard, Sure) else None


def hear_options(
    said: Utterance, at: Situation, speaker: SeatId | None = None
) -> Heard[dict[SeatId, int | None]]:
    """An option with no name is `speaker`'s, or else that of whoever was asked."""
    question, names = at.question, at.names
    chosen = [choice for choice in question.spoken.values() if choice is not None]
    assert question.who and question.player
    heard = hear_predictions(
        at.by_seat(said),
        question.choices,
        predictors=[names[seat] for seat in question.players],
        asked=names[speaker or question.who],
        made={names[seat]: choice for seat, choice in question.spoken.items()},
        subject=names[question.player],
        last=chosen[-1] if chosen else None,
    )
    return converted(heard, lambda given: {at.seats[name]: given[name] for name in given})


def described(value: Value, at: Situation) -> str:
    """A best guess, in the words that Alexa checks it with."""
    question, terms = at.question, at.language.names

    def option(index: int | None) -> str:
        if index is None or question.choices == YES_NO:
            return terms["pass" if index is None else YES_NO[index]]
        return f"{LETTERS[index]}, {question.choices[index]}"

    if isinstance(value, dict) and list(value) == [question.who]:
        return option(*value.values())
    if isinstance(value, dict):
        return "; ".join(f"{at.names[seat]}: {option(index)}" for seat, index in value.items())
    if question.form is Form.PLAYER:
        return at.names[SeatId(str(value))]
    return terms[str(value)] if question.form is Form.TERM else str(value)


def _names_in(said: Utterance, at: Situation) -> Move | None:
    wrong, names = hear_fix(said, at.party.people)
    if wrong:
        return moves.Names(tuple(names), instead_of=wrong)
    return moves.Names(tuple(names), lists_me=lists_me(said)) if names else None


def _thoughts_in(said: Utterance, at: Situation) -> Move | None:
    """None if the words are simply the answer of the player who was asked."""
    question = at.question
    if free_answers.wants_more_time(said):
        return moves.Noticed(Remark("holding_on"))
    if not (question.who and question.players):
        return None
    if question.number and free_answers.is_ditto(said):
        return moves.Answer(True)
    names = [at.names[seat] for seat in question.players]
    heard = free_answers.hear_named_thoughts(said, names, at.names[question.who])
    given = {at.seats[name]: text for name, text in heard.items() if _sure_of(text)}
    return moves.Thoughts(given) if given else None


def is_about_another(said: Utterance, at: Situation) -> bool:
    """ "Ann laughed" does not say whether Tom did."""
    question = at.question
    if question.form is not Form.YES_NO or question.who is None:
        return False
    may_speak = {question.who, None if question.reveals else question.player}
    named = {
        seat for name, seat in at.seats.items() if said.plain.startswith(f"{normalise(name)} ")
    }
    is_included = f" {normalise(at.names[question.who])} " in f"{said.plain} "
    return bool(named) and not (named & may_speak or is_included)


def _is_only_me(said: Utterance, at: Situation) -> bool:
    """Whether someone answered "me", and it cannot have been a name such as Mei."""
    return said.plain in at.language.shared["speaker"]["answers"] and not any(
        sound_alike(said.plain, name, at.language) for name in at.seats
    )


def _sure_of(text: str | None) -> Heard[Value]:
    return Sure(text) if text and len(text) <= MAX_ANSWER_LENGTH else None


def converted(heard: Heard[Before], convert: Callable[[Before], After]) -> Heard[After]:
    if isinstance(heard, Sure):
        return Sure(convert(heard.value))
    return Maybe(convert(heard.value)) if isinstance(heard, Maybe) else heard
