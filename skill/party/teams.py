"""Teams: several people in one seat, with one piece and one answer."""

from collections.abc import Sequence

from skill.games.question import SeatId
from skill.party import roster
from skill.party.exchange import Exchange
from skill.party.party import Party, Seat
from skill.party.remarks import Remark

USUAL_SIZE = 3
_LISTING = ("players", "everyone")


def usual_count(party: Party) -> int:
    room = party.rules.most - len(party.guests)
    return max(party.rules.fewest, min(room, round(len(party.people) / USUAL_SIZE)))


def deal(exchange: Exchange, count: int) -> Exchange:
    """As evenly as can be, with neighbours together, since they will want to whisper."""
    party = exchange.party
    groups = [seat.people for seat in party.seats if seat.people]
    # Those who have asked to play together stay together, if the rest can make up the numbers.
    is_paired_up = any(len(group) == 1 for group in groups) and len(groups) >= count
    if not is_paired_up or max(map(len, groups)) * count > len(party.people):
        groups = [(name,) for name in party.people]
    size, larger = divmod(len(party.people), count)
    sizes = [size + (place < larger) for place in range(count)]
    teams: list[list[str]] = [[] for _ in sizes]
    for group in sorted(groups, key=len, reverse=True):
        fits = (t for t, most in zip(teams, sizes, strict=True) if len(t) + len(group) <= most)
        next(fits, min(teams, key=len)).extend(group)
    is_unchanged = list(map(tuple, teams)) == [seat.people for seat in party.seats if seat.people]
    if is_unchanged and party.stage not in _LISTING:
        # They have been given these already, so they want others.
        teams = [party.people[first::count] for first in range(count)]
    return reseat(exchange, teams)


def reseat(exchange: Exchange, teams: Sequence[Sequence[str]]) -> Exchange:
    """A seat goes with its first person. Of several, a team keeps one that has a phone."""
    before, phones = exchange.party, exchange.phones
    brought = {seat.people[0]: seat.id for seat in before.seats if seat.people}
    exchange = exchange.change(seats=(), roles={})
    for people in map(tuple, teams):
        if theirs := [brought[name] for name in people if name in brought]:
            kept = Seat(id=max(theirs, key=lambda seat: seat in phones), people=people)
            exchange = exchange.change(seats=(*exchange.party.seats, kept))
        else:
            exchange = roster.seat(exchange, people)
    return exchange.change(seats=(*exchange.party.seats, *map(before.seat, before.guests)))


def with_people(exchange: Exchange, seat_id: SeatId, people: Sequence[str]) -> Exchange:
    """Whoever is up stays up, if they are still there."""

    def refilled(seat: Seat) -> Seat:
        up = seat.in_turn[0]
        place = people.index(up) if up in people else seat.people.index(up)
        return seat.but(people=tuple(people), cards_had=place)

    seats = (refilled(seat) if seat.id == seat_id else seat for seat in exchange.party.seats)
    return exchange.change(seats=tuple(seats))


def join(exchange: Exchange, name: str, seat_id: SeatId) -> Exchange:
    joined = with_people(exchange, seat_id, (*exchange.party.seat(seat_id).people, name))
    return joined.say("joined_team", text=name, player=seat_id)


def without_person(exchange: Exchange, name: str) -> Exchange:
    """Their seat goes too, if it was theirs alone."""
    seat = exchange.party.seat_of(name)
    left = [each for each in seat.people if each != name]
    return with_people(exchange, seat.id, left) if left else roster.unseat(exchange, seat.id)


def told_if_renamed(exchange: Exchange, before: Seat) -> Exchange:
    """A team goes by its first person's name, so losing them, or all but them, renames it."""
    now = next((seat.people for seat in exchange.party.seats if seat.id == before.id), ())
    if now[:1] == before.people[:1] and len(now) > 1:
        return exchange
    return exchange.tell(*(line for line in _listed(exchange.party) if line.player == before.id))


def takes_latecomers(party: Party) -> bool:
    """Whether one joins a team. A child who plays with a parent does not make it a team game."""
    is_mostly_teams = 2 * sum(len(seat.people) > 1 for seat in party.seats) > len(party.speakers)
    is_full = len(party.seats) >= party.rules.most
    if party.live:
        return is_mostly_teams or is_full
    is_listing = party.stage in _LISTING and not party.games_begun
    return party.stage == "teams" or (is_mostly_teams and not is_listing)


def smallest(party: Party) -> SeatId:
    return min((seat for seat in party.seats if seat.people), key=lambda seat: len(seat.people)).id


def _listed(party: Party) -> list[Remark]:
    return [
        Remark("team_is", player=seat.id, names=seat.people)
        if len(seat.people) > 1
        else Remark("plays_alone", player=seat.id, players=(seat.id,))
        for seat in party.seats
    ]


def summed_up(party: Party) -> list[Remark]:
    """Each team, and then in one sentence all who are in none."""
    alone = tuple(seat.id for seat in party.seats if len(seat.people) < 2)
    teams = [line for line in _listed(party) if line.player not in alone]
    return [*teams, Remark("plays_alone", players=alone)] if alone else teams


def changed(before: Party, after: Party) -> list[Remark]:
    return [line for line in _listed(after) if line not in _listed(before)]


def with_next_up(before: Party, after: Party) -> Party:
    """Once a card about a team has been cleared away, its next person is up."""
    was, now = (_last_cleared(party) for party in (before, after))
    if not now or now == was or not after.has_teams:
        return after
    seats = (s.but(cards_had=s.cards_had + 1) if s.id == now[1] else s for s in after.seats)
    return after.but(seats=tuple(seats))


def _last_cleared(party: Party) -> tuple[int, SeatId] | None:
    state = party.state
    reveal = state.reveal if state else None
    return (reveal.step, reveal.player) if state and reveal and reveal.step < state.step else None
