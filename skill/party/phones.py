"""Phones, as the party sees them: taking a seat, and answering from it in private."""

from collections.abc import Mapping
from dataclasses import dataclass

from skill.games.events import Refused
from skill.games.question import Form, Question, SeatId
from skill.party import history, playing
from skill.party.exchange import Exchange
from skill.party.household import Household, PhoneRoom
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
    # A button's place, or what was typed.
    given: int | str


@dataclass
class CaughtUp:
    """The table page has told a reply as far as the next card, so phones may show it."""


PhoneMove = Sit | Stand | Tap | CaughtUp


class NoRoom(Exception):
    """No open room has that code."""


class NoSeat(Exception):
    """The phone's token holds no seat."""


def respond(exchange: Exchange, move: PhoneMove, token_hash: str) -> Exchange:
    """None of these is part of the conversation, which they leave as it was. Raises Refused."""
    room = exchange.household.open_room(exchange.world.now)
    match move:
        case CaughtUp():
            return exchange.update(room=room.but(held_until=0)) if room else exchange
        case Sit(code, seat):
            if room is None or room.code != code:
                raise NoRoom
            return exchange.update(room=_seated(exchange.party, room, seat, token_hash))
    seat = seat_held(exchange.household, token_hash, exchange.world.now)
    if isinstance(move, Tap):
        value = _value_of(move, private_question(exchange.party, seat))
        return tap(exchange, history.Tap(player=seat, question_id=move.question_id, value=value))
    return exchange.update(room=room and room.without(seat))


def seat_held(household: Household, token_hash: str, now: float) -> SeatId:
    room = household.open_room(now)
    for seat in household.party.seat_ids:
        if room and room.seats.get(seat) == token_hash:
            return seat
    raise NoSeat


def _seated(party: Party, room: PhoneRoom, seat: SeatId, token_hash: str) -> PhoneRoom:
    if seat not in party.seat_ids or seat in party.guests:
        raise Refused(Remark("no_such_seat"))
    if seat in room.seats:
        raise Refused(Remark("seat_taken", player=seat))
    for gone in set(room.seats).difference(party.seat_ids):
        room = room.without(gone)
    seated_on = {**room.seated_on, seat: _card_in_play(party)}
    return room.but(seats={**room.seats, seat: token_hash}, seated_on=seated_on)


def is_newly_seated(party: Party, room: PhoneRoom, seat: SeatId) -> bool:
    """Anyone with the code can take a free seat, so a new phone learns no secret until the next
    card. Otherwise a guesser could borrow a seat for a look at the word."""
    return room.seated_on.get(seat) == _card_in_play(party)


def _card_in_play(party: Party) -> str:
    return f"{party.games_begun}.{party.state.step}" if party.state else ""


def given_back(exchange: Exchange, held: Mapping[SeatId, str]) -> Exchange:
    """Return seats to the phones that held them, unless others have taken them since."""
    room = exchange.household.room
    if not (held and room):
        return exchange
    return exchange.update(room=room.but(is_closed=False, seats={**held, **room.seats}))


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
    question = private_question(exchange.party, tapped.player)
    if not question or question_id(question) != tapped.question_id:
        raise Refused(Remark("tap_too_late"))
    action = playing.action_for(tapped.value, question, phone=tapped.player)
    return playing.apply(exchange, action).keep("tap", tap=tapped)


def _value_of(move: Tap, question: Question | None) -> bool | int | str:
    if not question or question_id(question) != move.question_id:
        raise Refused(Remark("tap_too_late"))
    buttons = button_values(question)
    if isinstance(move.given, int) and 0 <= move.given < len(buttons):
        return buttons[move.given]
    if isinstance(move.given, int) or question.form is not Form.TEXT:
        raise Refused(Remark("tap_not_offered"))
    if not 0 < len(move.given) <= MAX_ANSWER_LENGTH:
        raise Refused(Remark("answer_length", number=MAX_ANSWER_LENGTH))
    return move.given
