"""Hears words as an answer to a question, whatever its form."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from skill.cards.card import YES_NO
from skill.games.question import Form, Question, SeatId
from skill.host.household import Value
from skill.host.party import Party
from skill.language.hearing.choices import hear_choice, hear_place
from skill.language.hearing.counts import hear_count
from skill.language.hearing.free_answers import hear_guess, hear_named_thoughts, hear_thought
from skill.language.hearing.names import hear_name
from skill.language.hearing.players import hear_player, sound_alike
from skill.language.hearing.predictions import hear_predictions
from skill.language.hearing.result import Heard, Maybe, Sure
from skill.language.hearing.utterance import Utterance
from skill.language.hearing.words import normalise
from skill.language.hearing.yes_no import hear_ready, hear_yes_no
from skill.language.language import Language

LETTERS = "ABCD"
MAX_ANSWER_LENGTH = 80

Before = TypeVar("Before")
After = TypeVar("After")


def hear(words: str, question: Question, party: Party, language: Language) -> Heard[Value]:
    match question.form:
        case Form.OPTION:
            return _hear_options(Utterance(words, language), question, party)
        case Form.PLAYER:
            # Alexa does not always list the players, so "the first one" is only a best guess.
            placed = hear_place(Utterance(words, language), question.choices)
            return Maybe(placed.value) if placed else hear_seat(Utterance(words, language), party)
        case Form.TERM:
            terms = question.choices
            return hear_place(Utterance(words, language), terms, by_number=True) or hear_choice(
                Utterance(words, language), language.phrases(terms)
            )
        case Form.COUNT:
            return hear_count(Utterance(words, language), question.number)
        case Form.YES_NO | Form.READY | Form.NAMES:
            if _is_about_someone_else(words, question, party):
                return None
            heard = (hear_ready if question.form is Form.READY else hear_yes_no)(
                Utterance(words, language)
            )
            # "Was that yes?" would only be the same question again.
            return heard if isinstance(heard, Sure) else None
        case Form.GUESS:
            guess = hear_guess(Utterance(words, language))
            # People call out to the actor.
            names = {normalise(name) for name in party.names.values()}
            return None if guess in names else _sure_of(guess)
        case Form.TEXT:
            return _sure_of(hear_thought(Utterance(words, language)))
        case Form.NAME:
            return _sure_of(hear_name(Utterance(words, language)))


def hear_seat(words: Utterance, party: Party) -> Heard[SeatId]:
    """Heard against everyone seated, so that a name not on offer is never bent into one that is."""
    seats = {player.name: player.id for player in party.players}
    return _converted(hear_player(words, list(seats)), seats.__getitem__) if seats else None


def hear_thoughts(words: Utterance, question: Question, party: Party) -> dict[SeatId, str]:
    """Free answers given by name. Empty if the words name only the player who was asked."""
    if not (question.who and question.players):
        return {}
    seats = {party.names[player]: player for player in question.players}
    heard = hear_named_thoughts(words, list(seats), party.names[question.who])
    return {seats[name]: text for name, text in heard.items() if _sure_of(text)}


def _is_about_someone_else(words: str, question: Question, party: Party) -> bool:
    """ "Ann laughed" does not say whether Tom did."""
    if question.form is not Form.YES_NO or question.who is None:
        return False
    may_speak = {question.who, None if question.reveals else question.player}
    said = normalise(words)
    named = {seat for seat, name in party.names.items() if said.startswith(f"{normalise(name)} ")}
    is_included = f" {normalise(party.names[question.who])} " in f"{said} "
    return bool(named) and not (named & may_speak or is_included)


def is_only_me(words: str, party: Party, language: Language) -> bool:
    """Whether someone answered "me", and it cannot have been a name such as Mei."""
    said = normalise(words)
    return said in language.shared["speaker"]["answers"] and not any(
        sound_alike(said, name, language) for name in party.names.values()
    )


def hear_term(words: str, terms: Sequence[str], language: Language) -> str | None:
    heard = hear_choice(Utterance(words, language), language.phrases(terms))
    return heard.value if isinstance(heard, Sure) else None


def described(value: Value, question: Question, party: Party, language: Language) -> str:
    """A best guess, in the words that Alexa checks it with."""
    if isinstance(value, dict):
        if list(value) == [question.who]:
            return _described_option(next(iter(value.values())), question, language)
        said = (
            (party.names[p], _described_option(v, question, language)) for p, v in value.items()
        )
        return "; ".join(f"{name}: {option}" for name, option in said)
    if question.form is Form.PLAYER:
        return party.names[SeatId(str(value))]
    return language.names[str(value)] if question.form is Form.TERM else str(value)


def _described_option(index: int | None, question: Question, language: Language) -> str:
    if index is None:
        return language.names["pass"]
    option = question.choices[index]
    return option if question.choices == YES_NO else f"{LETTERS[index]}, {option}"


def _hear_options(words: Utterance, question: Question, party: Party) -> Heard[Value]:
    names = party.names
    seats = {name: seat for seat, name in names.items()}
    chosen = [choice for choice in question.spoken.values() if choice is not None]
    assert question.who and question.player
    heard = hear_predictions(
        words,
        question.choices,
        predictors=[names[player] for player in question.players],
        asked=names[question.who],
        made={names[player]: choice for player, choice in question.spoken.items()},
        subject=names[question.player],
        last=chosen[-1] if chosen else None,
    )
    return _converted(heard, lambda said: {seats[name]: choice for name, choice in said.items()})


def _sure_of(text: str | None) -> Heard[Value]:
    return Sure(text) if text and len(text) <= MAX_ANSWER_LENGTH else None


def _converted(heard: Heard[Before], convert: Callable[[Before], After]) -> Heard[After]:
    if isinstance(heard, Sure):
        return Sure(convert(heard.value))
    return Maybe(convert(heard.value)) if isinstance(heard, Maybe) else heard
