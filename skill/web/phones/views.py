"""What a phone is sent. Keys are picked one by one, so that nothing new reaches it by accident."""

from skill.language.language import Language
from skill.party.household import Household
from skill.party.phones import is_newly_seated
from skill.table import Json, private_view, room_view
from skill.web.phones.seats import Seat

# Not the question asked aloud, nor whether all are in: either would give away a Just Kidding card.
_FROM_THE_ROOM = ("title", "turn", "card", "locked_in", "cheese", "over", "winners", "awards")


def lobby_view(household: Household, language: Language, now: float) -> Json:
    return {"players": _players(room_view(household, language, now))}


def seat_view(seat: Seat, language: Language, now: float, is_held: bool) -> Json:
    """While `is_held`, Alexa has yet to say what has happened, and the phone is told nothing."""
    room = room_view(seat.household, language, now)
    private = private_view(seat.household, seat.player, language)
    seated = {"name": private["name"], "players": _players(room), "held": is_held}
    if is_held:
        return seated
    if is_newly_seated(seat.household.party, seat.room, seat.player):
        private |= {"secret": "", "answer": None}
    return {
        **seated,
        **{key: room[key] for key in _FROM_THE_ROOM},
        "activity": room["activity"] and language.names[room["activity"]],
        "spaces": {player["name"]: player["space"] for player in room["players"]},
        **private,
    }


def _players(room: Json) -> list[Json]:
    names = (player["name"] for player in room["players"])
    return [
        {"name": name, "piece": room["pieces"].get(name), "has_phone": name in room["phones"]}
        for name in names
    ]
