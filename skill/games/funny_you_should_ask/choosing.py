"""A card, from the draw to the subject's answer."""

from collections.abc import Mapping
from functools import partial

from skill.cards.card import PLAYERS, YES_NO, Card
from skill.games.actions import Choose
from skill.games.events import Refused
from skill.games.funny_you_should_ask import events
from skill.games.funny_you_should_ask.asking import card_read
from skill.games.funny_you_should_ask.state import FunnyState
from skill.games.play import Play
from skill.games.question import Option, SeatId, Seats
from skill.games.race import without

ONE_JOKE_IN = 10
# From this many seats up, predictions are collected by option.
BIG_TABLE = 5


def draw_card(play: Play[FunnyState], may_joke: bool) -> None:
    subject, company = play.state.subject, play.company
    joking = may_joke and subject not in company.guests and play.roll(ONE_JOKE_IN) == 0
    deck = "just_kidding" if joking else "questions"
    card = play.draw(deck, subject, partial(_suits, play), partial(_is_playable, play))
    play.set(card=card, choices={}, spoken=(), asked=None, awaiting_phones=True, switching=())
    play.set(phase="choosing", called=None, uncalled=())
    let_guests_choose(play)
    play.tell(*card_read(play.state))
    if joking:
        play.set(phase="laughed")
        play.tell(events.KiddingRevealed(play.state.reader, subject))
        return
    people = without(play.state.seats, *company.guests)
    if company.phones.issuperset(people):
        play.tell(events.PhonesTapped(subject))
    elif subject in company.guests:
        play.tell(events.GuestChose(subject))
    else:
        play.tell(
            (events.ThumbsHidden if card.options == YES_NO else events.FingersHidden)(subject)
        )
    if _is_called_by_option(play):
        play.set(called=0)
    ask_next(play)


def _is_called_by_option(play: Play[FunnyState]) -> bool:
    aloud = without(play.state.predictors, *play.company.phones, *play.company.guests)
    return len(play.state.seats) >= BIG_TABLE and len(aloud) > 1


def _is_playable(play: Play[FunnyState], card: Card) -> bool:
    # In answer to a call, "Sam" could be who chose the option, or the option.
    return not (PLAYERS in card.options and _is_called_by_option(play))


def _suits(play: Play[FunnyState], card: Card) -> bool:
    if guest := play.company.guests.get(play.state.subject):
        return guest.has_a_view_on(card)
    return True


def let_guests_choose(play: Play[FunnyState]) -> None:
    """They choose before anyone else has, so they have nothing to go on but the card."""
    state, guests = play.state, play.company.guests
    chosen = {
        seat: guests[seat].choose(state.card, state.subject)
        for seat in guests
        if seat in state.seats
    }
    play.set(choices={**chosen, **state.choices})


def choose(play: Play[FunnyState], action: Choose) -> None:
    state = play.state
    choices = {**state.choices, **action.choices}
    if guest := next((seat for seat in action.choices if seat in play.company.guests), None):
        raise Refused(events.GuestChoosesAlone(guest))
    if state.subject in action.choices and action.aloud:
        if action.choices[state.subject] is None:
            raise Refused(events.SubjectCannotPass(state.subject))
        if state.asked != state.subject and any(p not in choices for p in state.predictors):
            raise Refused(events.SubjectGoesLast(state.subject))
    play.set(choices=choices)
    if action.aloud and list(action.choices) == [state.asked]:
        play.set(called=None)  # The table is going one by one.
    if action.aloud:
        _announce(play, {p: action.choices[p] for p in state.predictors if p in action.choices})


def call(play: Play[FunnyState], seats: Seats, is_unfinished: bool) -> None:
    """Take those who chose the option being called. Whoever is never named chose the last."""
    state = play.state
    if state.called is None:
        return
    named: dict[SeatId, int | None] = dict.fromkeys(seats, state.called)
    called = state.called if is_unfinished else state.called + 1
    if called + 1 == len(state.card.options):
        named |= dict.fromkeys(without(state.uncalled, *seats), called)
    play.set(choices={**state.choices, **named}, called=called, asked=None)
    _announce(play, {seat: named[seat] for seat in state.predictors if seat in named})


def ask_next(play: Play[FunnyState]) -> bool:
    """Turn to whoever must speak next. False when every choice is in and nobody need."""
    state = play.state
    missing = [p for p in (*state.predictors, state.subject) if p not in state.choices]
    tapping = [p for p in missing if p in play.company.phones and state.awaiting_phones]
    speaking = [p for p in missing if p not in tapping]
    uncalled = without(tuple(speaking), state.subject) if state.called is not None else ()
    play.set(called=state.called if uncalled else None, uncalled=uncalled)
    if speaking and speaking[0] != state.subject:
        play.set(phase="choosing", asked=speaking[0])
    elif tapping:
        play.set(phase="phones", asked=None)
    else:
        _reveal_taps(play)
        play.set(phase="choosing", asked=state.subject)
    return bool(missing)


def _reveal_taps(play: Play[FunnyState]) -> None:
    state = play.state
    tapped = without(state.predictors, *state.spoken, *play.company.guests)
    _announce(play, {seat: state.choices[seat] for seat in tapped})


def _announce(play: Play[FunnyState], predictions: Mapping[SeatId, int | None]) -> None:
    state = play.state
    play.set(spoken=(*without(state.spoken, *predictions), *predictions))
    for choice in dict.fromkeys(predictions.values()):
        players = tuple(player for player in predictions if predictions[player] == choice)
        if choice is None:
            play.tell(events.Passed(players))
        elif list(predictions) == [state.asked]:
            play.tell(events.Predicted(players[0], Option(state.card.options, choice)))
        else:
            play.tell(events.GroupPredicted(players, Option(state.card.options, choice)))
