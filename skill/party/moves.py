"""What the table can do. Words are heard as one of these; a button or a box sends one as it is."""

from collections.abc import Mapping

from skill.games.actions import Shortcut
from skill.games.deferred import DeferredDataclass
from skill.games.events import Event
from skill.games.frozen import Frozen
from skill.games.question import SeatId, Term
from skill.games.race import Length

# An answer. For a card's options: seat -> option, or None for a pass.
Value = bool | int | str | dict[SeatId, int | None]


class Command(Frozen):
    """Something asked for at any moment. Whatever it needs and lacks is asked about."""

    name: str
    seat: SeatId | None = None
    # Which of the seat's people, where one was named.
    person: str = ""
    # It was said of "me", and Alexa cannot tell voices apart.
    of_speaker: bool = False
    names: tuple[str, ...] = ()
    number: int | None = None
    game: Term | None = None
    length: Length | None = None
    pack: Term | None = None
    piece: Term | None = None
    topic: Term | None = None
    # Someone who is remembered, and need not be at the table.
    about: str = ""
    # A card that is being dictated: see `commands.dictation`.
    draft: tuple[str, ...] = ()
    dictated: str | bool = ""
    confirmed: bool = False
    # Given by people who are back from a break, and have not heard the card again.
    just_back: bool = False


class Opened(DeferredDataclass):
    """The skill, or the page, has been opened."""


class Answer(DeferredDataclass):
    """To the party's own question. It closes any side question."""

    value: Value


class SideAnswer(DeferredDataclass):
    """To the side question."""

    value: Value


class Unsure(DeferredDataclass):
    """A best guess at an answer or a command, and the words to check it with."""

    value: Value | Command
    text: str


class Names(DeferredDataclass):
    """People to seat, one name each."""

    names: tuple[str, ...]
    # The list so far is to be dropped.
    afresh: bool = False
    # A name that was misheard.
    instead_of: str = ""
    # The speaker was in the list too, but only as "me".
    lists_me: bool = False
    # "There's four of us", to check the names against.
    head_count: int = 0


class NamesInDoubt(DeferredDataclass):
    """The side question `what` is asked about one name, and settles which list is seated."""

    what: str
    name: str
    if_yes: tuple[str, ...]
    if_no: tuple[str, ...]


class Roles(DeferredDataclass):
    """Who is youngest, oldest and so on, whichever of them was asked for."""

    given: Mapping[str, SeatId]


class Thoughts(DeferredDataclass):
    """Free answers, each in its owner's name."""

    given: Mapping[SeatId, str]


class Callers(DeferredDataclass):
    """Everyone who chose the option that was called."""

    seats: tuple[SeatId, ...]
    # The speaker chose it too, but has yet to give a name.
    lists_me: bool = False
    # There may be others who chose it.
    is_unfinished: bool = False


class Ready(DeferredDataclass):
    """Go on: with the answer, the game, or simply the question."""


class Correction(DeferredDataclass):
    """Take back the last answer, and do this instead."""

    instead: "Move"


class Missed(DeferredDataclass):
    """Words that could not be followed, and why if that is known."""

    reason: Event | None = None


class Noticed(DeferredDataclass):
    """Words that change nothing, and call for only this reply."""

    reply: Event


class Press(DeferredDataclass):
    """A button, by its place in `questions.offers`."""

    button: int


class Typed(DeferredDataclass):
    """The text in the open question's own box. It is never a command."""

    text: str


class Poll(DeferredDataclass):
    """A screen, asking whether the phones are all in."""


_Naming = Names | NamesInDoubt | Roles
_Answers = Answer | SideAnswer | Unsure | _Naming | Thoughts | Callers | Shortcut
Move = _Answers | Opened | Command | Ready | Correction | Missed | Noticed | Press | Typed | Poll
