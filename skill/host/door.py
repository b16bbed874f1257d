"""The host's door for phones: a code leads to a room, and a token to a seat in it."""

import re
import secrets
from hashlib import blake2b

from skill.games.question import SeatId
from skill.host import rooms
from skill.host.guesses import count_guess
from skill.host.host import Caller, Host
from skill.host.outcome import Outcome
from skill.language.language import Language
from skill.party.household import Household
from skill.party.phones import NoRoom, NoSeat, PhoneMove, Sit, seat_held
from skill.views.phone import PhoneView, phone_view

# The household's key, then the secret. With no code in it, it is no way to try codes out.
_TOKEN = re.compile(r"([0-9a-f]{32})\.[0-9a-f]{32}")


class Door:
    """Its methods raise NoRoom, NoSeat, TooManyGuesses, Unreadable or StoreError."""

    def __init__(self, host: Host) -> None:
        self._host, self._households = host, host.households

    def knock(self, code: str, address: str) -> PhoneView:
        household = self._households.load(self._key_for(code, address))
        room = household.open_room(self._households.clock())
        if room is None or room.code != code:
            raise NoRoom
        return self._view(household, None)

    def sit(self, move: Sit, address: str, language: Language) -> tuple[str, Outcome]:
        """The first is the seat's token. Only its hash is stored."""
        token = f"{self._key_for(move.code, address)}.{secrets.token_hex(16)}"
        return token, self.move(token, move, language)

    def move(self, token: str, move: PhoneMove, language: Language) -> Outcome:
        key, token_hash = _parts(token)
        return self._host.handle(key, Caller(language, token_hash=token_hash), move)

    def look(self, token: str, household: Household | None = None) -> PhoneView:
        """`household` spares a read, just after a move."""
        key, token_hash = _parts(token)
        household, now = household or self._households.load(key), self._households.clock()
        return self._view(household, seat_held(household, token_hash, now))

    def seated(self, token: str) -> tuple[str, str]:
        """The household's key and the token's hash, if the token holds a seat."""
        key, token_hash = _parts(token)
        seat_held(self._households.load(key), token_hash, self._households.clock())
        return key, token_hash

    def _view(self, household: Household, me: SeatId | None) -> PhoneView:
        language = self._host.language(household.locale)
        return phone_view(household, me, language, self._households.clock())

    def _key_for(self, code: str, address: str) -> str:
        store, now = self._households.store, self._households.clock()
        if rooms.is_a_code(code):
            count_guess(store, address, code, now)
            if key := rooms.household_in_room(store, code, now):
                return key
        raise NoRoom


def _parts(token: str) -> tuple[str, str]:
    if found := _TOKEN.fullmatch(token):
        return found[1], blake2b(token.encode(), digest_size=16).hexdigest()
    raise NoSeat
