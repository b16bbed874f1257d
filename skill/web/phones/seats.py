"""Finding a room by its code, taking a seat in it, and answering from that seat."""

import re
import secrets
from dataclasses import dataclass
from hashlib import blake2b

from werkzeug.exceptions import BadRequest, Conflict, NotFound, Unauthorized

from skill.app import App
from skill.games.question import Question, SeatId
from skill.host import phones
from skill.host.turn import Turn, World
from skill.language.catalogue import language_for
from skill.party.history import Tap
from skill.party.household import Household, PhoneRoom
from skill.party.questions import button_values, question_id
from skill.web.phones.guesses import count_guess
from skill.web.site import LOCALE

CODE = re.compile(f"[{phones.CODE_LETTERS}]{{{phones.CODE_LENGTH}}}")
# The household's key, then the secret. With no code in it, it is no way to try codes out.
_TOKEN = re.compile(r"([0-9a-f]{32})\.[0-9a-f]{32}")
_NO_ROOM = "There is no room with that code. Say “use phones” to hear it again."
_NO_SEAT = "This phone has no seat."
_NO_ANSWER = "That is not an answer to this question."


@dataclass(frozen=True)
class Seat:
    household: Household
    room: PhoneRoom
    player: SeatId


class Seats:
    def __init__(self, app: App) -> None:
        self._app = app
        self._households = app.households
        self.language = language_for(LOCALE, app.settings.own_names)

    def room(self, code: str, address: str) -> tuple[str, Household]:
        """The household that a code leads to, and its key."""
        if not CODE.fullmatch(code):
            raise NotFound(_NO_ROOM)
        store, now = self._households.store, self._households.clock()
        count_guess(store, address, code, now)
        key = phones.household_in_room(store, code, now)
        if key is None:
            raise NotFound(_NO_ROOM)
        household = self._households.load(key)
        self._room_with(code, household)
        return key, household

    def take(self, code: str, name: str, address: str) -> str:
        """Returns the seat's token. Only its hash is stored."""
        key, _ = self.room(code, address)
        token = f"{key}.{secrets.token_hex(16)}"

        def sit(household: Household) -> tuple[Household, str]:
            party, room = household.party, self._room_with(code, household)
            player = next((each.id for each in party.players if each.name == name), None)
            if player is None:
                raise Conflict("Nobody of that name is playing now.")
            if player in room.seats:
                raise Conflict(f"{name} has a phone. To swap it, say “release {name}'s seat”.")
            return household.but(room=phones.seated(party, room, player, _hashed(token))), token

        return self._households.change(key, sit)

    def held_by(self, token: str) -> Seat:
        return self._seat(token, self._households.load(household_in(token)))

    def leave(self, token: str) -> None:
        def stand(household: Household) -> tuple[Household, None]:
            seat = self._seat(token, household)
            return household.but(room=seat.room.without(seat.player)), None

        self._households.change(household_in(token), stand)

    def tap(self, token: str, answering: str, given: int | str) -> Seat:
        """The seat afterwards. A tap is no part of the conversation, which it leaves as it was."""
        world = World(self.language, self._households.clock(), self._app.own_decks.shelf)

        def answer(household: Household) -> tuple[Household, Seat]:
            turn, player = Turn(household, world), self._seat(token, household).player
            question = phones.private_question(turn.party, player)
            if question is None or question_id(question) != answering:
                raise Conflict("That was not counted: the game has moved on.")
            value = _value_of(given, question)
            if not phones.tap(turn, Tap(player=player, question_id=answering, value=value)):
                raise BadRequest(_NO_ANSWER)
            changed = household if turn.party == household.party else turn.household
            return changed, self._seat(token, changed)

        return self._households.change(household_in(token), answer)

    def _room_with(self, code: str, household: Household) -> PhoneRoom:
        room = phones.open_room_of(household, self._households.clock())
        if room is None or room.code != code:
            raise NotFound(_NO_ROOM)
        return room

    def _seat(self, token: str, household: Household) -> Seat:
        if room := phones.open_room_of(household, self._households.clock()):
            for player in household.party.seats:
                if secrets.compare_digest(room.seats.get(player, ""), _hashed(token)):
                    return Seat(household, room, player)
        raise Unauthorized(_NO_SEAT)


def household_in(token: str) -> str:
    """The key that a token claims to be for. Only `held_by` proves it."""
    if found := _TOKEN.fullmatch(token):
        return found[1]
    raise Unauthorized(_NO_SEAT)


def _value_of(given: int | str, question: Question) -> bool | int | str:
    buttons = button_values(question)
    if isinstance(given, str) and not buttons:
        return given
    if isinstance(given, int) and 0 <= given < len(buttons):
        return buttons[given]
    raise BadRequest(_NO_ANSWER)


def _hashed(token: str) -> str:
    return blake2b(token.encode(), digest_size=16).hexdigest()
