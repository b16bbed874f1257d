"""Who is seated: new names, names that clash, renaming and leaving."""

from collections.abc import Sequence

from skill.games.events import Refused
from skill.games.question import SeatId
from skill.games.registry import GAMES
from skill.party.exchange import Exchange
from skill.party.party import Clash, Party, Seat
from skill.party.remarks import Misheard, Remark

MAX_NAME_LENGTH = 30
MOST_PEOPLE = 24
FEWEST_SEATS = min(game.fewest for game in GAMES.values())


def check_length(name: str) -> None:
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise Refused(Remark("name_too_long" if name else "not_a_name", number=MAX_NAME_LENGTH))


def name_like(exchange: Exchange, name: str, ignoring: str = "") -> str | None:
    """A seated name that this one could be taken for."""
    alike = exchange.world.likeness.sound_alike
    people = sorted(exchange.party.people, key=lambda each: each != name)
    return next((each for each in people if each != ignoring and alike(each, name)), None)


def check_distinct(exchange: Exchange, name: str, ignoring: str = "") -> None:
    check_length(name)
    if like := name_like(exchange, name, ignoring):
        key = "name_taken" if exchange.world.likeness.is_same_name(name, like) else "name_too_like"
        raise Refused(Remark(key, text=name, other_text=like))


def check_newcomer(exchange: Exchange, name: str) -> None:
    check_distinct(exchange, name)
    _check_room(exchange.party, 1)


def _check_room(party: Party, more: int) -> None:
    if (total := len(party.people) + len(party.clashes) + more) > MOST_PEOPLE:
        raise Refused(Remark("too_many_names", number=total, other_number=MOST_PEOPLE))


def person_like(exchange: Exchange, name: str) -> str:
    if person := name_like(exchange, name):
        return person
    raise Misheard(Remark("no_such_player", text=name, players=exchange.party.seat_ids))


def seat(exchange: Exchange, people: tuple[str, ...], at: int | None = None) -> Exchange:
    """A new seat, which is the last unless `at` is given."""
    party = exchange.party
    new = Seat(id=SeatId(f"p{party.ever_seated + 1}"), people=people)
    seats = list(party.seats)
    seats.insert(len(seats) if at is None else at, new)
    if room := exchange.household.room:
        # Undo frees an ID, and the phone of whoever had it must not get the newcomer's seat.
        exchange = exchange.update(room=room.without(new.id))
    return exchange.change(seats=tuple(seats), ever_seated=party.ever_seated + 1)


def seat_all(exchange: Exchange, names: Sequence[str]) -> Exchange:
    """Seat each name, or set it aside to be given a nickname.

    Anyone who had a seat before the list was begun again gets it back, and with it their phone.
    """
    _check_room(exchange.party, len(names))
    is_same = exchange.world.likeness.is_same_name
    for name in names:
        check_length(name)
        party = exchange.party
        if like := name_like(exchange, name):
            clash = Clash(name=name, like=like, seat=len(party.seats) + len(party.clashes))
            exchange = exchange.change(clashes=(*party.clashes, clash))
        elif old := next((s for s in _vacated(party) if is_same(s.people[0], name)), None):
            exchange = exchange.change(seats=(*party.seats, Seat(id=old.id, people=(name,))))
        else:
            exchange = seat(exchange, (name,))
    # A newcomer may be the shortest or the youngest.
    return exchange.change(roles={})


def seat_listed(exchange: Exchange, names: Sequence[str]) -> Exchange:
    """Where the guest has been playing, its name in a list still means the guest."""
    party, is_same = exchange.party, exchange.world.likeness.is_same_name
    had_guest = any(not each.people for each in (*party.seats, *party.former_seats))
    guest = exchange.world.guest_name(party.but(seats=party.seats + party.former_seats))
    people = [name for name in names if not (had_guest and is_same(name, guest))]
    exchange = seat_all(exchange, people)
    is_wanted = len(people) < len(names) and exchange.party.people and not party.guests
    return seat(exchange, ()) if is_wanted else exchange


def unseat(exchange: Exchange, gone: SeatId) -> Exchange:
    party = exchange.party
    seats = tuple(each for each in party.seats if each.id != gone)
    return exchange.change(
        # The guest does not stay on alone.
        seats=seats if any(each.people for each in seats) else (),
        roles={role: holder for role, holder in party.roles.items() if holder != gone},
    )


def clear(exchange: Exchange) -> Exchange:
    party = exchange.party
    former = party.seats or party.former_seats
    return exchange.change(seats=(), former_seats=former, clashes=(), roles={}, pieces={})


def rename(exchange: Exchange, old: str, name: str) -> Exchange:
    check_distinct(exchange, name, ignoring=old)
    party = exchange.party
    seats = (s.but(people=tuple(name if n == old else n for n in s.people)) for s in party.seats)
    return exchange.change(
        seats=tuple(seats),
        tally=party.tally.renaming(old, name),
        record=party.record.renaming(old, name),
        story=party.story.renaming(old, name),
        past=party.past.renaming(old, name),
    ).say("renamed", text=old, other_text=name)


def mention_guests_name(exchange: Exchange, before: Party) -> Exchange:
    """The guest gives way to a person of its name, and the table must be told."""
    party, name_in = exchange.party, exchange.world.guest_name
    if party.seats is before.seats or not (party.guests and before.guests):
        return exchange
    is_renamed = name_in(party) != name_in(before)
    return exchange.say("guest_renamed", player=party.guests[0]) if is_renamed else exchange


def _vacated(party: Party) -> list[Seat]:
    return [old for old in party.former_seats if old.people and old.id not in party.seat_ids]
