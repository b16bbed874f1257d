"""What can be asked for at any moment. The sentences for each are in the language's commands."""

from collections.abc import Callable

from skill.party import going_back
from skill.party.commands import games, information, phones, players, rulings
from skill.party.exchange import Exchange
from skill.party.moves import Command

COMMANDS: dict[str, Callable[[Exchange, Command], Exchange]] = {
    "undo": going_back.undo,
    **games.COMMANDS,
    **information.COMMANDS,
    **phones.COMMANDS,
    **players.COMMANDS,
    **rulings.COMMANDS,
}
_UNDONE_AS = {
    **dict.fromkeys(rulings.MOVES, "move"),
    **dict.fromkeys(("play", "start_again", "rematch", "again", "change_game"), "new_game"),
}


def run(exchange: Exchange, command: Command) -> Exchange:
    """Raises Refused. A side question outlasts only the commands that change nothing."""
    done = COMMANDS[command.name](exchange, command)
    if done.party is not exchange.party and done.household.aside is exchange.household.aside:
        done = done.close_aside()
    return done.keep("change", what=_UNDONE_AS.get(command.name, command.name), seat=command.seat)
