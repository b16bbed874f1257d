"""Opening the room for phones, and giving seats back."""

from skill.games.events import Refused
from skill.host.commands.slots import player_in
from skill.host.remarks import Remark, RoomOpened, Spelled
from skill.host.turn import Turn
from skill.language.hearing.commands import Command


def use_phones(turn: Turn, command: Command) -> None:
    if turn.world.open_room is None:
        raise Refused(Remark("phones_are_off"))
    room = turn.household.room
    if room is None or room.expires < turn.world.now:
        room = turn.world.open_room()
        turn.update(room=room)
    turn.said.append(RoomOpened(Spelled(room.code)))


def release_phone(turn: Turn, command: Command) -> None:
    player, room = player_in(command, turn), turn.household.room
    if room is None or player not in turn.phones:
        raise Refused(Remark("has_no_phone", player=player))
    turn.update(room=room.without(player))
    turn.say("phone_released", player=player)


def no_phones(turn: Turn, command: Command) -> None:
    turn.update(room=None)
    turn.say("phones_put_away")
