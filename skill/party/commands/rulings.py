"""The table overruling the game: throwing a card out, moving a player, spilling the coffee."""

from skill.games.actions import Overrule, Skip, Spill
from skill.party import playing, setup
from skill.party.commands.asking import ask_who, confirm, live_game
from skill.party.exchange import Exchange
from skill.party.moves import Command

MOVES = ("move_forward", "move_back", "move_to", "move_to_start", "move_to_finish")


def skip_card(exchange: Exchange, command: Command) -> Exchange:
    if exchange.party.clashes:
        return setup.drop_clash(exchange)
    live_game(exchange)
    return playing.apply(exchange, Skip())


def move(exchange: Exchange, command: Command) -> Exchange:
    if command.seat is None:
        return ask_who(exchange, command)
    state = live_game(exchange)
    number = {"move_to_start": 0, "move_to_finish": state.finish}.get(command.name, command.number)
    if number is None:
        what = "which_space" if command.name == "move_to" else "how_far"
        return exchange.ask(what, command=command, fills="number")
    by = {"move_forward": number, "move_back": -number}
    spaces = by.get(command.name, number - state.spaces[command.seat])
    return playing.apply(exchange, Overrule(command.seat, spaces)).but(asked_afresh=False)


def spill_coffee(exchange: Exchange, command: Command) -> Exchange:
    live_game(exchange)
    if not command.confirmed:
        return confirm(exchange, command, "confirm_spill")
    return playing.apply(exchange, Spill())


COMMANDS = {"skip_card": skip_card, "spill_coffee": spill_coffee, **dict.fromkeys(MOVES, move)}
