"""What screens are drawn from. Every word in a view is ready to show, and seats go by their IDs."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from skill.games.question import SeatId, Seats, Term


class Art(NamedTuple):
    """A kind of space, an activity or a game's token. See `games.art.Look`."""

    kind: str
    label: str
    colour: str
    outline: str
    mark: str


@dataclass
class Player:
    seat: SeatId
    name: str
    # Its people, of whom the guest has none; and the one whom its card is about.
    members: tuple[str, ...]
    up: str
    # The piece's place among the game's own, and its name. None and "" until there is one.
    piece: int | None
    piece_name: str
    space: int
    has_phone: bool
    is_locked_in: bool
    # The option that the table has heard it predict.
    prediction: int | None


@dataclass
class Button:
    label: str
    # What `moves.Press`, or a phone's `Tap`, sends.
    press: int
    # The seat that it stands for, if it does.
    seat: SeatId | None = None


@dataclass
class Asking:
    id: str
    # The question's key, for `play --json`. Screens go by `form`.
    what: str
    # A `Form`'s name in lower case. With "option", `buttons` are the card's options, in order.
    form: str
    who: SeatId | None
    prompt: str
    buttons: tuple[Button, ...]
    # Other ways on, such as giving up and "never mind".
    extras: tuple[Button, ...] = ()
    # A box to type in, which sends `moves.Typed`; or one for each name, which send `moves.Names`.
    box: Literal["", "text", "names"] = ""
    # The most letters that a box takes, and how many more names there is room for.
    longest: int = 0
    free_seats: int = 0
    # The answer is given behind covered ears, and must not be written down.
    is_private: bool = False
    # Phones can settle it, so a screen should watch for them.
    awaits_phones: bool = False
    # While predictions are collected by option: "Who said A?", and the seats that may have.
    # `moves.Callers` answers that. `buttons` still answer for `who` alone.
    call: str = ""
    callers: Seats = ()


@dataclass
class CardFace:
    # Empty while the card is a secret.
    text: str
    activity: Art | None
    options: tuple[str, ...]
    # Answers to be matched, or guesses so far.
    notes: tuple[str, ...]
    # What the card has turned out to be, to be stamped across it.
    stamp: str


class Verdict(NamedTuple):
    seat: SeatId
    said: str
    is_right: bool


@dataclass
class Result:
    seat: SeatId
    activity: Art | None
    question: str
    answer: str
    # Whether `seat` succeeded, where nobody else has a verdict.
    is_right: bool
    verdicts: tuple[Verdict, ...]


class Bond(NamedTuple):
    """How well one person predicted another in this game."""

    seat: SeatId
    person: str
    about_seat: SeatId
    about_person: str
    right: int
    tried: int
    caption: str


class BestMoment(NamedTuple):
    kind: str
    seats: Seats
    text: str
    # The card and its answer, or both empty.
    question: str
    answer: str


class Recap(NamedTuple):
    # Each has its best first.
    bonds: tuple[Bond, ...]
    moments: tuple[BestMoment, ...]


@dataclass
class TableView:
    """What everyone at the table may know."""

    game: Term | None
    title: str
    # Empty until a game begins.
    board: tuple[Art, ...]
    players: tuple[Player, ...]
    turn: SeatId | None
    # The game's one token, and who has it.
    token: Art | None
    holder: SeatId | None
    card: CardFace | None
    # Shown in place of the card, from the verdict until the next card is drawn.
    result: Result | None
    is_over: bool
    winners: Seats
    # Who won, or that nobody did.
    ending: str
    awards: tuple[str, ...]
    # None until the reply has got as far as the question.
    asking: Asking | None
    room_code: str | None
    # The phones are all in, so a screen should send `moves.Poll`.
    may_move_on: bool
    # That a phone asks for a seat. The commands `admit_phone` and `refuse_phone` settle it.
    claim: str = ""
    is_room_locked: bool = False
    # Percent of the voice's usual rate.
    speech_rate: int = 100
    # Once the game is over, and the reply has got as far as the question.
    recap: Recap | None = None

    def player(self, seat: SeatId | None) -> Player | None:
        return next((player for player in self.players if player.seat == seat), None)


@dataclass
class SeatView:
    """What one seat may know besides."""

    seat: SeatId
    secret: str
    asking: Asking | None
    # What it has answered: a button's `press`, or what it typed.
    given: int | str | None
    # Notes to pair with the buttons, all at once.
    to_match: tuple[str, ...] = ()
    # Why its secret is not shown, and what to say.
    withheld: str = ""
