"""Room codes. Each is an item of its own, which leads to its household until it expires."""

import secrets
from contextlib import suppress

from skill.party.household import ROOM_SECONDS, Household, PhoneRoom, room_key
from skill.store.items import Conflict, Item, Store, StoreError

# No vowels, so a code never spells a word; and no two letters that rhyme when read out.
CODE_LETTERS = "BFHJLMQRWX"
CODE_LENGTH = 6
# Renewing costs a read and a write, so a room that is in use gets it only this often.
RENEW_AFTER_SECONDS = 3600
ROOM_FORMAT = 1


def is_a_code(text: str) -> bool:
    return len(text) == CODE_LENGTH and set(text) <= set(CODE_LETTERS)


def open_room(store: Store, household_key: str, now: float) -> PhoneRoom:
    for _ in range(5):
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        room = PhoneRoom(code=code, expires=int(now) + ROOM_SECONDS)
        with suppress(Conflict):
            store.write(room.key, Item(household_key.encode(), ROOM_FORMAT, room.expires), None)
            return room
    raise StoreError("no room code is free")


def kept_open(store: Store, key: str, before: Household, after: Household, now: float) -> Household:
    """Renew the room if that is due, or was asked for. Its code's item must last as long."""
    was, room, expires = before.room, after.open_room(now), int(now) + ROOM_SECONDS
    if not (was and room and was.code == room.code):
        return after
    if room.expires == was.expires > expires - RENEW_AFTER_SECONDS:
        return after
    store.write(room.key, Item(key.encode(), ROOM_FORMAT, expires), store.read(room.key))
    return after.but(room=room.but(expires=expires))


def household_in_room(store: Store, code: str, now: float) -> str | None:
    found = store.read(room_key(code))
    return found.body.decode() if found and found.expires >= now else None
