"""The base of events and moves: there are many of them, and a request makes only a few."""

from dataclasses import dataclass
from threading import Lock
from typing import Self, dataclass_transform

_one_at_a_time = Lock()


@dataclass_transform()
class DeferredDataclass:
    """A subclass becomes a dataclass when its first instance is made.

    `@dataclass` compiles each class's methods, which on import would be a tenth of a cold start.
    """

    def __new__(cls, *args: object, **kwargs: object) -> Self:
        with _one_at_a_time:
            _finish(cls)
        return super().__new__(cls)


def _finish(kind: type) -> None:
    """Bases first, for the fields that it inherits."""
    if "__dataclass_fields__" not in vars(kind) and DeferredDataclass in kind.__mro__[1:]:
        for base in kind.__bases__:
            _finish(base)
        dataclass(kind)
