"""Opening the room for phones, and giving seats back."""

from collections.abc import Collection

from skill.games.events import Refused
from skill.games.question import SeatId
from skill.party import history
from skill.party.commands.asking import ask_who
from skill.party.exchange import Exchange
from skill.party.household import PhoneRoom
from skill.party.moves import Command
from skill.party.remarks import PhonesAreOff, Remark, RoomOpened, Spelled


def use_phones(exchange: Exchange, command: Command) -> Exchange:
    if exchange.world.open_room is None:
        raise Refused(PhonesAreOff())
    room = exchange.household.open_room(exchange.world.now) or exchange.world.open_room()
    return exchange.update(room=room).tell(RoomOpened(Spelled(room.code)))


def release_phone(exchange: Exchange, command: Command) -> Exchange:
    seat, room = command.seat, exchange.household.room
    if seat is None:
        return ask_who(exchange, command)
    if room is None or seat not in exchange.phones:
        raise Refused(Remark("has_no_phone", player=seat))
    return _freed(exchange, command, room, [seat]).say("phone_released", player=seat)


def no_phones(exchange: Exchange, command: Command) -> Exchange:
    if room := exchange.household.open_room(exchange.world.now):
        exchange = _freed(exchange, command, room.but(is_closed=True), room.seats)
    return exchange.say("phones_put_away")


def _freed(
    exchange: Exchange, command: Command, room: PhoneRoom, seats: Collection[SeatId]
) -> Exchange:
    """The room is not part of the party, so this step of undo keeps the seats itself."""
    held = {seat: room.seats[seat] for seat in seats}
    step = history.Step(kind="change", what=command.name, seat=command.seat, phones=held)
    left = {seat: token for seat, token in room.seats.items() if seat not in held}
    steps = history.with_step(exchange.household.history, step)
    return exchange.update(room=room.but(seats=left), history=steps)


COMMANDS = {"use_phones": use_phones, "release_phone": release_phone, "no_phones": no_phones}
