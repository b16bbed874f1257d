"""Phones, as the party sees them: their moves, and answering from a seat in private."""

from dataclasses import dataclass

from skill.games.events import Refused
from skill.games.question import Form, Question, SeatId
from skill.party import history, phone_seats, playing
from skill.party.exchange import Exchange
from skill.party.household import Household
from skill.party.party import Party
from skill.party.questions import (
    MAX_ANSWER_LENGTH,
    button_values,
    in_this_game,
    party_question,
    question_id,
)
from skill.party.remarks import Remark


@dataclass
class Sit:
    code: str
    seat: SeatId


@dataclass
class Stand:
    """Give up the seat."""


@dataclass
class Tap:
    question_id: str
    # A button's place; or what was typed; or a button for each of the `notes_to_match`.
    given: int | str | tuple[int, ...]


@dataclass
class CaughtUp:
    """The table page has told a reply as far as the next card, so phones may show it."""


PhoneMove = Sit | Stand | Tap | CaughtUp


def respond(exchange: Exchange, move: PhoneMove, token_hash: str) -> Exchange:
    """None of these is part of the conversation, which they leave as it was. Raises Refused."""
    room = exchange.household.open_room(exchange.world.now)
    match move:
        case CaughtUp():
            return exchange.update(room=room.caught_up(exchange.world.now)) if room else exchange
        case Sit(code, seat):
            return phone_seats.sit(exchange, code, seat, token_hash)
    if not (held := phone_seats.seat_held(exchange.household, token_hash, exchange.world.now)):
        raise phone_seats.NoSeat
    if isinstance(move, Stand):
        return exchange.update(room=room and room.without(held))
    for value in _values_of(move, exchange.party, held):
        asked = question_id(_still_open(exchange.party, held))
        exchange = tap(exchange, history.Tap(player=held, question_id=asked, value=value))
    return exchange


def reopened(exchange: Exchange) -> Exchange:
    """After an undo, screens must not move straight on again: the phones may want a change."""
    room = exchange.household.room
    if room and are_all_in(exchange.household, exchange.world.now):
        return exchange.update(room=room.but(reopened=question_id(exchange.question)))
    return exchange


def private_question(party: Party, seat: SeatId) -> Question | None:
    if not party.live or seat not in party.seat_ids:
        return None
    question = party.rules.view(party.state, seat).question
    return question and in_this_game(question, party)


def notes_to_match(party: Party, question: Question) -> tuple[str, ...]:
    """A question that pairs the card's notes with players, one at a time, can be answered whole."""
    if question.form is not Form.PLAYER:
        return ()
    notes = party.rules.view(party.state, None).notes[-len(question.choices) :]
    return notes if len(notes) == len(question.choices) and notes[0] == question.text else ()


def are_all_in(household: Household, now: float) -> bool:
    party, phones = household.party, household.phones(now)
    if not (phones and party.live) or household.aside:
        return False
    awaited = phones.intersection(party_question(party).awaits)
    return bool(awaited) and awaited.issubset(party.rules.view(party.state, None).locked_in)


def may_move_on(household: Household, now: float) -> bool:
    """Whether a screen should go on by itself."""
    room = household.room
    if not (room and are_all_in(household, now)):
        return False
    return room.reopened != question_id(party_question(household.party))


def tap(exchange: Exchange, tapped: history.Tap) -> Exchange:
    """Raises Refused if its question is no longer open."""
    question = _still_open(exchange.party, tapped.player, tapped.question_id)
    action = playing.action_for(tapped.value, question, phone=tapped.player)
    done = playing.apply(exchange, action)
    if done.party == exchange.kept:
        return exchange
    steps = history.with_tap(exchange.household.history, tapped, exchange.kept, done.party)
    return done.update(history=steps).but(kept=done.party)


def _still_open(party: Party, seat: SeatId, asked: str | None = None) -> Question:
    question = private_question(party, seat)
    if not question or asked not in (None, question_id(question)):
        raise Refused(Remark("tap_too_late"))
    return question


def _values_of(move: Tap, party: Party, seat: SeatId) -> list[bool | int | str]:
    question = _still_open(party, seat, move.question_id)
    buttons = button_values(question)
    match move.given:
        case int(place) if 0 <= place < len(buttons):
            return [buttons[place]]
        case str(text) if question.form is Form.TEXT:
            if not 0 < len(text) <= MAX_ANSWER_LENGTH:
                raise Refused(Remark("answer_length", number=MAX_ANSWER_LENGTH))
            return [text]
        case tuple(places) if notes_to_match(party, question):
            if sorted(places) == list(range(len(buttons))):
                # The last note is never asked about, as only one player is left for it.
                return [buttons[place] for place in places[:-1]]
    raise Refused(Remark("tap_not_offered"))
