"""Loads a household, changes it and saves it: exactly once, and within Alexa's patience."""

import random
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from hashlib import blake2b
from typing import Generic, TypeVar

from skill.host import document
from skill.party.household import Household, room_key
from skill.store.deadline import is_due_within, within
from skill.store.items import Conflict, Item, Store, StoreError

Result = TypeVar("Result")

REQUESTS_KEPT = 32
# All of a request's calls to the store. A cold start and the reply fit in the rest of four seconds.
BUDGET_SECONDS = 2.7


def household_key(user_id: str) -> str:
    """Alexa's user IDs are long, and the table has no need to hold them."""
    return blake2b(user_id.encode(errors="replace"), digest_size=16).hexdigest()


class Households:
    def __init__(self, store: Store, clock: Callable[[], float] = time.time) -> None:
        self.store = store
        self.clock = clock
        self.budget = BUDGET_SECONDS

    def load(self, key: str) -> Household:
        """Raises StoreError or Unreadable."""
        return self._opened(self.patiently(partial(self.store.read, key)))

    def patiently(self, attempt: Callable[[], Result]) -> Result:
        """A call to the store that fails is made again, for as long as a request may take."""
        with within(self.budget):
            return _persistently(attempt)

    def change(
        self,
        key: str,
        change: Callable[[Household], tuple[Household, Result]],
        request_id: str | None = None,
        if_repeated: Callable[[Household], Result] | None = None,
    ) -> Result:
        """Save what `change` makes of the household, and only then return its result.

        After a conflict `change` runs again on the newer household. A request that was already
        applied goes to `if_repeated` instead. Returning the same household saves nothing.
        """
        mark = request_mark(request_id) if request_id else secrets.token_hex(4)
        # The write last tried. One that failed may have landed, or may yet.
        tried: _Write[Result] | None = None

        def attempt() -> Result:
            nonlocal tried
            stored = self.store.read(key)
            household = self._opened(stored)
            if tried and mark in household.requests:
                self._tidy_up(key, tried)
                return tried.result
            if if_repeated and mark in household.requests:
                return if_repeated(household)
            # Over the same revision the very same item is sent again, so either try may land.
            if not tried or tried.replacing != stored:
                changed, result = change(household)
                if changed is household:
                    return result
                changed = changed.but(requests=(*changed.requests, mark)[-REQUESTS_KEPT:])
                tried = _Write(document.encode(changed, self.clock()), stored, result)
            self.store.write(key, tried.item, stored)
            self._tidy_up(key, tried)
            return tried.result

        with within(self.budget):
            return _persistently(attempt)

    def forget(self, key: str) -> None:
        """Delete all that a household has stored, whether or not it can be read.

        Its own item goes last, so that an attempt which fails part-way can be made again.
        """
        with within(self.budget):
            stored = _persistently(partial(self.store.read, key))
            for doomed in document.attached_to(stored) if stored else ():
                _persistently(partial(self._delete_attached, key, doomed))
            _persistently(partial(self.store.delete, key))

    def _opened(self, stored: Item | None) -> Household:
        if stored is not None:
            household = document.decode(stored)
            if stored.expires >= self.clock():
                return household
        return Household(seed=secrets.token_hex(8))

    def _tidy_up(self, key: str, write: "_Write[Result]") -> None:
        """Delete the items that a write has stopped listing. Any that cannot be will expire."""
        listed = write.replacing.attached if write.replacing else ()
        with suppress(StoreError):
            for dropped in set(listed).difference(write.item.attached):
                self._delete_attached(key, dropped)

    def _delete_attached(self, key: str, attached: str) -> None:
        if attached.startswith(room_key("")):
            room = self.store.read(attached)
            if room is None or room.body != key.encode():
                return  # The room has expired, and its code may be another household's by now.
        self.store.delete(attached)


@dataclass(frozen=True)
class _Write(Generic[Result]):
    item: Item
    replacing: Item | None
    result: Result


def _persistently(attempt: Callable[[], Result]) -> Result:
    """Try until it works or the time is up, and then raise StoreError."""
    pause = 0.005
    while True:
        try:
            return attempt()
        except (Conflict, StoreError) as error:
            if isinstance(error, StoreError) and error.cause != "unavailable":
                raise
            pause = min(pause * 2, 0.2)
            if is_due_within(pause):
                is_busy = isinstance(error, Conflict)
                raise StoreError(
                    "the game is too busy to save" if is_busy else str(error)
                ) from error
            time.sleep(random.uniform(0, pause))


def request_mark(request_id: str) -> str:
    """What a household lists, to show that it has applied a request."""
    return blake2b(request_id.encode(errors="replace"), digest_size=4).hexdigest()
