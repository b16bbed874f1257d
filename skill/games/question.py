"""The open question, as data. Hearing, reprompts, help, buttons and phones all derive from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NewType

SeatId = NewType("SeatId", str)
Seats = tuple[SeatId, ...]
# A key in the wording's table of names: a game, a piece, a space, a challenge, a pack.
Term = NewType("Term", str)


class Form(Enum):
    """The kind of answer wanted, and so the type of its value."""

    OPTION = auto()  # an index into `choices`, for one player or several at once
    PLAYER = auto()  # a SeatId in `choices`
    TERM = auto()  # a Term in `choices`
    COUNT = auto()  # 0 to `number`
    YES_NO = auto()  # a bool
    READY = auto()  # True
    GUESS = auto()  # a word or two, with chatter left out
    TEXT = auto()  # any words; or True, "the same", once `number` of `players` have answered
    NAME = auto()  # one new name
    NAMES = auto()  # a list of new names


@dataclass
class Option:
    """One of a card's options. It is said with its letter, unless the card is a yes-or-no."""

    options: tuple[str, ...]
    index: int


@dataclass(frozen=True)
class Question:
    what: str
    form: Form
    who: SeatId | None = None
    choices: tuple[str, ...] = ()
    # Phrases of the game's own that settle the question another way, such as giving up.
    shortcuts: tuple[str, ...] = ()
    # Tells apart questions that are otherwise alike: the same one about the next card.
    step: str = ""
    # Whether "I said yes" reports a hidden answer here, rather than correcting the last one.
    reveals: bool = False
    # Whether the answer lets Alexa whisper something.
    guards_a_secret: bool = False
    # Whether the answer is given behind covered ears, and so must not be written down.
    is_private: bool = False
    # Once those of these who have phones have answered on them, the game can move on unasked.
    awaits: Seats = ()

    # Facts for the wording.
    player: SeatId | None = None
    players: Seats = ()
    number: int = 0
    text: str = ""
    term: Term | None = None

    # For OPTION: what `players` have said aloud, in the order that they said it.
    spoken: Mapping[SeatId, int | None] = field(default_factory=dict)
    # When predictions are collected by option: the one being called, and who has yet to answer.
    calling: Option | None = None
    awaiting_a_call: Seats = ()
