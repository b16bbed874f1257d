"""What can be done to a game. Every game takes all of these."""

from collections.abc import Mapping

from skill.games.deferred import DeferredDataclass
from skill.games.question import SeatId, Seats


class Choose(DeferredDataclass):
    """Options chosen on a card, aloud or on a phone. None is a pass."""

    choices: Mapping[SeatId, int | None]
    aloud: bool = True


class Call(DeferredDataclass):
    """These seats, and no others, chose the option that was called."""

    seats: Seats
    # There is another name to come after all, so the call stays open.
    is_unfinished: bool = False


class Answer(DeferredDataclass):
    """An answer to the question asked aloud, or with `phone` to that player's private one."""

    value: str | int | bool
    phone: SeatId | None = None
    # Whose it is, where the question lets any of its `players` answer aloud.
    speaker: SeatId | None = None


class Shortcut(DeferredDataclass):
    name: str


class Proceed(DeferredDataclass):
    """Every phone that the game was waiting for is in."""


class Skip(DeferredDataclass):
    """Throw the card out and draw another."""


class Overrule(DeferredDataclass):
    player: SeatId
    spaces: int


class Join(DeferredDataclass):
    player: SeatId


class Leave(DeferredDataclass):
    player: SeatId


class Spill(DeferredDataclass):
    """Coffee on the board: the game ends with no winner."""


Action = Choose | Call | Answer | Shortcut | Proceed | Skip | Overrule | Join | Leave | Spill
