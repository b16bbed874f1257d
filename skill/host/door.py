"""The host's door for phones: a code leads to a room, and a token to a seat in it."""

import re
import secrets
from contextlib import suppress
from hashlib import blake2b

from skill.host import rooms
from skill.host.guesses import count_guess
from skill.host.host import Caller, Host
from skill.host.outcome import Outcome
from skill.language.language import Language
from skill.party.household import Household
from skill.party.phone_seats import NoRoom, NoSeat, room_with, seat_held
from skill.party.phones import PhoneMove, Sit
from skill.views.phone import PhoneView, phone_view

# The household's key, then the secret. With no code in it, it is no way to try codes out.
_TOKEN = re.compile(r"([0-9a-f]{32})\.[0-9a-f]{32}")


class Door:
    """Its methods raise NoRoom, NoSeat, TooManyGuesses, Unreadable or StoreError."""

    def __init__(self, host: Host) -> None:
        self._host, self._households = host, host.households

    def knock(self, code: str, address: str, token: str) -> PhoneView:
        """A phone that has lost its seat still brings its token, as an undo may give it back."""
        with suppress(NoSeat):
            return self.look(token)
        household = self._households.load(self._key_for(code, address))
        room_with(code, household, self._households.clock())
        return self._view(household, token)

    def sit(self, move: Sit, address: str, language: Language) -> tuple[str, Outcome]:
        """The first is the seat's token. Only its hash is stored."""
        token = f"{self._key_for(move.code, address)}.{secrets.token_hex(16)}"
        return token, self.move(token, move, language)

    def move(self, token: str, move: PhoneMove, language: Language) -> Outcome:
        return self._host.handle(_key_in(token), Caller(language, token_hash=_hashed(token)), move)

    def look(self, token: str, household: Household | None = None) -> PhoneView:
        """`household` spares a read, just after a move."""
        return self._view(household or self._seated_in(token), token)

    def seated(self, token: str) -> tuple[str, str]:
        """The household's key and the token's hash, if the token holds a seat."""
        self._seated_in(token)
        return _key_in(token), _hashed(token)

    def _seated_in(self, token: str) -> Household:
        household = self._households.load(_key_in(token))
        if not seat_held(household, _hashed(token), self._households.clock()):
            raise NoSeat
        return household

    def _view(self, household: Household, token: str) -> PhoneView:
        language = self._host.language(household.locale)
        return phone_view(household, _hashed(token), language, self._households.clock())

    def _key_for(self, code: str, address: str) -> str:
        store, now = self._households.store, self._households.clock()

        def look_up() -> str | None:
            count_guess(store, address, code, now)
            return rooms.household_in_room(store, code, now)

        if rooms.is_a_code(code) and (key := self._households.patiently(look_up)):
            return key
        raise NoRoom


def _key_in(token: str) -> str:
    if found := _TOKEN.fullmatch(token):
        return found[1]
    raise NoSeat


def _hashed(token: str) -> str:
    return blake2b(token.encode(errors="replace"), digest_size=16).hexdigest()
