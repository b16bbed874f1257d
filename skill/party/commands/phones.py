"""Opening and closing the room for phones, and moving a seat from one phone to another."""

from skill.games.actions import Answer
from skill.games.events import Refused
from skill.party import playing
from skill.party.commands.asking import ask_who
from skill.party.exchange import Exchange
from skill.party.household import ROOM_SECONDS, PhoneRoom
from skill.party.moves import Command
from skill.party.phone_seats import open_claim, seated
from skill.party.questions import party_question
from skill.party.remarks import PhonesAreOff, Remark, RoomOpened, RoomShown, Spelled


def use_phones(exchange: Exchange, command: Command) -> Exchange:
    world = exchange.world
    if world.open_room is None:
        raise Refused(PhonesAreOff())
    if not (room := exchange.household.open_room(world.now)):
        room = _closed_by_undo(exchange) or world.open_room()
        exchange = exchange.keep_beyond_the_party("use_phones")
    opened = RoomShown if world.is_a_page else RoomOpened
    room = room.but(expires=int(world.now) + ROOM_SECONDS, is_closed=False)
    exchange = exchange.update(room=room).tell(opened(Spelled(room.code)))
    return exchange.say("room_locked") if room.is_locked else exchange


def _closed_by_undo(exchange: Exchange) -> PhoneRoom | None:
    """Only such a room still has its seats, so one undo too many costs nobody a new scan."""
    room = exchange.household.room
    return room if room and room.seats and room.expires >= exchange.world.now else None


def release_phone(exchange: Exchange, command: Command) -> Exchange:
    seat, room = command.seat, exchange.household.room
    if seat is None:
        return ask_who(exchange, command)
    if room is None or seat not in exchange.phones:
        raise Refused(Remark("has_no_phone", player=seat))
    if (claim := open_claim(exchange.household, exchange.world.now)) and claim.seat == seat:
        return admit_phone(exchange, command)
    exchange = exchange.update(room=room.without(seat)).say("phone_released", player=seat)
    lost = {seat: room.seats[seat]}
    return _going_on_aloud(exchange).keep_beyond_the_party("release_phone", phones=lost, seat=seat)


def admit_phone(exchange: Exchange, command: Command) -> Exchange:
    room, claim = exchange.household.room, open_claim(exchange.household, exchange.world.now)
    if not (room and claim):
        raise Refused(Remark("no_claim"))
    lost = {claim.seat: room.seats[claim.seat]}
    exchange = exchange.keep_beyond_the_party("admit_phone", phones=lost, seat=claim.seat)
    room = seated(exchange.party, room, claim.seat, claim.token_hash)
    return exchange.update(room=room).say("phone_admitted", player=claim.seat)


def refuse_phone(exchange: Exchange, command: Command) -> Exchange:
    room, claim = exchange.household.room, open_claim(exchange.household, exchange.world.now)
    if not (room and claim):
        raise Refused(Remark("no_claim"))
    lost = {claim.seat: claim.token_hash}
    exchange = exchange.keep_beyond_the_party("refuse_phone", phones=lost, seat=claim.seat)
    return exchange.update(room=room.but(claim=None)).say("phone_refused", player=claim.seat)


def no_phones(exchange: Exchange, command: Command) -> Exchange:
    exchange = exchange.say("phones_put_away")
    if not (room := exchange.household.open_room(exchange.world.now)):
        return exchange
    exchange = exchange.update(room=room.but(is_closed=True, seats={}, claim=None))
    return _going_on_aloud(exchange).keep_beyond_the_party("no_phones", phones=room.seats)


def lock_or_unlock(exchange: Exchange, command: Command) -> Exchange:
    room, is_locked = exchange.household.open_room(exchange.world.now), command.name == "lock_room"
    if room is None:
        raise Refused(Remark("no_room_to_lock"))
    if room.is_locked != is_locked:
        exchange = exchange.update(room=room.but(is_locked=is_locked))
        exchange = exchange.keep_beyond_the_party(command.name)
    return exchange.say("room_locked" if is_locked else "room_unlocked")


def _going_on_aloud(exchange: Exchange) -> Exchange:
    """A game that was waiting for phones stops waiting when the last of them has gone."""
    question = party_question(exchange.party)
    if question.what != "phones" or exchange.phones.intersection(question.awaits):
        return exchange
    return playing.apply(exchange, Answer(True))


COMMANDS = {
    "use_phones": use_phones,
    "release_phone": release_phone,
    "admit_phone": admit_phone,
    "refuse_phone": refuse_phone,
    "no_phones": no_phones,
    "lock_room": lock_or_unlock,
    "unlock_room": lock_or_unlock,
}
