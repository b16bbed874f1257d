"""Choosing the game, its length and its cards; starting again; and leaving."""

from typing import cast, get_args

from skill.cards.card import PACKS
from skill.games.events import Refused
from skill.games.question import Term
from skill.games.race import Length
from skill.games.registry import GAMES
from skill.host import playing, setup
from skill.host.commands.slots import MustAsk, confirm, term_in
from skill.host.household import Household
from skill.host.remarks import Remark
from skill.host.turn import Turn
from skill.language.hearing.commands import Command


def play(turn: Turn, command: Command) -> None:
    party = turn.party
    game = term_in("game", command, turn, list(GAMES))
    length = term_in("length", command, turn, get_args(Length))
    if state := party.live:
        same_game, same_length = game in (None, party.game), length in (None, party.length)
        if same_game and same_length:
            turn.say("already_playing", term=party.game)
            turn.set_scene()
            return
        if same_game and not party.under_way:
            board = party.rules.board_for(cast(Length, length), len(state.seats))
            turn.change(length=length, state=state.but(board=board))
            turn.say("length_chosen", term=length)
            turn.say("finish_is", number=len(board) - 1)
            return
        confirm("confirm_new_game", command)
    if length:
        turn.say("length_chosen", term=length)
    if length or (party.state and game):
        turn.change(length=length or "normal")
    if game:
        setup.choose_game(turn, game)
    elif party.state:
        setup.rematch(turn)


def start_again(turn: Turn, command: Command) -> None:
    """The same game with the same players; during set-up, set-up from the top."""
    party = turn.party
    if party.live:
        confirm("confirm_new_game", command)
    if party.state or (command.name == "rematch" and party.game and party.players):
        setup.rematch(turn)
    else:
        turn.change(clashes=())
        setup.back_to_the_start(turn)


def again(turn: Turn, command: Command) -> None:
    if turn.party.state and turn.party.state.over:
        setup.rematch(turn)
    else:
        turn.set_scene()


def change_game(turn: Turn, command: Command) -> None:
    if turn.party.live:
        confirm("confirm_new_game", command)
    playing.clear_board(turn)
    turn.change(clashes=())
    setup.back_to_the_start(turn)


def choose_pack(turn: Turn, command: Command) -> None:
    pack = term_in("pack", command, turn, PACKS)
    if pack is None:
        raise MustAsk("which_pack", command, "pack", choices=tuple(map(Term, PACKS)))
    turn.change(dealer=turn.party.dealer.but(pack=pack, mixing_own=False))
    turn.say("pack_chosen", term=pack)
    _from_the_next_card(turn)


def our_cards(turn: Turn, command: Command) -> None:
    household = turn.household
    if not household.own_decks:
        raise Refused(Remark("no_own_cards"))
    turn.change(dealer=turn.party.dealer.with_own_cards(turn.world.shelf(household)))
    turn.say("own_cards_mixed", number=sum(deck.size for deck in household.own_decks))
    _from_the_next_card(turn)


def _from_the_next_card(turn: Turn) -> None:
    if turn.party.live:
        turn.say("from_the_next_card")


def forget_us(turn: Turn, command: Command) -> None:
    confirm("confirm_forget", command)
    turn.go_back_to(Household(seed=""))
    turn.say("forgotten")
    turn.ending = "forget"


def stop(turn: Turn, command: Command) -> None:
    turn.say("goodbye")
    turn.ending = "goodbye"
