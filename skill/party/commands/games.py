"""Choosing the game, its length and its cards; starting again; and leaving."""

from typing import Any

from skill.games.events import Refused
from skill.games.game import Game
from skill.games.registry import GAMES
from skill.party import setup
from skill.party.commands.asking import confirm
from skill.party.exchange import Exchange
from skill.party.household import Aside, Household
from skill.party.moves import Command
from skill.party.remarks import Remark


def play(exchange: Exchange, command: Command) -> Exchange:
    party, game, length = exchange.party, command.game, command.length
    if state := party.live:
        same_game = game in (None, party.game)
        if same_game and length in (None, party.length):
            return exchange.say("already_playing", term=party.game).set_scene()
        if same_game and length and not party.under_way:
            board = party.rules.board_for(length, len(state.seats))
            exchange = exchange.change(length=length, state=state.but(board=board))
            return exchange.say("length_chosen", term=length).say(
                "finish_is", number=len(board) - 1
            )
        if not command.confirmed:
            warned = _warning_of_too_few(exchange, GAMES[game]) if game else exchange
            return confirm(warned, command, "confirm_new_game")
    if length:
        exchange = exchange.say("length_chosen", term=length).change(length=length)
    if game:
        return setup.choose_game(exchange, game)
    return setup.rematch(exchange) if party.state else exchange


def _warning_of_too_few(exchange: Exchange, rules: Game[Any]) -> Exchange:
    """Better to learn of it while there is still a game to keep."""
    count = len(exchange.party.people) + rules.takes_guests * len(exchange.party.guests)
    if count >= rules.fewest:
        return exchange
    return exchange.say("too_few", term=rules.key, number=rules.fewest, other_number=count)


def start_again(exchange: Exchange, command: Command) -> Exchange:
    """The same game with the same players; during set-up, set-up from the top."""
    party = exchange.party
    if party.live and not command.confirmed:
        return confirm(exchange, command, "confirm_new_game")
    if party.state or (command.name == "rematch" and party.game and party.seats):
        return setup.rematch(exchange)
    return setup.back_to_the_start(exchange)


def again(exchange: Exchange, command: Command) -> Exchange:
    state = exchange.party.state
    return setup.rematch(exchange) if state and state.over else exchange.set_scene()


def change_game(exchange: Exchange, command: Command) -> Exchange:
    if exchange.party.live and not command.confirmed:
        return confirm(exchange, command, "confirm_new_game")
    return setup.back_to_the_start(exchange)


def choose_pack(exchange: Exchange, command: Command) -> Exchange:
    if command.pack is None:
        packs = exchange.world.shelf(exchange.household).packs
        return exchange.ask("which_pack", command=command, fills="pack", choices=packs)
    dealer = exchange.party.dealer.but(pack=command.pack, mixing_own=False)
    return _from_the_next_card(exchange.change(dealer=dealer).say("pack_chosen", term=command.pack))


def our_cards(exchange: Exchange, command: Command) -> Exchange:
    household = exchange.household
    if not household.own_decks:
        raise Refused(Remark("no_own_cards"))
    dealer = exchange.party.dealer.with_own_cards(exchange.world.shelf(household))
    size = sum(deck.size for deck in household.own_decks)
    return _from_the_next_card(exchange.change(dealer=dealer).say("own_cards_mixed", number=size))


def _from_the_next_card(exchange: Exchange) -> Exchange:
    return exchange.say("from_the_next_card") if exchange.party.live else exchange


def forget_us(exchange: Exchange, command: Command) -> Exchange:
    if not command.confirmed:
        return confirm(exchange, command, "confirm_forget")
    blank = Household(seed="")
    return exchange.but(household=blank, kept=blank.party, ending="forget").say("forgotten")


def cancel(exchange: Exchange, command: Command) -> Exchange:
    if aside := exchange.household.aside:
        return never_mind(exchange, aside)
    return setup.drop_clash(exchange) if exchange.party.clashes else stop(exchange, command)


def never_mind(exchange: Exchange, aside: Aside) -> Exchange:
    exchange = exchange.close_aside().say("never_mind")
    is_just_back = aside.what == "carry_on" or (aside.command and aside.command.just_back)
    return exchange.set_scene() if is_just_back else exchange


def stop(exchange: Exchange, command: Command) -> Exchange:
    return exchange.say("goodbye").but(ending="goodbye")


COMMANDS = {
    "play": play,
    "start_again": start_again,
    "rematch": start_again,
    "again": again,
    "change_game": change_game,
    "choose_pack": choose_pack,
    "our_cards": our_cards,
    "forget_us": forget_us,
    "cancel": cancel,
    "stop": stop,
}
