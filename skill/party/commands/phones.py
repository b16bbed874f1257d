"""Opening and closing the room for phones, and moving a seat from one phone to another."""

from skill.games.actions import Answer
from skill.games.events import Refused
from skill.games.question import SeatId
from skill.party import history, playing
from skill.party.commands.asking import ask_who
from skill.party.exchange import Exchange
from skill.party.household import ROOM_SECONDS
from skill.party.moves import Command
from skill.party.phone_seats import open_claim, seated
from skill.party.questions import party_question
from skill.party.remarks import PhonesAreOff, Remark, RoomOpened, RoomShown, Spelled


def use_phones(exchange: Exchange, command: Command) -> Exchange:
    world = exchange.world
    if world.open_room is None:
        raise Refused(PhonesAreOff())
    room = exchange.household.open_room(world.now) or world.open_room()
    opened = RoomShown if world.is_a_page else RoomOpened
    room = room.but(expires=int(world.now) + ROOM_SECONDS)
    exchange = exchange.update(room=room).tell(opened(Spelled(room.code)))
    return exchange.say("room_locked") if room.is_locked else exchange


def release_phone(exchange: Exchange, command: Command) -> Exchange:
    seat, room = command.seat, exchange.household.room
    if seat is None:
        return ask_who(exchange, command)
    if room is None or seat not in exchange.phones:
        raise Refused(Remark("has_no_phone", player=seat))
    if (claim := open_claim(exchange.household, exchange.world.now)) and claim.seat == seat:
        return admit_phone(exchange, command)
    exchange = exchange.update(room=room.without(seat)).say("phone_released", player=seat)
    return _undoably(_going_on_aloud(exchange), "release_phone", {seat: room.seats[seat]}, seat)


def admit_phone(exchange: Exchange, command: Command) -> Exchange:
    room, claim = exchange.household.room, open_claim(exchange.household, exchange.world.now)
    if not (room and claim):
        raise Refused(Remark("no_claim"))
    exchange = _undoably(exchange, "admit_phone", {claim.seat: room.seats[claim.seat]}, claim.seat)
    room = seated(exchange.party, room, claim.seat, claim.token_hash)
    return exchange.update(room=room).say("phone_admitted", player=claim.seat)


def refuse_phone(exchange: Exchange, command: Command) -> Exchange:
    room, claim = exchange.household.room, open_claim(exchange.household, exchange.world.now)
    if not (room and claim):
        raise Refused(Remark("no_claim"))
    exchange = _undoably(exchange, "refuse_phone", {claim.seat: claim.token_hash}, claim.seat)
    return exchange.update(room=room.but(claim=None)).say("phone_refused", player=claim.seat)


def no_phones(exchange: Exchange, command: Command) -> Exchange:
    exchange = exchange.say("phones_put_away")
    if not (room := exchange.household.open_room(exchange.world.now)):
        return exchange
    exchange = exchange.update(room=room.but(is_closed=True, seats={}, claim=None))
    return _undoably(_going_on_aloud(exchange), "no_phones", room.seats)


def lock_or_unlock(exchange: Exchange, command: Command) -> Exchange:
    room, is_locked = exchange.household.open_room(exchange.world.now), command.name == "lock_room"
    if room is None:
        raise Refused(Remark("no_room_to_lock"))
    if room.is_locked != is_locked:
        exchange = _undoably(exchange, command.name, {}).update(room=room.but(is_locked=is_locked))
    return exchange.say("room_locked" if is_locked else "room_unlocked")


def _going_on_aloud(exchange: Exchange) -> Exchange:
    """A game that was waiting for phones stops waiting when the last of them has gone."""
    question = party_question(exchange.party)
    if question.what != "phones" or exchange.phones.intersection(question.awaits):
        return exchange
    return playing.apply(exchange, Answer(True))


def _undoably(
    exchange: Exchange, what: str, losers: dict[SeatId, str], seat: SeatId | None = None
) -> Exchange:
    """The room is not part of the party, so this step of undo keeps the losing phones itself."""
    patch = history.patch_between(exchange.party, exchange.kept) or "{}"
    step = history.Step(kind="change", patch=patch, what=what, seat=seat, phones=losers)
    steps = history.with_step(exchange.household.history, step)
    return exchange.update(history=steps).but(kept=exchange.party)


COMMANDS = {
    "use_phones": use_phones,
    "release_phone": release_phone,
    "admit_phone": admit_phone,
    "refuse_phone": refuse_phone,
    "no_phones": no_phones,
    "lock_room": lock_or_unlock,
    "unlock_room": lock_or_unlock,
}
