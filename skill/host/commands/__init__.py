"""What can be said at any moment. The sentences for each are in the wording's commands.toml."""

from collections.abc import Callable

from skill.host.commands import (
    corrections,
    games,
    going_back,
    information,
    phones,
    players,
    rulings,
)
from skill.host.turn import Turn
from skill.language.hearing.commands import Command

COMMANDS: dict[str, Callable[[Turn, Command], None]] = {
    "help": information.help_,
    "rules": information.rules,
    "repeat": information.repeat,
    "options": information.options,
    "scores": information.scores,
    "whose_turn": information.whose_turn,
    "who_has_the_cheese": information.who_has_the_cheese,
    "who_is_playing": information.who_is_playing,
    "who_knows_best": information.who_knows_best,
    "most_wins": information.most_wins,
    "hold_on": information.hold_on,
    "undo": going_back.undo,
    "correct": corrections.correct,
    "i_said": corrections.i_said,
    "add_player": players.add,
    "remove_player": players.remove,
    "rename_player": players.rename,
    "one_person": players.one_person,
    "two_people": players.two_people,
    "change_piece": players.change_piece,
    "skip_card": rulings.skip_card,
    "move_forward": rulings.move,
    "move_back": rulings.move,
    "move_to": rulings.move,
    "move_to_start": rulings.move,
    "move_to_finish": rulings.move,
    "spill_coffee": rulings.spill_coffee,
    "play": games.play,
    "start_again": games.start_again,
    "rematch": games.start_again,
    "again": games.again,
    "change_game": games.change_game,
    "choose_pack": games.choose_pack,
    "our_cards": games.our_cards,
    "forget_us": games.forget_us,
    "stop": games.stop,
    "use_phones": phones.use_phones,
    "release_phone": phones.release_phone,
    "no_phones": phones.no_phones,
}
