"""Asking for what a command lacks. It is run again, with that filled in, once answered."""

from skill.games.events import Refused
from skill.games.race import Race
from skill.party.exchange import Exchange
from skill.party.moves import Command
from skill.party.remarks import Misheard, Remark


def confirm(exchange: Exchange, command: Command, what: str, text: str = "") -> Exchange:
    return exchange.ask(what, command=command, fills="confirmed", text=text)


def ask_who(exchange: Exchange, command: Command, what: str = "which_player") -> Exchange:
    if not exchange.party.seats:
        raise Misheard(Remark("no_players_yet"))
    return exchange.ask("who_asks" if command.of_speaker else what, command=command, fills="seat")


def live_game(exchange: Exchange) -> Race:
    if state := exchange.party.live:
        return state
    raise Refused(Remark("no_game_going"))
