"""The table overruling the game: throwing a card out, moving a player, spilling the coffee."""

from skill.games.actions import Overrule, Skip, Spill
from skill.host import playing, setup
from skill.host.commands.slots import MustAsk, confirm, live_game, player_in
from skill.host.questions import FURTHEST_RULING
from skill.host.turn import Turn
from skill.language.hearing.commands import Command
from skill.language.hearing.counts import hear_count
from skill.language.hearing.result import Sure
from skill.language.hearing.utterance import Utterance


def skip_card(turn: Turn, command: Command) -> None:
    if turn.party.clashes:
        setup.drop_clash(turn)
        return
    live_game(turn)
    playing.apply(turn, Skip())


def move(turn: Turn, command: Command) -> None:
    player = player_in(command, turn)
    state = live_game(turn)
    number = {"move_to_start": 0, "move_to_finish": state.finish}.get(command.name)
    if number is None:
        heard = hear_count(
            Utterance(command.slots.get("spaces", ""), turn.language), FURTHEST_RULING
        )
        if not isinstance(heard, Sure):
            asking = "which_space" if command.name == "move_to" else "how_far"
            raise MustAsk(asking, command, "spaces", text=turn.party.names[player])
        number = heard.value
    by = {"move_forward": number, "move_back": -number}
    playing.apply(turn, Overrule(player, by.get(command.name, number - state.spaces[player])))
    turn.asked_afresh = False


def spill_coffee(turn: Turn, command: Command) -> None:
    live_game(turn)
    confirm("confirm_spill", command)
    playing.apply(turn, Spill())
