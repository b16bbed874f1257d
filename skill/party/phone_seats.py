"""Which phone holds which seat: taking one, asking for one that is taken, and getting one back."""

from skill.games.events import Refused
from skill.games.question import SeatId
from skill.party.exchange import Exchange
from skill.party.history import Step
from skill.party.household import Claim, Household, PhoneRoom
from skill.party.party import Party
from skill.party.remarks import Remark

CLAIM_SECONDS = 3 * 60
# Players who have left keep their tokens, since an undo may bring them back.
LEAVERS_KEPT = 8


class NoRoom(Exception):
    """No open room has that code."""


class RoomClosed(NoRoom):
    pass


class RoomLocked(NoRoom):
    pass


class NoSeat(Exception):
    """The phone's token holds no seat."""


def room_with(code: str, household: Household, now: float) -> PhoneRoom:
    room = household.room
    if not (room and room.code == code and room.expires >= now):
        raise NoRoom
    if room.is_closed:
        raise RoomClosed
    return room


def seat_held(household: Household, token_hash: str, now: float) -> SeatId | None:
    held = room.seats if (room := household.open_room(now)) else {}
    return next((seat for seat in household.party.seat_ids if held.get(seat) == token_hash), None)


def open_claim(household: Household, now: float) -> Claim | None:
    claim = room.claim if (room := household.open_room(now)) else None
    return claim if claim and claim.expires > now and claim.seat in household.phones(now) else None


def sit(exchange: Exchange, code: str, seat: SeatId, token_hash: str) -> Exchange:
    """A seat that another phone holds is only claimed, and waits for the table to agree."""
    party, now = exchange.party, exchange.world.now
    room = room_with(code, exchange.household, now)
    if room.is_locked:
        raise Refused(Remark("seats_locked"))
    if seat not in party.seat_ids or seat in party.guests:
        raise Refused(Remark("no_such_seat"))
    if seat not in room.seats:
        return exchange.update(room=seated(party, room, seat, token_hash))
    # One at a time, or the table could not know which phone it was letting in.
    if claim := open_claim(exchange.household, now):
        raise Refused(Remark("claim_waiting", player=claim.seat))
    return exchange.update(room=room.but(claim=Claim(seat, token_hash, int(now) + CLAIM_SECONDS)))


def seated(party: Party, room: PhoneRoom, seat: SeatId, token_hash: str) -> PhoneRoom:
    leavers = [each for each in room.seats if each not in party.seat_ids]
    long_gone = leavers[:-LEAVERS_KEPT]
    seats = {each: held for each, held in room.seats.items() if each not in long_gone}
    return room.but(
        seats={**seats, seat: token_hash},
        seated_on={s: on for s, on in room.seated_on.items() if s in seats} | {seat: _card(party)},
        claim=None if room.claim and room.claim.seat == seat else room.claim,
    )


def is_newly_seated(party: Party, room: PhoneRoom, seat: SeatId) -> bool:
    """Anyone with the code can take a free seat, so a new phone learns no secret until the next
    card. Otherwise a guesser could borrow a seat for a look at the word."""
    return room.seated_on.get(seat) == _card(party)


def _card(party: Party) -> str:
    return f"{party.games_begun}.{party.state.step}" if party.state else ""


def brought_along(exchange: Exchange, before: Party) -> tuple[Exchange, dict[SeatId, str]]:
    """Whoever gave up their seat for a team with no phone brings theirs.

    Also gives the seats that those phones held, for an undo.
    """
    party, brought = exchange.party, {}
    for old in before.seats:
        room = exchange.household.open_room(exchange.world.now)
        if room and old.id in room.seats and old.id not in party.seat_ids:
            team = party.seat_of(old.people[0]).id
            if team not in room.seats:
                brought[old.id] = room.seats[old.id]
                exchange = exchange.update(room=room.moved(old.id, team))
    return exchange, brought


def mention_claim(exchange: Exchange) -> Exchange:
    """Alexa cannot speak unasked, so she tells of a claim in her next reply, once."""
    room, claim = exchange.household.room, open_claim(exchange.household, exchange.world.now)
    if not (room and claim) or claim.is_told or exchange.ending:
        return exchange
    told = room.but(claim=claim._replace(is_told=True))
    return exchange.update(room=told).say("seat_claimed", player=claim.seat)


def given_back(exchange: Exchange, undone: Step) -> Exchange:
    """Undo what a step did to the room. A seat that it freed may have been taken since."""
    if not (room := exchange.household.room):
        return exchange
    match undone.what:
        case "use_phones":
            room = room.but(is_closed=True, claim=None)
        case "release_phone" | "no_phones":
            room = room.but(is_closed=False, seats=undone.phones | room.seats)
        case "teams":
            holders = {token_hash: seat for seat, token_hash in room.seats.items()}
            for seat, token_hash in undone.phones.items():
                room = room.moved(holders[token_hash], seat) if token_hash in holders else room
        case "admit_phone":
            room = room.but(seats=room.seats | undone.phones)
        case "refuse_phone":
            ((seat, token_hash),) = undone.phones.items()
            room = room.but(claim=Claim(seat, token_hash, int(exchange.world.now) + CLAIM_SECONDS))
        case "lock_room" | "unlock_room":
            room = room.but(is_locked=undone.what == "unlock_room")
    return exchange.update(room=room)
