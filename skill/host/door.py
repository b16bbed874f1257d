"""The host's door for phones: a code leads to a room, and a token to a seat in it."""

import re
import secrets
from dataclasses import dataclass, replace
from hashlib import blake2b

from skill.host import rooms
from skill.host.guesses import count_guess
from skill.host.host import Caller, Host
from skill.host.outcome import Outcome
from skill.language.language import Language
from skill.party.household import Household
from skill.party.phone_seats import NoRoom, NoSeat, RoomLocked, room_with, seat_held
from skill.party.phones import PhoneMove, Sit, Tap
from skill.views.phone import PhoneView, phone_view

# The household's key, then the secret. With no code in it, it is no way to try codes out.
_TOKEN = re.compile(r"([0-9a-f]{32})\.[0-9a-f]{32}")


@dataclass
class Knock:
    code: str
    address: str
    # Whichever of these the phone has been given.
    token: str
    ticket: str
    is_afar: bool


class Door:
    """Its methods raise NoRoom, NoSeat, TooManyGuesses, Unreadable or StoreError."""

    def __init__(self, host: Host) -> None:
        self._host, self._households = host, host.households

    def knock(self, knock: Knock) -> PhoneView:
        """A phone that has lost its seat still brings its token, as an undo may give it back."""
        now = self._households.clock()
        if found := _TOKEN.fullmatch(knock.token) or _TOKEN.fullmatch(knock.ticket):
            key, household = found[1], self._households.load(found[1])
            room = household.room
            if room and (
                seat_held(household, _hashed(knock.token), now)
                or secrets.compare_digest(_hashed(knock.ticket), _hashed(_ticket(key, household)))
            ):
                room_with(room.code, household, now)
                return self._view(key, household, knock.token, knock.is_afar)
        household = self._households.load(key := self._key_for(knock.code, knock.address))
        if room_with(knock.code, household, now).is_locked:
            raise RoomLocked
        return self._view(key, household, knock.token, knock.is_afar)

    def sit(self, move: Sit, address: str, language: Language) -> tuple[str, Outcome]:
        """The first is the seat's token. Only its hash is stored."""
        token = f"{self._key_for(move.code, address)}.{secrets.token_hex(16)}"
        return token, self.move(token, move, language)

    def move(self, token: str, move: PhoneMove, language: Language) -> Outcome:
        return self._host.handle(_key_in(token), Caller(language, token_hash=_hashed(token)), move)

    def tap(self, token: str, tap: Tap, is_afar: bool, language: Language) -> PhoneView | Outcome:
        """What the phone then sees, or else the outcome that refuses it."""
        done = self.move(token, tap, language)
        return done if done.refusal else self._view(_key_in(token), done.household, token, is_afar)

    def seated(self, token: str) -> tuple[str, str]:
        """The household's key and the token's hash, if the token holds a seat."""
        key, token_hash = _key_in(token), _hashed(token)
        if not seat_held(self._households.load(key), token_hash, self._households.clock()):
            raise NoSeat
        return key, token_hash

    def _view(self, key: str, household: Household, token: str, is_afar: bool) -> PhoneView:
        language, now = self._host.language(household.locale), self._households.clock()
        view = phone_view(household, _hashed(token), is_afar, language, now)
        return replace(view, ticket=_ticket(key, household))

    def _key_for(self, code: str, address: str) -> str:
        store, now = self._households.store, self._households.clock()

        def look_up() -> str | None:
            count_guess(store, address, code, now)
            return rooms.household_in_room(store, code, now)

        if rooms.is_a_code(code) and (key := self._households.patiently(look_up)):
            return key
        raise NoRoom


def _ticket(key: str, household: Household) -> str:
    """The same for everyone in one room, and made with a secret, so that it need not be stored."""
    code = household.room.code if household.room else ""
    return f"{key}.{_hashed(f'ticket {household.seed} {code}')}"


def _key_in(token: str) -> str:
    if found := _TOKEN.fullmatch(token):
        return found[1]
    raise NoSeat


def _hashed(token: str) -> str:
    return blake2b(token.encode(errors="replace"), digest_size=16).hexdigest()
