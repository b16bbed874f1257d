"""Asking for teams, and saying who plays with whom."""

from skill.games.actions import Leave
from skill.games.events import Refused
from skill.party import phone_seats, playing, roster, setup, teams
from skill.party.commands.asking import confirm
from skill.party.exchange import Exchange
from skill.party.moves import Command
from skill.party.remarks import Misheard, Remark


def make_teams(exchange: Exchange, command: Command) -> Exchange:
    party, rules = exchange.party, exchange.party.rules
    most = min(rules.most - len(party.guests), len(party.people) - 1)
    if most < rules.fewest:
        raise Refused(Remark("too_few_for_teams", number=rules.fewest + 1))
    count = teams.usual_count(party) if command.number is None else command.number
    if not rules.fewest <= count <= most:
        raise Refused(Remark("team_count", number=rules.fewest, other_number=most))
    if party.live and not command.confirmed:
        return confirm(exchange, command, "confirm_new_game")
    return setup.deal_teams(playing.clear_board(exchange), count)


def no_teams(exchange: Exchange, command: Command) -> Exchange:
    party = exchange.party
    if not party.has_teams:
        raise Refused(Remark("no_teams_yet"))
    if party.live and not command.confirmed:
        return confirm(exchange, command, "confirm_new_game")
    exchange = teams.reseat(playing.clear_board(exchange), [(name,) for name in party.people])
    return setup.roster_changed(exchange.change(stage="everyone" if party.game else "game"))


def team_up(exchange: Exchange, command: Command) -> Exchange:
    """Everyone joins the last person named."""
    if len(command.names) < 2:
        raise Misheard(Remark("not_a_name"))
    exchange = setup.between_games(exchange)
    before = exchange.party
    for name in command.names[:-1]:
        exchange = _pair_up(exchange, name, command.names[-1])
    exchange, brought = phone_seats.brought_along(exchange, before)
    if before.live:
        exchange = playing.keeping_the_card_personal(exchange, before)
    else:
        exchange = setup.roster_changed(exchange)
    return exchange.keep("change", what="teams", phones=brought)


def _pair_up(exchange: Exchange, *names: str) -> Exchange:
    """The first person joins the second. Either may be new, though in mid-game not both."""
    mover, host = (roster.name_like(exchange, name) or name for name in names)
    if host not in exchange.party.people:
        mover, host = host, mover
    if host not in exchange.party.people:
        if exchange.party.live:
            raise Misheard(Remark("no_such_player", text=mover, players=exchange.party.seat_ids))
        mover, host = host, mover
        exchange = roster.seat_all(exchange, [host])
    before, seat = exchange.party, exchange.party.seat_of(host)
    if mover in seat.people:
        return exchange.tell(*teams.summed_up(before))
    if mover not in before.people:
        roster.check_newcomer(exchange, mover)
        return teams.join(exchange, mover, seat.id)
    exchange = teams.join(_leave_seat(exchange, mover), mover, seat.id)
    return teams.told_if_renamed(exchange, before.seat_of(mover))


def swap(exchange: Exchange, command: Command) -> Exchange:
    party, names = exchange.party, [roster.person_like(exchange, name) for name in command.names]
    if not party.has_teams:
        raise Refused(Remark("no_teams_yet"))
    if len(names) != 2:
        raise Misheard(Remark("not_a_name"))
    exchange = setup.between_games(exchange)
    swapped = dict(zip(names, reversed(names), strict=True))
    for seat in map(party.seat_of, names):
        exchange = teams.with_people(exchange, seat.id, [swapped.get(n, n) for n in seat.people])
    lines = teams.changed(party, exchange.party)
    return playing.keeping_the_card_personal(exchange.tell(*lines), party)


def _leave_seat(exchange: Exchange, name: str) -> Exchange:
    party, seat = exchange.party, exchange.party.seat_of(name)
    if party.live and len(seat.people) == 1:
        if len(party.seats) <= party.rules.fewest:
            raise Refused(Remark("too_few_teams", number=party.rules.fewest))
        exchange = playing.apply(exchange, Leave(seat.id))
    return teams.without_person(exchange, name)


COMMANDS = {"teams": make_teams, "no_teams": no_teams, "team_up": team_up, "swap": swap}
