"""Playing alone, and inviting or dismissing the guest."""

from skill.games.events import Refused
from skill.games.registry import GAMES
from skill.party import roster, setup
from skill.party.commands import players
from skill.party.exchange import Exchange
from skill.party.moves import Command
from skill.party.remarks import Remark


def just_me(exchange: Exchange, command: Command) -> Exchange:
    party = exchange.party
    if party.live or party.stage == "roles":
        # Here it answers "who?", and Alexa needs the name.
        return exchange.say("say_your_name")
    names = command.names or (party.people if len(party.people) == 1 else ())
    if not names:
        return exchange.ask("own_name", command=command, fills="names")
    exchange = roster.seat_all(roster.clear(setup.between_games(exchange)), names[:1])
    return setup.start_alone(exchange)


def invite(exchange: Exchange, command: Command) -> Exchange:
    party = exchange.party
    if party.guests:
        raise Refused(Remark("guest_is_here", player=party.guests[0]))
    if party.game and not party.rules.takes_guests:
        games = tuple(rules.key for rules in GAMES.values() if rules.takes_guests)
        raise Refused(Remark("guest_plays_only", terms=games))
    if not party.people:
        return just_me(exchange, Command(name="just_me"))
    if party.live:
        return players.join(exchange, ())
    exchange = roster.seat(setup.between_games(exchange), ())
    return setup.roster_changed(exchange.say("guest_joined"))


def dismiss(exchange: Exchange, command: Command) -> Exchange:
    if not exchange.party.guests:
        raise Refused(Remark("no_guest"))
    return players.remove(exchange, command.but(seat=exchange.party.guests[0]))


def describe(exchange: Exchange, command: Command) -> Exchange:
    guests = exchange.party.guests
    return exchange.say("guest_character", player=guests[0]) if guests else exchange.say("no_guest")


COMMANDS = {
    "just_me": just_me,
    "invite_guest": invite,
    "dismiss_guest": dismiss,
    "about_guest": describe,
}
