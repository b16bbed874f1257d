"""What happened, in any game. An event is worded by the line that bears its name."""

import re
from functools import cache
from typing import ClassVar, Literal, NewType

from skill.cards.card import Card
from skill.games.deferred import DeferredDataclass
from skill.games.question import Option, SeatId, Seats

# Text that is only ever whispered.
Secret = NewType("Secret", str)
Focus = Literal["", "standings", "joining"]


class Event(DeferredDataclass):
    # What a screen should turn to as this is told, if not the card.
    focus: ClassVar[Focus] = ""
    # Said behind covered ears, and so never written where the table could read it.
    is_private: ClassVar[bool] = False
    # Left unsaid when the host has something better to say in its place.
    gives_way: ClassVar[bool] = False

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


class Chose(Noted):
    """A player gave their own answer to a card."""

    player: SeatId
    card: Card
    choice: int


class Settled(Noted):
    """How `player`'s card or challenge came out. A game that never tells this gets no remarks."""

    player: SeatId
    # Who predicted right; or `player`, for a challenge that was won.
    won: Seats = ()
    # Those who guessed at the same thing, grouped by what they said.
    sides: tuple[Seats, ...] = ()
    # Of the guesses that were made all at once, how many were right.
    hits: int = 0
    guesses: int = 0
    is_a_challenge: bool = False


class Moved(Noted):
    player: SeatId
    spaces: int
    # Names the line that answers "why did Sam move?", which may mention `other`.
    why: str
    other: SeatId | None = None


class Counted(Noted):
    player: SeatId
    what: str


class GuestPredicted(Event):
    player: SeatId
    option: Option
    subject: SeatId
    card: Card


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
