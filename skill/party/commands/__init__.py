"""What can be asked for at any moment. The sentences for each are in the language's commands."""

from collections.abc import Callable

from skill.party import going_back
from skill.party.commands import (
    children,
    dictation,
    forgetting,
    games,
    guest,
    information,
    phones,
    players,
    recall,
    rulings,
    speech,
    teams,
)
from skill.party.exchange import Exchange
from skill.party.moves import Command

COMMANDS: dict[str, Callable[[Exchange, Command], Exchange]] = {
    "undo": going_back.undo,
    **children.COMMANDS,
    **dictation.COMMANDS,
    **forgetting.COMMANDS,
    **games.COMMANDS,
    **guest.COMMANDS,
    **teams.COMMANDS,
    **information.COMMANDS,
    **phones.COMMANDS,
    **players.COMMANDS,
    **recall.COMMANDS,
    **rulings.COMMANDS,
    **speech.COMMANDS,
}
_UNDONE_AS = {
    **dict.fromkeys(teams.COMMANDS, "teams"),
    **dict.fromkeys(("invite_guest", "dismiss_guest"), "guest"),
    "just_me": "players",
    "easier_card": "skip_card",
    **dict.fromkeys(rulings.MOVES, "move"),
    **dict.fromkeys(("play", "start_again", "rematch", "again", "change_game"), "new_game"),
}
# These sound done even when things were so already. An undo is then meant for them, and must not
# reach the answer before.
_ALWAYS_A_STEP = {
    *speech.COMMANDS,
    *("choose_pack", "our_cards", "little_ones", "change_piece"),
    *("use_phones", "no_phones", "lock_room", "unlock_room"),
}


def run(exchange: Exchange, command: Command) -> Exchange:
    """Raises Refused. A side question outlasts only the commands that change nothing."""
    if command.of_speaker and len(people := exchange.party.people) == 1:
        command = command.but(seat=exchange.party.seat_of(people[0]).id)
    done = COMMANDS[command.name](exchange, command)
    if done.party is not exchange.party and done.household.aside is exchange.household.aside:
        done = done.close_aside()
    what = _UNDONE_AS.get(command.name, command.name)
    seat = command.seat
    if what in ("remove_player", "rename_player"):
        # A seat's name does not say which of a team's people it was.
        gone = (each for each in exchange.party.seats if {*each.people} - {*done.party.people})
        if changed := next(gone, None):
            seat, what = changed.id, "teams" if len(changed.people) > 1 else what
    return _noting_the_step(done.keep("change", what=what, seat=seat), exchange, command)


def _noting_the_step(done: Exchange, before: Exchange, command: Command) -> Exchange:
    aside, steps = done.household.aside, before.household.history
    if aside and aside is not before.household.aside:
        return done
    if done.household.history is steps and command.name in _ALWAYS_A_STEP:
        done = done.keep_beyond_the_party("no_change")
    if aside and done.household.history is not steps:
        return done.update(aside=aside.but(steps_since=aside.steps_since + 1))
    return done
