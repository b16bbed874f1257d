"""The store's one small interface: whole items, written only over the revision that was read."""

import secrets
from dataclasses import dataclass, field
from typing import Literal, Protocol

# Only a store that is "unavailable" is worth trying again. The rest befall a local file.
Cause = Literal["unavailable", "disk_full", "unwritable", "damaged", "deleted"]


class StoreError(Exception):
    """The store cannot be used. A write that raises this may still have landed.

    The message is for whoever runs the skill, and `cause` chooses what the players are told.
    """

    def __init__(self, message: str, cause: Cause = "unavailable") -> None:
        super().__init__(message)
        self.cause: Cause = cause


class Conflict(Exception):
    """Someone else wrote the item first. This write did not land."""


@dataclass(frozen=True)
class Item:
    body: bytes
    # The version of the body's format; 0 if the store could not read it.
    format: int
    # Seconds since 1970. A store deletes lazily, so an expired item may still be returned.
    expires: int
    # Keys of items that belong to this one. Outside the body, so that damage cannot orphan them.
    attached: tuple[str, ...] = ()
    # Random rather than counted, so that an item deleted and made again is never taken for the old.
    revision: str = field(default_factory=lambda: secrets.token_hex(6))


class Store(Protocol):
    def read(self, key: str) -> Item | None:
        """The latest version, never a stale one."""

    def write(self, key: str, item: Item, replacing: Item | None) -> None:
        """Raises Conflict unless the key still holds `replacing`, or nothing if that is None."""

    def delete(self, key: str) -> None: ...
