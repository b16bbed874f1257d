"""Asking for what a command lacks. It is run again, with that filled in, once answered."""

from skill.games.events import Refused
from skill.games.race import Race
from skill.party import roster
from skill.party.exchange import Exchange
from skill.party.moves import Command
from skill.party.remarks import Misheard, Remark


def confirm(exchange: Exchange, command: Command, what: str) -> Exchange:
    return exchange.ask(what, command=command, fills="confirmed")


def ask_who(exchange: Exchange, command: Command, what: str = "which_player") -> Exchange:
    if not exchange.party.seats:
        raise Misheard(Remark("no_players_yet"))
    return exchange.ask("who_asks" if command.of_speaker else what, command=command, fills="seat")


def person_in(exchange: Exchange, command: Command) -> str | None:
    """The one person whom it names. A team is not one, and nor is the guest."""
    if command.person:
        return roster.person_like(exchange, command.person)
    people = exchange.party.seat(command.seat).people if command.seat else ()
    return people[0] if len(people) == 1 else None


def remembered_in(exchange: Exchange, command: Command) -> str | None:
    """The same, but they need not be at the table."""
    is_known = command.person in exchange.party.known_names
    return command.person if is_known else person_in(exchange, command)


def ask_which_person(exchange: Exchange, command: Command, what: str = "which_player") -> Exchange:
    if command.seat in exchange.party.guests:
        raise Refused(Remark("not_that_player", player=command.seat))
    if exchange.party.has_teams:
        return exchange.ask("which_person", command=command, fills="person")
    return ask_who(exchange, command, what)


def live_game(exchange: Exchange) -> Race:
    if state := exchange.party.live:
        return state
    raise Refused(Remark("no_game_going"))
