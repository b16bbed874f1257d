"""What the host itself has to say, as opposed to what happens in a game."""

from typing import NewType

from skill.games.events import Event, Refused
from skill.games.question import Option, SeatId, Seats, Term

# Text that is read out letter by letter.
Spelled = NewType("Spelled", str)


class Remark(Event):
    """A line of the wording, with whichever facts it uses."""

    key: str
    player: SeatId | None = None
    players: Seats = ()
    names: tuple[str, ...] = ()
    text: str = ""
    other_text: str = ""
    number: int = 0
    other_number: int = 0
    term: Term | None = None
    terms: tuple[Term, ...] = ()

    @property
    def line(self) -> str:
        return self.key


class Standing(Remark):
    """A remark on where the pieces are."""

    focus = "standings"


class Award(Remark):
    """Screens show each once it has been told."""


class Help(Event):
    """Stands for the open question's own help."""


class OptionsListed(Event):
    options: tuple[Option, ...]


class SpelledHint(Event):
    letter: Spelled


class PredictionRecalled(Event):
    player: SeatId
    option: Option


class PhonesAreOff(Event):
    focus = "joining"


class RoomOpened(Event):
    focus = "joining"
    code: Spelled


class RoomShown(Event):
    """A room is opened on the table's page, which has no Alexa app to send a link to."""

    focus = "joining"
    code: Spelled


class Misheard(Refused):
    """A refusal that most likely comes of mishearing, so it counts as a miss."""
