"""What can be done to a game. Every game takes all of these."""

from collections.abc import Mapping
from dataclasses import dataclass

from skill.games.question import SeatId


@dataclass(frozen=True)
class Choose:
    """Options chosen on a card, aloud or on a phone. None is a pass."""

    choices: Mapping[SeatId, int | None]
    aloud: bool = True


@dataclass(frozen=True)
class Answer:
    """An answer to the question asked aloud, or with `phone` to that player's private one."""

    value: str | int | bool
    phone: SeatId | None = None
    # Whose it is, where the question lets any of its `players` answer aloud.
    speaker: SeatId | None = None


@dataclass(frozen=True)
class Shortcut:
    name: str


@dataclass(frozen=True)
class Proceed:
    """Every phone that the game was waiting for is in."""


@dataclass(frozen=True)
class Skip:
    """Throw the card out and draw another."""


@dataclass(frozen=True)
class Overrule:
    player: SeatId
    spaces: int


@dataclass(frozen=True)
class Join:
    player: SeatId


@dataclass(frozen=True)
class Leave:
    player: SeatId


@dataclass(frozen=True)
class Spill:
    """Coffee on the board: the game ends with no winner."""


Action = Choose | Answer | Shortcut | Proceed | Skip | Overrule | Join | Leave | Spill
