"""Limits guesses at a room code. The count is in the store, so every instance shares it."""

from contextlib import suppress
from hashlib import blake2b
from ipaddress import IPv6Address, IPv6Network, ip_address

from skill.store.items import Conflict, Item, Store, StoreError

CODES_ALLOWED = 10
WINDOW_SECONDS = 10 * 60
FORMAT = 1


class TooManyGuesses(Exception):
    def __init__(self, seconds: int) -> None:
        self.seconds = seconds


def count_guess(store: Store, address: str, code: str, now: float) -> None:
    """Note a code before it is looked up, so that guesses sent all at once are counted too.

    Only different codes count. A family behind one address spends one guess on its own room, and
    can still use it after somebody has spent the rest.
    """
    key, guess = f"guesses#{_hashed(_network_of(address))}", _hashed(code).encode()
    # Each conflict means that another guess was counted, so the limit ends this loop.
    for _ in range(CODES_ALLOWED + 1):
        stored = store.read(key)
        current = stored if stored and stored.expires > now else None
        guessed = current.body.split() if current else []
        if guess in guessed:
            return
        expires = current.expires if current else int(now) + WINDOW_SECONDS
        if len(guessed) >= CODES_ALLOWED:
            raise TooManyGuesses(expires - int(now))
        with suppress(Conflict):
            store.write(key, Item(b" ".join([*guessed, guess]), FORMAT, expires), stored)
            return
    raise StoreError("a guess at a room code could not be counted")


def _network_of(address: str) -> str:
    """One IPv6 subscriber has a whole /64 of addresses to choose from."""
    with suppress(ValueError):
        parsed = ip_address(address)
        if isinstance(parsed, IPv6Address):
            return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address


def _hashed(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()
