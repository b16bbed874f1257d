"""What happened, in any game. An event is worded by the line that bears its name."""

import re
from dataclasses import dataclass
from functools import cache
from threading import Lock
from typing import Any, NewType, Self, dataclass_transform

from skill.games.question import SeatId, Seats

# Text that is only ever whispered.
Secret = NewType("Secret", str)
_making = Lock()


@dataclass(frozen=True)
class Option:
    """One of a card's options. It is said with its letter, unless the card is a yes-or-no."""

    options: tuple[str, ...]
    index: int


@dataclass_transform(frozen_default=True)
class Event:
    """Each kind becomes a frozen dataclass when it first happens. Making them all on import would
    be a tenth of a cold start."""

    def __new__(cls, *facts: Any, **named: Any) -> Self:
        with _making:
            if "__dataclass_fields__" not in vars(cls):
                dataclass(frozen=True)(cls)
        return super().__new__(cls)

    @property
    def line(self) -> str:
        return _snake_case(type(self).__name__)


@cache
def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Refused(Exception):
    """The rules do not allow an action; `reason` says why, and nothing has changed."""

    def __init__(self, reason: Event) -> None:
        self.reason = reason


class Noted(Event):
    """An event for the household's record, which is not announced."""


class Read(Noted):
    """One player predicted another."""

    player: SeatId
    subject: SeatId
    right: bool


class Counted(Noted):
    player: SeatId
    what: str


class Overruled(Event):
    player: SeatId
    space: int


class Traded(Event):
    player: SeatId
    other: SeatId
    space: int
    other_space: int


class CardThrownOut(Event):
    pass


class NothingToThrowOut(Event):
    pass


class CoffeeSpilled(Event):
    leaders: Seats
    space: int


class CoffeeSpilledLevel(Event):
    pass


class Won(Event):
    winners: Seats
